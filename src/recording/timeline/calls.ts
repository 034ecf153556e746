// A run's calls, numbered as they start. Call 0 is the run itself.
import { countUpTo } from '@/engine/stops';
import type { EventList, Key } from './events';
import { addPair, Ints, NONE, noPairs } from './pairs';

/** With fewer calls, a number that never changes may well be part of the state. */
const CALLS_TO_TELL = 4;

/** A function that calls itself, or whose results the language remembers. */
export interface Recursion {
  /** The places of the arguments that make its state. Those that are the same in every call do not. */
  kept: number[];
  parameters: string[];
  isCached: boolean;
  /** Its arguments do not settle its result, as when it changes a list in place. No call then repeats another. */
  isImpure: boolean;
  states: number;
}

export interface CallIndex {
  /** By event, the innermost call. For a `call` event, its caller. */
  owners: Int32Array;
  /** The rest are by call. One that never returns ends at the count of events. */
  starts: Int32Array;
  ends: Int32Array;
  depths: Int32Array;
  /** For a call of a recursion, the first call with the same state. */
  firsts: Int32Array;
  /** For such a call, the write that puts its result in a memo. */
  stores: Int32Array;
  recursions: Map<string, Recursion>;
}

export class Calls {
  readonly owners: Int32Array;
  readonly recursions: Map<string, Recursion>;

  constructor(
    readonly events: EventList,
    readonly index: CallIndex,
  ) {
    ({ owners: this.owners, recursions: this.recursions } = index);
  }

  get count(): number {
    return this.index.starts.length;
  }

  startedBy(event: number): number {
    return countUpTo(this.index.starts, event) - 1;
  }

  nameOf(call: number): string {
    return call === 0 ? '' : this.events.site(this.index.starts[call]!).name;
  }

  callerOf(call: number): number {
    return call === 0 ? NONE : this.owners[this.index.starts[call]!]!;
  }

  isRecursive(call: number): boolean {
    return this.index.firsts[call] !== NONE;
  }

  /** The event that holds what a call returned. */
  resultOf(call: number): number {
    const end = this.index.ends[call]!;
    return this.events.has(end) && this.events.kind(end) === 'return' ? end : NONE;
  }

  /** The arguments that make a recursive call's state. */
  stateOf(call: number): Key[] {
    const start = this.index.starts[call]!;
    return this.recursions.get(this.nameOf(call))!.kept.map((place) => this.events.value(start + 1 + place));
  }

  /** The event before this one in the same call. A call that it makes counts as one event. */
  before(event: number, call: number): number {
    let at = event - 1;
    while (at >= 0 && this.owners[at] !== call && at > this.index.starts[call]!)
      at = this.index.starts[this.owners[at]!]!;
    return at > this.index.starts[call]! ? at : NONE;
  }

  /** The event after it. */
  after(event: number, call: number): number {
    const isCall = this.events.kind(event) === 'call' && this.owners[event] === call;
    const at = (isCall ? this.index.ends[this.startedBy(event)]! : event) + 1;
    return at < this.events.count && this.owners[at] === call ? at : NONE;
  }
}

function nestingOf(events: EventList) {
  const owners = new Int32Array(events.count);
  const [starts, depths] = [new Ints(), new Ints()];
  const recursive = new Set<string>();
  const open = new Map<string, number>();
  starts.push(NONE);
  depths.push(0);
  const turns = events.ofKinds('call', 'return', 'throw');
  const ends = new Int32Array(turns.length + 1).fill(events.count);
  let [call, from] = [0, 0];
  for (const event of turns) {
    const { kind, name, cached } = events.site(event);
    owners.fill(call, from, (from = event + 1));
    if (kind === 'call') {
      if (open.get(name) || cached) recursive.add(name);
      open.set(name, (open.get(name) ?? 0) + 1);
      depths.push(depths.at(call) + 1);
      call = starts.push(event);
    } else if (call !== 0) {
      const left = events.site(starts.at(call)).name;
      open.set(left, open.get(left)! - 1);
      ends[call] = event;
      call = owners[starts.at(call)]!;
    }
  }
  owners.fill(call, from);
  return {
    owners,
    starts: starts.done(),
    ends: ends.slice(0, starts.length),
    depths: depths.done(),
    recursive,
  };
}

