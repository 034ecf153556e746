// What any cell of any list or map held at any moment, and the event that put it there.
import { countUpTo } from '@/engine/stops';
import type { EventList, Key } from './events';
import {
  addPair,
  eventsOf,
  filtered,
  findPair,
  Ints,
  latestOf,
  NONE,
  noPairs,
  timelinesOf,
  type Timelines,
} from './pairs';

/** No table has more indices. A list that holds itself would seem to have no end of them. */
export const DEEPEST = 6;
/** A copy's cells are looked up once and kept, while they come to no more than this. */
const MOST_COPIED = 6_000_000;

/** An object's own timelines. */
const [WHOLE, HOME, LENGTH] = [0, 1, 2];

export interface MemoryIndex {
  /** By object and key: the events that set that cell alone. */
  cells: Timelines;
  objects: Timelines;
  /** By object: the event that made it known. */
  made: Int32Array;
  /** The events that change a list's length, and each new length. */
  resizes: { events: Int32Array; lengths: Int32Array };
  /** For each of `events`, the origins of the copy's cells lie from `starts[n]` up to `starts[n + 1]`. */
  copies: { events: Int32Array; starts: Int32Array; origins: Int32Array };
}

/** A cell by the list or map that holds it, and the code of its key. */
export interface Slot {
  object: number;
  key: number;
}

export class Memory {
  constructor(
    readonly events: EventList,
    readonly index: MemoryIndex,
  ) {}

  isList(object: number): boolean {
    const made = this.index.made[object] ?? NONE;
    return made !== NONE && this.events.keyCode(made) >= 0;
  }

  /** −1 for a map. */
  lengthAt(object: number, time: number): number {
    const { objects, made, resizes } = this.index;
    const resize = latestOf(objects, object, LENGTH, time);
    if (resize !== NONE) return resizes.lengths[countUpTo(resizes.events, resize) - 1]!;
    return this.isList(object) ? this.events.keyCode(made[object]!) : -1;
  }

  /**
   * The event whose value a cell holds once `time` has happened, looking through copies and shifts. It is a `read`
   * where no event tells how the value got there.
   */
  originOf(object: number, key: number, time: number): number {
    const { events, index } = this;
    for (;;) {
      const own = latestOf(index.cells, object, key, time);
      const whole = latestOf(index.objects, object, WHOLE, time);
      if (own >= whole) return own !== NONE && events.kind(own) === 'remove' ? NONE : own;
      const at = events.keyCode(whole);
      const kind = events.kind(whole);
      if (kind === 'object')
        return key >= 0 && key < at && typeof events.value(whole) === 'string' ? whole : NONE;
      if (kind === 'fill') return key >= 0 && key < this.lengthAt(object, whole) ? whole : NONE;
      if (kind === 'resize' && (key >= at || at === 0)) return NONE;
      if (kind === 'insert' && key === at) return whole;
      if (kind === 'insert' && key > at) key--;
      if (kind === 'remove' && key >= at) key++;
      const copied = kind === 'copy' ? this.#copied(whole, key) : NONE;
      if (copied !== NONE) return copied;
      time = whole - 1;
    }
  }

  #copied(copy: number, key: number): number {
    const { events, starts, origins } = this.index.copies;
    const kept = countUpTo(events, copy) - 1;
    if (events[kept] === copy)
      return key < starts[kept + 1]! - starts[kept]! ? (origins[starts[kept]! + key] ?? NONE) : NONE;
    const length = this.lengthAt(this.events.objects[copy]!, copy);
    if (length >= 0 && key >= length) return NONE;
    return this.originOf(this.events.number(copy), key + this.events.keyCode(copy), copy - 1);
  }

  /** The origin of what an event reads, or of what it overwrites. */
  originBefore(event: number): number {
    const isFound = this.events.kind(event) === 'read';
    return this.originOf(
      this.events.objects[event]!,
      this.events.keyCode(event),
      isFound ? event : event - 1,
    );
  }

  /** The events that set a cell alone. */
  historyOf({ object, key }: Slot): Int32Array {
    return eventsOf(this.index.cells, object, key);
  }

  /** The list or map in a cell, or 0. */
  rowAt(object: number, key: number, time: number): number {
    const origin = this.originOf(object, key, time);
    return origin !== NONE && this.events.kind(origin) === 'row' ? this.events.number(origin) : 0;
  }

  /** The `row` events that say where an object is. */
  homesOf(object: number): Int32Array {
    return eventsOf(this.index.objects, object, HOME);
  }

  /** The outermost object around one, and the cells that lead from there. A row may be put in later. */
  placeOf(object: number, time: number): { root: number; path: Slot[] } {
    const path: Slot[] = [];
    while (path.length < DEEPEST) {
      const latest = latestOf(this.index.objects, object, HOME, time);
      const home = latest === NONE ? this.homesOf(object)[0] : latest;
      if (home === undefined) break;
      path.unshift(this.slotOf(home));
      object = path[0]!.object;
    }
    return { root: object, path };
  }

  slotOf(event: number): Slot {
    return { object: this.events.objects[event]!, key: this.events.keyCode(event) };
  }

  /** The rows by which an event reaches its cell, and then that cell. */
  pathOf(event: number): Slot[] {
    return [...this.placeOf(this.events.objects[event]!, event).path, this.slotOf(event)];
  }

  keysOf(path: readonly Slot[]): Key[] {
    return path.map(({ key }) => this.events.keyOfCode(key));
  }
}

