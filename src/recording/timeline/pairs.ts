// Indexes in typed arrays, which a worker can hand over without copying them.
export const NONE = -1;

type Column = Int32Array | Float64Array;

function doubled<T extends Column>(column: T): T {
  const longer = new (column.constructor as new (length: number) => T)(2 * column.length);
  longer.set(column);
  return longer;
}

/** A list of whole numbers that grows. */
export class Ints {
  length = 0;
  #items: Int32Array;

  /** Where the most that it can come to is known, it never has to grow. */
  constructor(room = 64) {
    this.#items = new Int32Array(room || 1);
  }

  push(item: number): number {
    if (this.length === this.#items.length) this.#items = doubled(this.#items);
    this.#items[this.length] = item;
    return this.length++;
  }

  at(index: number): number {
    return this.#items[index]!;
  }

  /** It is copied only if that frees most of its room. */
  done(): Int32Array {
    return this.#items[2 * this.length > this.#items.length ? 'subarray' : 'slice'](0, this.length);
  }
}

/** A typed array's own `filter` gathers what it keeps in an ordinary array first. */
export function filtered(items: Int32Array, keeps: (item: number) => boolean): Int32Array {
  const kept = new Ints(items.length);
  for (let at = 0; at < items.length; at++) if (keeps(items[at]!)) kept.push(items[at]!);
  return kept.done();
}

/** Numbers each pair of an integer and a number, from 0: a hash table with double hashing. */
export interface Pairs {
  size: number;
  firsts: Int32Array;
  seconds: Float64Array;
  /** Each holds a pair's number plus 1. */
  buckets: Int32Array;
}

export function noPairs(room = 0): Pairs {
  const length = 2 ** Math.ceil(Math.log2(room + 64));
  return {
    size: 0,
    firsts: new Int32Array(length),
    seconds: new Float64Array(length),
    buckets: new Int32Array(2 * length),
  };
}

/** The cells of one row get buckets side by side, which is kind to the processor's cache. */
function bucketOf({ firsts, seconds, buckets }: Pairs, first: number, second: number): number {
  const mask = buckets.length - 1;
  let bucket = ((Math.imul(first, 0x9e3779b1) >>> 4) + second) & mask;
  for (let stride = 0; ; bucket = (bucket + stride) & mask) {
    const id = buckets[bucket]! - 1;
    if (id === NONE || (firsts[id] === first && seconds[id] === second)) return bucket;
    stride ||= (Math.imul(first ^ (second * 65537) ^ (second / 2 ** 20), 0x85ebca6b) >>> 9) | 1;
  }
}

export const findPair = (pairs: Pairs, first: number, second: number) =>
  pairs.buckets[bucketOf(pairs, first, second)]! - 1;

export function addPair(pairs: Pairs, first: number, second: number): number {
  const bucket = bucketOf(pairs, first, second);
  if (pairs.buckets[bucket]) return pairs.buckets[bucket] - 1;
  const id = pairs.size++;
  pairs.firsts[id] = first;
  pairs.seconds[id] = second;
  pairs.buckets[bucket] = id + 1;
  if (pairs.size === pairs.firsts.length) {
    pairs.firsts = doubled(pairs.firsts);
    pairs.seconds = doubled(pairs.seconds);
    pairs.buckets = new Int32Array(2 * pairs.firsts.length);
    for (let each = 0; each < pairs.size; each++)
      pairs.buckets[bucketOf(pairs, pairs.firsts[each]!, pairs.seconds[each]!)] = each + 1;
  }
  return id;
}

/** For each pair, its events in order. Those of pair n lie from `starts[n]` up to `starts[n + 1]`. */
export interface Timelines {
  pairs: Pairs;
  starts: Int32Array;
  events: Int32Array;
}

/** `all` are events in order, and `ids` the number of each one's pair. */
export function timelinesOf(pairs: Pairs, all: Int32Array, ids: Int32Array): Timelines {
  const starts = new Int32Array(pairs.size + 1);
  for (let at = 0; at < ids.length; at++) starts[ids[at]!]!++;
  for (let id = 1; id <= pairs.size; id++) starts[id]! += starts[id - 1]!;
  const events = new Int32Array(all.length);
  for (let at = all.length - 1; at >= 0; at--) events[--starts[ids[at]!]!] = all[at]!;
  return { pairs, starts, events };
}

const NO_EVENTS = new Int32Array(0);

export function eventsOf({ pairs, starts, events }: Timelines, first: number, second: number): Int32Array {
  const id = findPair(pairs, first, second);
  return id === NONE ? NO_EVENTS : events.subarray(starts[id], starts[id + 1]);
}

/** A pair's last event at or before `time`. */
export function latestOf(
  { pairs, starts, events }: Timelines,
  first: number,
  second: number,
  time: number,
): number {
  const id = findPair(pairs, first, second);
  if (id === NONE) return NONE;
  const start = starts[id]!;
  let low = start;
  for (let high = starts[id + 1]!; low < high;) {
    const middle = (low + high) >> 1;
    if (events[middle]! <= time) low = middle + 1;
    else high = middle;
  }
  return low === start ? NONE : events[low - 1]!;
}