function recursionsOf(events: EventList, starts: Int32Array, names: Set<string>): Map<string, Recursion> {
  const met = new Map<string, { first: number; given: number[]; varies: boolean[]; count: number }>();
  for (const start of starts.subarray(1)) {
    const { name } = events.site(start);
    if (!names.has(name)) continue;
    if (!met.has(name))
      met.set(name, { first: start, given: events.argumentsOf(start), varies: [], count: 0 });
    const known = met.get(name)!;
    known.count++;
    for (let place = 0; place < known.given.length && start + 1 + place < events.count; place++)
      known.varies[place] ||= events.valueCode(known.given[place]!) !== events.valueCode(start + 1 + place);
  }
  return new Map(
    [...met].map(([name, { first, given, varies, count }]) => {
      const isState = (place: number) =>
        varies[place] || (count < CALLS_TO_TELL && typeof events.value(given[place]!) === 'number');
      const kept = [...given.keys()].filter(isState);
      const parameters = kept.map((place) => events.site(given[place]!).name);
      return [
        name,
        { kept, parameters, isCached: !!events.site(first).cached, isImpure: kept.length === 0, states: 0 },
      ];
    }),
  );
}

/** A place in the code fills a memo if every call that writes there returns what it wrote last. */
function findStores(calls: Calls): void {
  const { events, index } = calls;
  const isSpoilt = new Uint8Array(events.sites.length);
  const writes = calls.recursions.size > 0 ? events.ofKinds('write') : [];
  for (const event of writes) {
    const call = index.owners[event]!;
    if (!calls.isRecursive(call)) continue;
    const result = calls.resultOf(call);
    if (result !== NONE && events.isSameValue(event, result)) index.stores[call] = event;
  }
  for (const event of writes) {
    const call = index.owners[event]!;
    if (!calls.isRecursive(call) || calls.resultOf(call) === NONE) continue;
    // Only a call's last write to a cell has to be its result.
    const store = index.stores[call]!;
    const isStored =
      store !== NONE &&
      events.objects[store] === events.objects[event] &&
      events.keyCode(store) === events.keyCode(event);
    if (!isStored) isSpoilt[events.siteIndex(event)] = 1;
  }
  index.stores.forEach((store, call) => {
    if (store !== NONE && isSpoilt[events.siteIndex(store)]) index.stores[call] = NONE;
  });
}

export function indexCalls(events: EventList): CallIndex {
  const { owners, starts, ends, depths, recursive } = nestingOf(events);
  const [firsts, stores] = [starts.map(() => NONE), starts.map(() => NONE)];
  const recursions = recursionsOf(events, starts, recursive);
  const index = { owners, starts, ends, depths, firsts, stores, recursions };
  const calls = new Calls(events, index);

  // A state is numbered by its function, and then by each of its arguments in turn.
  const [states, firstCalls, names] = [noPairs(), new Ints(), [...recursions.keys()]];
  for (let call = 1; call < starts.length; call++) {
    const recursion = recursions.get(calls.nameOf(call));
    if (!recursion) continue;
    let state = addPair(states, NONE, names.indexOf(calls.nameOf(call)));
    for (const place of recursion.kept)
      state = addPair(states, state, events.valueCode(starts[call]! + 1 + place) || 0);
    while (firstCalls.length < states.size) firstCalls.push(call);
    if ((firsts[call] = firstCalls.at(state)) === call) recursion.states++;
  }
  findStores(calls);

  const hasMemo = new Set<string>();
  stores.forEach((store, call) => store !== NONE && hasMemo.add(calls.nameOf(call)));
  firsts.forEach((first, call) => {
    if (first === NONE || hasMemo.has(calls.nameOf(call))) return;
    const [mine, earlier] = [calls.resultOf(call), calls.resultOf(first)];
    const recursion = recursions.get(calls.nameOf(call))!;
    if (mine !== NONE && earlier !== NONE && !recursion.isCached)
      recursion.isImpure ||= !events.isSameValue(mine, earlier);
  });
  firsts.forEach((first, call) => {
    if (first !== NONE && recursions.get(calls.nameOf(call))!.isImpure) firsts[call] = call;
  });
  return index;
}
