// The same tree compiled a second way: to a value together with how it came about.
import { operate, unary } from './arithmetic';
import { BUILT_INS } from './built-ins';
import { compileCandidates, isRange, Reduction } from './choices';
import { compile, itemAt, titleOf } from './compile';
import type { Candidate, Choice, Derivation } from './derivation';
import { readIn, readsTable, type Callee, type Code, type Scope } from './scope';
import { partsOf, type Expression, type NodeOf } from './tree';
import { isTrue, quoted, type Value } from './value';

export interface Deriving extends Scope {
  /** Works a helper out in place. */
  inline(callee: Callee, indices: Value[]): Derivation;
  /** Hears of a main choice. */
  onMain(choice: Choice): void;
}

/** An answer may choose among a whole table. Past more candidates than a traceback follows, it keeps only the winner or the last. */
const MOST_KEPT = 25_000;

const subscripts = (indices: Value[]) => indices.map((index) => `[${quoted(index)}]`).join('');

export const branch = (condition: Derivation, taken: Derivation): Derivation => ({
  kind: 'branch',
  value: taken.value,
  condition,
  taken,
});

function deriveRead(
  node: Expression,
  callee: Callee,
  given: Expression[],
  scope: Deriving,
): Code<Derivation> {
  const codes = given.map((index) => compile(index, scope));
  const { name, role, rules } = callee;
  // price(k) = prices[k-1] reads better as the item that it stands for, and w(i, j) = … by its name.
  const isAlias =
    callee.arity > 0 &&
    !callee.isRecursive &&
    rules.every(({ value }) => ['name', 'index'].includes(value.kind));
  const place = { from: node.from, to: node.to };
  return (locals) => {
    const indices = codes.map((code) => code(locals));
    if (role === 'helper' || (role === 'term' && isAlias)) return scope.inline(callee, indices);
    const value = callee.store.get(indices) ?? callee.miss(indices, node);
    if (role === 'table') return { kind: 'cell', value, address: { table: name, indices }, place };
    const brackets = rules[0]!.subscripted ? subscripts(indices) : `(${indices.map(quoted).join(', ')})`;
    return { kind: 'term', value, name: indices.length > 0 ? name + brackets : name };
  };
}

function deriveChoice(node: NodeOf<'choice'>, outer: Deriving): Code<Derivation> {
  type State = { reduction: Reduction; candidates: Candidate[] };
  const most = outer.main.has(node) ? Infinity : MOST_KEPT;
  function add(candidate: Candidate, { reduction, candidates }: State): boolean {
    const isSettled = reduction.add(candidate.derivation.value);
    const leads = reduction.winner === undefined || reduction.winner === reduction.count - 1;
    if (candidates.length <= most || leads) candidates[Math.min(most, candidates.length)] = candidate;
    return isSettled;
  }
  const offer = compileCandidates<State>(node, outer, compile, {
    option(option, inner, guards) {
      const scope = { ...outer, names: inner.names };
      const code = derive(option, scope);
      const conditions = guards.map((guard) => derive(guard, scope));
      const first = outer.names.length;
      return (locals, state) => {
        const bindings = scope.names
          .slice(first)
          .map((name, index) => [name, locals[first + index]!] as const);
        const derivation = conditions.reduceRight(
          (taken, condition) => branch(condition(locals), taken),
          code(locals),
        );
        return add({ bindings, derivation }, state);
      };
    },
    item: (value, state) => add({ bindings: [], derivation: { kind: 'constant', value } }, state),
  });
  return (locals) => {
    const state: State = { reduction: new Reduction(node, outer.runtime), candidates: [] };
    offer(locals, state);
    const { value, winner } = state.reduction;
    const choice: Choice = {
      kind: 'choice',
      value,
      reducer: node.reducer,
      candidates: state.candidates,
      winner: winner && Math.min(most, winner),
    };
    if (outer.main.has(node)) outer.onMain(choice);
    return choice;
  };
}

/** What has no parts worth showing: its value, under its own text with the numbers put in. */
function deriveTerm(node: Expression, scope: Deriving): Code<Derivation> {
  const code = compile(node, scope);
  const name = compileName(node, scope);
  if (node.kind === 'comprehension' && readsTable(node, scope))
    return (locals) => ({ kind: 'unknown', name: '[…]', value: code(locals) });
  const sources = deriveSources(node, scope);
  return (locals) => {
    const value = code(locals);
    const text = name?.(locals) ?? (sources && quoted(value));
    return text === undefined
      ? { kind: 'constant', value }
      : { kind: 'term', value, name: text, from: sources?.(locals) };
  };
}