/** Follows the lengths of lists. An `insert` or a `remove` at the end moves no other cell. */
function resizesOf(events: EventList, made: Int32Array) {
  const [at, lengths, atEnd] = [new Ints(), new Ints(), new Uint8Array(events.count)];
  const current = new Int32Array(made.length).fill(-1);
  const changes = events.ofKinds('object', 'write', 'insert', 'remove', 'resize');
  for (let nth = 0; nth < changes.length; nth++) {
    const event = changes[nth]!;
    const object = events.objects[event]!;
    if (object === 0) continue;
    const kind = events.kind(event);
    const key = events.keyCode(event);
    const before = current[object]!;
    if (kind === 'object') [made[object], current[object]] = [event, key];
    if (kind === 'remove' || kind === 'insert')
      atEnd[event] = Number(before < 0 || key >= before - Number(kind === 'remove'));
    if (before < 0 || kind === 'object') continue;
    if (kind === 'resize') current[object] = key;
    else if (kind === 'insert' || kind === 'remove') current[object] = before + (kind === 'insert' ? 1 : -1);
    else if (kind === 'write' && key >= before && Number.isInteger(key)) current[object] = key + 1;
    if (current[object] === before) continue;
    at.push(event);
    lengths.push(current[object]!);
  }
  return { resizes: { events: at.done(), lengths: lengths.done() }, atEnd };
}

function keepCopies(memory: Memory): void {
  const { events, index } = memory;
  const [kept, starts] = [new Ints(), new Ints()];
  let total = 0;
  starts.push(0);
  for (const event of events.ofKinds('copy')) {
    const length = memory.lengthAt(events.objects[event]!, event);
    if (length < 0 || total + length > MOST_COPIED) continue;
    kept.push(event);
    starts.push((total += length));
  }
  const copies = (index.copies = {
    events: kept.done(),
    starts: starts.done(),
    origins: new Int32Array(total),
  });
  copies.events.forEach((copy, nth) => {
    const [source, offset, start] = [events.number(copy), events.keyCode(copy), copies.starts[nth]!];
    for (let key = 0; start + key < copies.starts[nth + 1]!; key++)
      copies.origins[start + key] = memory.originOf(source, key + offset, copy - 1);
  });
}

/** `cells` is about how many there are. */
function cellTimelines(events: EventList, sets: Int32Array, cells: number): Timelines {
  const [pairs, ids] = [noPairs(Math.min(cells, sets.length)), new Int32Array(sets.length)];
  for (let at = 0; at < sets.length; at++)
    ids[at] = addPair(pairs, events.objects[sets[at]!]!, events.keyCode(sets[at]!));
  return timelinesOf(pairs, sets, ids);
}

function objectTimelines(events: EventList, atEnd: Uint8Array, resizes: Int32Array): Timelines {
  const [pairs, all, ids] = [noPairs(), new Ints(), new Ints()];
  function add(object: number, timeline: number, event: number): void {
    all.push(event);
    ids.push(addPair(pairs, object, timeline));
  }
  for (const event of events.ofKinds('row', 'object', 'copy', 'fill', 'resize', 'insert', 'remove')) {
    if (events.objects[event] === 0 || atEnd[event]) continue;
    if (events.kind(event) === 'row') add(events.number(event), HOME, event);
    else add(events.objects[event]!, WHOLE, event);
  }
  for (const event of resizes) add(events.objects[event]!, LENGTH, event);
  return timelinesOf(pairs, all.done(), ids.done());
}

/** A link of version 1, or memory that C++ never set, may hold what no event has told. These reads are the evidence. */
function untoldReads(memory: Memory): Int32Array {
  const { events, index } = memory;
  const { pairs, starts, events: sets } = index.cells;
  const lastWholes = index.made.map((_, object) => latestOf(index.objects, object, WHOLE, events.count));
  const found = new Map<number, number>();
  return filtered(events.ofKinds('read', 'item'), (event) => {
    const object = events.objects[event]!;
    if (object === 0) return false;
    const key = events.keyCode(event);
    // The usual case, made quick: nothing happens to the cell after the write that is read.
    const id = findPair(pairs, object, key);
    const last = id === NONE ? NONE : sets[starts[id + 1]! - 1]!;
    if (last < event && last > lastWholes[object]! && events.isStore(last) && events.isSameValue(last, event))
      return false;
    const origin = memory.originOf(object, key, event);
    if (origin !== NONE && (events.isSameValue(origin, event) || events.kind(origin) === 'row')) return false;
    // The same cell, found the same again, is still what was first found.
    const slot = object * 2 ** 26 + key;
    const earlier = found.get(slot) ?? NONE;
    if (earlier > origin && events.isSameValue(earlier, event)) return false;
    found.set(slot, event);
    return true;
  });
}

export function indexMemory(events: EventList): MemoryIndex {
  let most = 0;
  for (let event = 0; event < events.count; event++) most = Math.max(most, events.objects[event]!);
  const made = new Int32Array(most + 1).fill(NONE);
  const { resizes, atEnd } = resizesOf(events, made);
  const shifts = events.sites.map(({ kind }) => kind === 'insert' || kind === 'remove');
  const sets = filtered(
    events.ofKinds('write', 'initial', 'row', 'change', 'insert', 'remove'),
    (event) => !shifts[events.siteIndex(event)] || atEnd[event] === 1,
  );
  const cells = made.reduce(
    (sum, event) => sum + (event === NONE ? 0 : Math.max(0, events.keyCode(event))),
    0,
  );
  const none = new Int32Array(0);
  const index = {
    cells: cellTimelines(events, sets, cells),
    objects: objectTimelines(events, atEnd, resizes.events),
    made,
    resizes,
    copies: { events: none, starts: none, origins: none },
  };
  const memory = new Memory(events, index);
  keepCopies(memory);
  const untold = untoldReads(memory);
  if (untold.length > 0) {
    const all = new Int32Array(sets.length + untold.length);
    all.set(sets);
    all.set(untold, sets.length);
    index.cells = cellTimelines(events, all.sort(), cells);
  }
  return index;
}
