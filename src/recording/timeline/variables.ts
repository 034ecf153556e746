// What each variable held at any moment.
import { withoutThis, type Program, type Routine } from '../program';
import type { Calls } from './calls';
import { addPair, eventsOf, Ints, latestOf, NONE, noPairs, timelinesOf, type Timelines } from './pairs';

export interface VariableIndex {
  /** By the function that a variable belongs to, and by its name. */
  ids: Map<string, Map<string, number>>;
  /** By id, and in a recursion by depth. */
  timelines: Timelines;
}

export const isVariable = (kind: string) =>
  kind === 'local' || kind === 'argument' || kind === 'bind' || kind === 'item';

/** A function, those around it in the source, and then the file. */
function scopesOf(routines: Routine[], name: string): string[] {
  const scopes = [name];
  while (name !== '') {
    name = routines.find((each) => each.name === name)?.parent ?? '';
    if (scopes.includes(name)) name = '';
    scopes.push(name);
  }
  return scopes;
}

/** The call of `scope` whose variables `call` sees. */
function callOf(calls: Calls, scope: string, call: number): number {
  while (call > 0 && calls.nameOf(call) !== scope) call = calls.callerOf(call);
  return call;
}

const depthIn = (calls: Calls, scope: string, call: number) =>
  calls.recursions.has(scope) ? calls.index.depths[callOf(calls, scope, call)]! : 0;

export function indexVariables(calls: Calls, { routines }: Program): VariableIndex {
  const { events } = calls;
  const ids: VariableIndex['ids'] = new Map();
  const bySite = new Array<ReturnType<typeof variableOf> | undefined>(events.sites.length);
  const pairs = noPairs();
  let count = 0;

  function variableOf(event: number) {
    const { plainName: name, kind } = events.site(event);
    const own = calls.nameOf(calls.owners[event]!);
    const declares = (scope: string) => {
      const known = routines.filter((each) => each.name === scope);
      return known.length === 0 || known.some(({ variables }) => variables.includes(name));
    };
    const isField = events.site(event).name.includes('.');
    const scope = kind === 'argument' ? own : isField ? '' : scopesOf(routines, own).find(declares)!;
    const names = ids.get(scope) ?? ids.set(scope, new Map()).get(scope)!;
    if (!names.has(name)) names.set(name, count++);
    const id = names.get(name)!;
    return { id, scope, kind, pair: calls.recursions.has(scope) ? NONE : addPair(pairs, id, 0) };
  }

  const sets = events.where(({ kind }) => isVariable(kind));
  const room = sets.length + events.ofKinds('bind').length;
  const [all, numbers] = [new Ints(room), new Ints(room)];
  for (let at = 0; at < sets.length; at++) {
    const event = sets[at]!;
    const { id, scope, kind, pair } = (bySite[events.siteIndex(event)] ??= variableOf(event));
    all.push(event);
    numbers.push(pair !== NONE ? pair : addPair(pairs, id, depthIn(calls, scope, calls.owners[event]!)));
    if (kind !== 'bind') continue;
    // A parameter is bound only when it changes, so its object is looked up whatever the depth.
    all.push(event);
    numbers.push(addPair(pairs, id, NONE));
  }
  return { ids, timelines: timelinesOf(pairs, all.done(), numbers.done()) };
}

export class Variables {
  readonly #scopes = new Map<string, string[]>();

  constructor(
    readonly calls: Calls,
    readonly program: Program,
    readonly index: VariableIndex,
  ) {}

  #scopesOf(call: number): string[] {
    const name = this.calls.nameOf(call);
    if (!this.#scopes.has(name)) this.#scopes.set(name, scopesOf(this.program.routines, name));
    return this.#scopes.get(name)!;
  }

  /** The event that last set a variable by `time`, as `call` sees it. For a list or a map, that is a `bind`. */
  originOf(name: string, call: number, time: number): number {
    const { calls, index } = this;
    for (const scope of this.#scopesOf(call)) {
      const id = index.ids.get(scope)?.get(withoutThis(name));
      const event =
        id === undefined ? NONE : latestOf(index.timelines, id, depthIn(calls, scope, call), time);
      // What an earlier call left behind is gone.
      if (event === NONE || (scope === calls.nameOf(call) && event < calls.index.starts[call]!)) continue;
      const isObject =
        calls.events.kind(event) === 'argument' && /^[[{]/.test(`${calls.events.value(event)}`);
      const bound = isObject ? latestOf(index.timelines, id!, NONE, time) : NONE;
      return bound === NONE ? event : bound;
    }
    return NONE;
  }

  /** Every event that sets a variable of a function that is not recursive. */
  historyOf(name: string, call: number): Int32Array {
    const id = this.#scopesOf(call).flatMap((scope) => this.index.ids.get(scope)?.get(name) ?? [])[0];
    return eventsOf(this.index.timelines, id ?? NONE, 0);
  }

  /** The origins of a call's own variables at `time`. The latest come first. */
  allAt(call: number, time: number): number[] {
    const scopes = [this.calls.nameOf(call), ''];
    const names = new Set(scopes.flatMap((scope) => [...(this.index.ids.get(scope)?.keys() ?? [])]));
    const origins = [...names].map((name) => this.originOf(name, call, time));
    return origins.filter((event) => event !== NONE).sort((a, b) => b - a);
  }
}
