// A best-so-far or a running total, written many times over, as the one choice that it stands for.
import { compare } from '@/recurrence/arithmetic';
import { cellsIn, withoutBranches, type Candidate, type Derivation } from '@/recurrence/derivation';
import { nodesIn, type Reducer } from '@/recurrence/tree';
import type { Value } from '@/recurrence/value';
import { isWithin, subscriptsOf, type Guard, type Statement } from '../program';
import { NONE } from '../timeline/pairs';
import { isVariable } from '../timeline/variables';
import { attempt, type Evaluation } from './evaluation';
import { guardSpan } from './guards';
import { isTruthy } from './operations';
import { refuse } from './source';

const JOINS: Partial<Record<string, Reducer>> = { '+': 'sum', or: 'any', '|': 'any', and: 'all', '&': 'all' };

/** What one write adds to the value before it. `x %= m` adds nothing, and fits any sum. */
export interface Addition {
  reducer: Reducer;
  parts: Derivation[];
  modulus?: Derivation;
  /** For `if cost < best: best = cost`, whose losers leave no write. */
  guard?: Guard;
}

function termsOf(node: Derivation, operator: string): Derivation[] {
  if (node.kind !== 'binary' || node.operator !== operator) return [node];
  return [...termsOf(node.left, operator), ...(node.right ? [node.right] : [])];
}

export function additionIn(
  derivation: Derivation,
  isPrevious: (part: Derivation) => boolean,
): Addition | undefined {
  const node = withoutBranches(derivation);
  if (node.kind === 'binary' && node.operator === '%') {
    const inner = isPrevious(node.left)
      ? { reducer: 'sum' as const, parts: [] }
      : additionIn(node.left, isPrevious);
    return inner?.reducer === 'sum' ? { ...inner, modulus: node.right } : undefined;
  }
  const isBits =
    node.kind === 'binary' && node.operator.length === 1 && node.operator !== '+' && Number(node.value) > 1;
  const reducer =
    node.kind === 'choice'
      ? node.reducer
      : node.kind === 'binary' && !isBits
        ? JOINS[node.operator]
        : undefined;
  const terms =
    node.kind === 'choice'
      ? node.candidates.map((each) => each.derivation)
      : node.kind === 'binary'
        ? termsOf(node, node.operator)
        : [];
  const parts = terms.filter((term) => !isPrevious(term));
  if (!reducer || parts.length !== terms.length - 1 || (reducer === 'sum' && typeof node.value === 'string'))
    return undefined;
  if (parts.some((part) => cellsIn(part).some(isPrevious))) return undefined;
  // `total += a + b` adds one term.
  const whole = node.kind === 'binary' && isPrevious(node.left) && node.right ? [node.right] : parts;
  // A count that goes up by 1 rests on its condition.
  const under = (taken: Derivation): Derivation =>
    derivation.kind === 'branch' ? { ...derivation, taken, value: taken.value } : taken;
  return { reducer, parts: whole.map(under) };
}

/** The variables of the loops around a statement, as they stood. Those that name its cell come last. */
export function bindingsAt(statement: Statement, call: number, time: number, evaluation: Evaluation) {
  const { indices } = subscriptsOf(statement.target!);
  const named = indices.flatMap(nodesIn).flatMap((node) => (node.kind === 'name' ? [node.name] : []));
  const span = { call, time, events: [], taken: new Set<number>() };
  return statement.loops.flatMap(({ names }) =>
    names.flatMap((name) => {
      const value = evaluation.valueOf({ kind: 'name', name, from: 0, to: 0 }, span);
      const origin = evaluation.context.timeline.variables.originOf(name, call, time);
      return value === undefined ? [] : [{ name, value, origin, isIndex: named.includes(name) }];
    }),
  );
}

export interface Tried extends Pick<Candidate, 'derivation'> {
  time: number;
  bindings: ReturnType<typeof bindingsAt>;
}

/**
 * The candidates that `if cost < best` turned down, in the turns of its loop since the write before `write`, and
 * with `isLast` in those after it too. None may beat `best`.
 */
