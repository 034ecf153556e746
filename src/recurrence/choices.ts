// The loops of a choice, and what it makes of its candidates.
import { compare, costOf, operate, sequence, whole } from './arithmetic';
import { fail, placed } from './error';
import type { Code, Locals, Runtime, Scope } from './scope';
import { nodesIn, type Expression, type Loop, type NodeOf, type Place, type Reducer } from './tree';
import { isTrue, quoted, type Value } from './value';
import { MOST_TURNS, type Turns } from './vector';

const EMPTY: Record<Reducer, Value> = { min: Infinity, max: -Infinity, sum: 0, any: false, all: true };

/** A choice under way. Of equally good candidates the first wins. */
export class Reduction {
  readonly reducer: Reducer;
  value: Value;
  winner?: number;
  count = 0;

  constructor(
    readonly node: NodeOf<'choice'>,
    readonly runtime: Runtime,
    /** Where to note each candidate. */
    readonly values?: Value[],
  ) {
    this.value = EMPTY[(this.reducer = node.reducer)];
  }

  /** The same as adding the first `count` one by one, to a choice that cannot stop early. */
  addAll(candidates: Float64Array, count: number): void {
    const { reducer, values } = this;
    if (values) for (let at = 0; at < count; at++) values.push(candidates[at]!);
    if (reducer === 'sum') for (let at = 0; at < count; at++) this.#weigh(candidates[at]!, this.count + at);
    else {
      const sign = reducer === 'min' ? 1 : -1;
      let best = 0;
      for (let at = 1, least = sign * candidates[0]!; at < count; at++) {
        if (sign * candidates[at]! >= least) continue;
        least = sign * candidates[at]!;
        best = at;
      }
      this.#weigh(candidates[best]!, this.count + best);
    }
    this.count += count;
  }

  /** Tells whether the choice is settled, so that later candidates are not even worked out. */
  add(candidate: Value): boolean {
    this.values?.push(candidate);
    return this.#weigh(candidate, this.count++);
  }

  #weigh(candidate: Value, index: number): boolean {
    const { reducer, value } = this;
    if (reducer === 'any' || reducer === 'all') {
      if (isTrue(candidate) === value) return false;
      [this.value, this.winner] = [!value, index];
      return true;
    }
    const isPlain = typeof candidate === 'number' && typeof value === 'number';
    if (!isPlain) this.runtime.charge(costOf(candidate) + costOf(value));
    if (reducer === 'sum') {
      this.value =
        isPlain && Number.isSafeInteger(value + candidate) ? value + candidate : this.#slowly(candidate);
      return false;
    }
    const order = index === 0 ? 0 : isPlain ? candidate - value : (this.#slowly(candidate) as number);
    if (index === 0 || (reducer === 'min' ? order < 0 : order > 0)) {
      this.value = candidate;
      this.winner = index;
    }
    return false;
  }

  /** The sum with a candidate, or its order against the best, where they are not both plain numbers. */
  #slowly(candidate: Value): Value {
    const { node, reducer, value } = this;
    return placed(node, () =>
      reducer === 'sum' ? operate('+', value, candidate) : compare(candidate, value),
    );
  }
}

/** One turn of a loop. True stops the loop. */
export type Turn<State> = (locals: Locals, state: State) => boolean;

/** All the turns of a loop over numbers. False, with nothing done, where they have to go one by one. */
type AtOnce<State> = (locals: Locals, turns: Turns, state: State) => boolean;

/** A shorter loop is quicker turn by turn. */
const FEWEST_AT_ONCE = 8;

type Compile = (node: Expression, scope: Scope) => Code;

export const isRange = (node: Expression) =>
  node.kind === 'range' || (node.kind === 'call' && node.of.kind === 'name' && node.of.name === 'range');

/** The first number of a range, how many it has, and its step. */
export function compileRange(node: NodeOf<'range' | 'call'>, scope: Scope, compile: Compile): Code<number[]> {
  const given = node.kind === 'range' ? [node.first, node.last] : node.arguments;
  if (given.length < 1 || given.length > 3) fail('arity', node, 'range', 2, given.length);
  const parts = given.map((part): Code<number> => {
    const code = compile(part, scope);
    return (locals) => {
      const value = code(locals);
      return Number.isSafeInteger(value) ? (value as number) : placed(part, () => small(value));
    };
  });
  const [start, end, stride] = parts.length === 1 ? [() => 0, parts[0]!] : parts;
  const past = Number(node.kind === 'range');
  return (locals) => {
    const [first, step] = [start!(locals), stride?.(locals) ?? 1];
    if (step === 0) fail('step', node);
    return [first, Math.max(0, Math.ceil((end!(locals) + past - first) / step)), step];
  };
}

function small(value: Value): number {
  return typeof value === 'bigint' ? fail('range', undefined, quoted(value)) : whole(value);
}

export interface Loops<State> {
  loops: readonly Loop[];
  /** Where the work limit is said to be met. */
  place?: Place;
  /** The work of one turn. */
  size: number;
  /** It may stop early, so its work is counted turn by turn and not in advance. */
  mayStop?: boolean;
  /** Each turn gives one of a cell's tries. */
  isCounted?: boolean;
  body(scope: Scope): Turn<State>;
  atOnce?(scope: Scope): AtOnce<State> | undefined;
}