/** The cells in the likes of s[dp[i]], which a traceback has to follow. */
function deriveSources(node: Expression, scope: Deriving): Code<Derivation[]> | undefined {
  if (!readsTable(node, scope)) return undefined;
  const codes = partsOf(node)
    .filter((part) => readsTable(part, scope))
    .map((part) => derive(part, scope));
  return (locals) => codes.map((code) => code(locals));
}

function compileName(node: Expression, scope: Scope): Code<string> | undefined {
  if (node.kind === 'name') return () => node.name;
  if (node.kind === 'slice' || (node.kind === 'index' && node.indices[0]!.kind === 'range')) {
    const range = node.kind === 'index' ? (node.indices[0] as NodeOf<'range'>) : undefined;
    const given =
      node.kind === 'slice'
        ? [node.start, node.end, ...(node.step ? [node.step] : [])]
        : [range!.first, range!.last];
    const bounds = given.map((bound) => bound && compile(bound, scope));
    const of = compileName(node.of, scope);
    const textOf = (locals: Value[]) =>
      bounds.map((bound) => (bound ? quoted(bound(locals)) : '')).join(range ? '..' : ':');
    return of && ((locals) => `${of(locals)}[${textOf(locals)}]`);
  }
  const [name, given = []] =
    node.kind === 'choice'
      ? [node.reducer, node.loops.length > 0 ? [] : node.options]
      : node.kind === 'call' && node.of.kind === 'name'
        ? [node.of.name, node.arguments]
        : [];
  if (!name) return undefined;
  const inside = given.length === 1 ? compileName(given[0]!, scope) : undefined;
  return (locals) => `${name}(${inside?.(locals) ?? '…'})`;
}

export function derive(node: Expression, scope: Deriving): Code<Derivation> {
  const read = readIn(node, scope);
  if (read) return deriveRead(node, read.callee, read.indices, scope);
  switch (node.kind) {
    case 'index': {
      if (node.indices[0]!.kind === 'range') break;
      const [all, ...codes] = [node.of, ...node.indices].map((part) => compile(part, scope));
      const sources = deriveSources(node, scope);
      return (locals) => {
        const [items, indices] = [all!(locals), codes.map((code) => code(locals))];
        const name = titleOf(node.of, items) + subscripts(indices);
        return { kind: 'term', name, value: itemAt(node, items, indices, scope), from: sources?.(locals) };
      };
    }
    case 'call': {
      const name = node.of.kind === 'name' ? node.of.name : '';
      if (!BUILT_INS.has(name) || name === 'len' || isRange(node)) break;
      const codes = node.arguments.map((part) => derive(part, scope));
      return (locals) => {
        const given = codes.map((code) => code(locals));
        return {
          kind: 'call',
          name,
          arguments: given,
          value: BUILT_INS.get(name)!(...given.map(({ value }) => value)),
        };
      };
    }
    case 'list': {
      if (!readsTable(node, scope)) break;
      const codes = node.items.map((item) => derive(item, scope));
      return (locals) => {
        const items = codes.map((code) => code(locals));
        return { kind: 'call', name: '', arguments: items, value: items.map(({ value }) => value) };
      };
    }
    case 'unary': {
      const code = derive(node.operand, scope);
      return (locals) => {
        const operand = code(locals);
        const value = unary(node.operator, operand.value);
        return operand.kind === 'constant'
          ? { ...operand, value }
          : { kind: 'unary', operator: node.operator, operand, value };
      };
    }
    case 'binary': {
      const { operator } = node;
      const [first, second] = [derive(node.left, scope), derive(node.right, scope)];
      return (locals) => {
        const left = first(locals);
        if (operator === (isTrue(left.value) ? 'or' : 'and'))
          return { kind: 'binary', operator, left, value: left.value };
        const right = second(locals);
        return { kind: 'binary', operator, left, right, value: operate(operator, left.value, right.value) };
      };
    }
    case 'if': {
      const [holds, then, otherwise] = [node.condition, node.then, node.otherwise!].map((part) =>
        derive(part, scope),
      );
      return (locals) => {
        const condition = holds!(locals);
        return branch(condition, (isTrue(condition.value) ? then! : otherwise!)(locals));
      };
    }
    case 'choice':
      // A sum over the input is one number to the reader.
      if (
        readsTable(node, scope) ||
        scope.main.has(node) ||
        (node.options.length > 1 && node.loops.length === 0)
      )
        return deriveChoice(node, scope);
  }
  return deriveTerm(node, scope);
}