export function losersAround(
  write: number,
  statement: Statement,
  { guard, reducer }: Addition,
  { isLast, best, fresh }: { isLast: boolean; best: Value; fresh: () => Evaluation },
): Tried[] {
  const { events, calls } = fresh().context.timeline;
  const [loop, call] = [statement.loops.at(-1), calls.owners[write]!];
  if (
    !loop ||
    !guard ||
    bindingsAt(statement, call, write, fresh()).some(
      ({ name, isIndex }) => isIndex && loop.names.includes(name),
    )
  )
    return [];
  const isOurs = (event: number) => {
    if (event === NONE || events.siteIndex(event) === events.siteIndex(write)) return false;
    const { kind, line } = events.site(event);
    return kind === 'call' || isWithin(line, loop.lines);
  };
  const run = [write];
  for (let event = calls.before(write, call); isOurs(event); event = calls.before(event, call))
    run.push(event);
  run.reverse();
  let next = isLast ? calls.after(write, call) : NONE;
  for (; isOurs(next); next = calls.after(next, call)) run.push(next);

  const turns: number[][] = [];
  const opener = run.find(
    (event) => isVariable(events.kind(event)) && loop.names.includes(events.site(event).name),
  );
  for (const event of opener === undefined ? [] : run) {
    if (events.siteIndex(event) === events.siteIndex(opener!)) turns.push([]);
    turns.at(-1)?.push(event);
  }
  // The turn that a later write belongs to is no loser.
  if (next !== NONE && events.siteIndex(next) === events.siteIndex(write) && !turns.at(-1)?.includes(write))
    turns.pop();

  return turns.flatMap((turn) => {
    if (turn.includes(write)) return [];
    const evaluation = fresh();
    const last = turn.at(-1)!;
    const end = events.kind(last) === 'call' ? calls.index.ends[calls.startedBy(last)]! : last;
    const spanOf = (each: Guard) => guardSpan(evaluation, each, statement, call, end);
    const derivation = attempt(() => {
      for (const each of statement.guards.filter(({ lines }) => lines[0] >= loop.lines[0])) {
        const value =
          each === guard ? each.holds : evaluation.valueOf(each.condition ?? refuse(), spanOf(each));
        if (value === undefined || isTruthy(value) !== each.holds) refuse();
      }
      evaluation.latest = NONE;
      const found = evaluation.derive(statement.value!, spanOf(guard));
      return (reducer === 'min' ? 1 : -1) * compare(found.value, best) < 0 ? refuse() : found;
    });
    const time = evaluation.latest;
    return derivation && time >= turn[0]!
      ? [{ derivation, time, bindings: bindingsAt(statement, call, end, evaluation) }]
      : [];
  });
}

/** Each candidate goes by the loop variables that tell it from the others, and that were set since `start`. */
export function candidatesOf(tried: Tried[], start: number): Candidate[] {
  const varies = (name: string) =>
    new Set(tried.map(({ bindings }) => bindings.find((each) => each.name === name)?.origin).filter(Boolean))
      .size > 1;
  const all = [...new Set(tried.flatMap(({ bindings }) => bindings.map(({ name }) => name)))];
  const own = new Set(
    tried.flatMap(({ bindings }) => {
      const innermost = bindings.findLast(({ isIndex }) => isIndex)?.origin ?? NONE;
      return bindings.filter(({ origin }) => origin > Math.max(start, innermost)).map(({ name }) => name);
    }),
  );
  // Where the loop that chooses is outside those of the cell, as over a knapsack's items, its variables are no index.
  const outer = new Set(
    tried.flatMap(({ bindings }) =>
      bindings.flatMap(({ name, origin, isIndex }) => (!isIndex && origin > start ? name : [])),
    ),
  );
  const names = [own, outer].find(({ size }) => size > 0) ?? new Set(all.filter(varies));
  return tried.map(({ derivation, bindings }) => ({
    derivation,
    bindings: bindings.filter(({ name }) => names.has(name)).map(({ name, value }) => [name, value] as const),
  }));
}