export function compileLoops<State>(all: Loops<State>, outer: Scope, compile: Compile): Turn<State> {
  const [loop, ...loops] = all.loops;
  if (!loop) return all.body(outer);
  const { names, over, filter } = loop;
  const { runtime } = outer;
  const { mayStop, place } = all;
  const isCounted = all.isCounted && loops.length === 0 && !filter;
  const slot = outer.names.length;
  const scope = { ...outer, names: [...outer.names, ...names] };
  const inner = compileLoops({ ...all, loops, isCounted: false }, scope, compile);
  const passes = filter && compile(filter, scope);
  const turn: Turn<State> = passes
    ? (locals, state) => isTrue(passes(locals)) && inner(locals, state)
    : inner;
  const size = (loops.length > 0 ? 4 : all.size) + (filter ? nodesIn(filter).length : 0);

  if (isRange(over) && names.length === 1) {
    const range = compileRange(over as NodeOf<'range' | 'call'>, outer, compile);
    const atOnce = loops.length === 0 && !filter && !mayStop ? all.atOnce?.(scope) : undefined;
    return (locals, state) => {
      const bounds = range(locals);
      const step = bounds[2]!;
      let next = bounds[0]!;
      let count = bounds[1]!;
      const tally = isCounted && step === 1 ? runtime.tally : undefined;
      if (tally?.window) {
        const [from, to] = tally.window;
        [next, count] = [from, Math.min(next + count - 1, to) - from + 1];
      }
      if (tally) tally.first = next;
      if (!mayStop) runtime.charge(count * size, place);
      if (
        count >= FEWEST_AT_ONCE &&
        count <= MOST_TURNS &&
        atOnce?.(locals, { first: next, step, count }, state)
      )
        return false;
      for (; count > 0; count--, next += step) {
        if (mayStop) runtime.charge(size, place);
        locals[slot] = next;
        if (turn(locals, state)) return true;
      }
      return false;
    };
  }

  const list = compile(over, outer);
  return (locals, state) => {
    const value = list(locals);
    for (const item of placed(over, () => sequence(value))) {
      runtime.charge(size, place);
      if (names.length === 1) locals[slot] = item;
      else {
        const parts = placed(over, () => sequence(item));
        if (parts.length !== names.length) fail('unpack', over, quoted(item), names.length);
        names.forEach((_, index) => (locals[slot + index] = parts[index]!));
      }
      if (turn(locals, state)) return true;
    }
    return false;
  };
}

/** How one kind of code takes a choice's candidates. `guards` are the conditions that let one in. */
export interface Taker<State> {
  option(node: Expression, scope: Scope, guards: Expression[]): Turn<State>;
  /** For min(list). */
  item(value: Value, state: State): boolean;
  atOnce?(node: Expression, scope: Scope): AtOnce<State> | undefined;
}

/** Offers each candidate in turn. A choice of the same kind inside it, as in min(a, min(…)), adds its own. */
export function compileCandidates<State>(
  choice: NodeOf<'choice'>,
  outer: Scope,
  compile: Compile,
  taker: Taker<State>,
  outerGuards: Expression[] = [],
): Turn<State> {
  const { reducer, options, loops } = choice;
  const guards = [...outerGuards, ...loops.flatMap(({ filter }) => filter ?? [])];

  function offer(node: Expression, scope: Scope, guards: Expression[]): Turn<State> {
    if (node.kind === 'if' && !node.otherwise) {
      const [holds, then] = [
        compile(node.condition, scope),
        offer(node.then, scope, [...guards, node.condition]),
      ];
      return (locals, state) => isTrue(holds(locals)) && then(locals, state);
    }
    if (node.kind === 'choice' && node.reducer === reducer) {
      const inner = compileCandidates(node, scope, compile, taker, guards);
      // A least that was found early is the least only of its own loop.
      return reducer === 'min' ? (locals, state) => inner(locals, state) && false : inner;
    }
    return taker.option(node, scope, guards);
  }

  const [lone] = options;
  if (lone && options.length === 1 && loops.length === 0 && !(lone.kind === 'if' && !lone.otherwise)) {
    const list = compile(lone, outer);
    return (locals, state) => {
      const value = list(locals);
      const items =
        typeof value === 'string' || Array.isArray(value) ? [...(value as Iterable<Value>)] : [value];
      outer.runtime.charge(items.length);
      return items.some((item) => taker.item(item, state));
    };
  }
  const isPlain = (node: Expression) =>
    node.kind === 'if' ? node.otherwise !== undefined : node.kind !== 'choice' || node.reducer !== reducer;
  // min(m for m in 0..n if …) is the first m that passes, so the rest need not be worked out.
  const firstWins =
    reducer === 'min' &&
    loops.length === 1 &&
    loops[0]!.over.kind === 'range' &&
    lone?.kind === 'name' &&
    lone.name === loops[0]!.names[0];
  const isCounted = outer.main.has(choice) && options.length === 1 && isPlain(lone!);
  return compileLoops(
    {
      loops,
      place: choice,
      size: options.flatMap(nodesIn).length,
      mayStop: reducer === 'any' || reducer === 'all' || firstWins,
      isCounted,
      atOnce: (scope) => (isCounted ? taker.atOnce?.(lone!, scope) : undefined),
      body(scope) {
        const turns = options.map((option) => offer(option, scope, guards));
        if (firstWins) return (locals, state) => turns[0]!(locals, state) || true;
        return turns.length === 1 ? turns[0]! : (locals, state) => turns.some((turn) => turn(locals, state));
      },
    },
    outer,
    compile,
  );
}
