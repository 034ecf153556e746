// Works out all the turns of a loop at once, one operator at a time. That is several times as quick as turn by turn,
// and it gives up at anything but small whole numbers and cells that are known.
import { readIn, readsTable, type Code, type Locals, type Scope } from './scope';
import { nodesIn, type Expression } from './tree';
import type { Value } from './value';

/** The values of the innermost variable, or of what moves evenly with it. */
export interface Turns {
  first: number;
  step: number;
  count: number;
}

/** An expression's value in each turn, at the start of an array that the next call uses again. */
export type Vector = (locals: Locals, turns: Turns) => Float64Array | undefined;

/** It leaves its results in `a`, and tells whether it had them all. */
type Operation = (a: Float64Array, b: Float64Array, count: number) => boolean;

export const MOST_TURNS = 1024;

const isExact = (value: number) => Math.abs(value) <= Number.MAX_SAFE_INTEGER || Math.abs(value) === Infinity;

const OPERATIONS: Record<string, Operation> = {
  '+'(a, b, count) {
    for (let at = 0; at < count; at++) if (!isExact((a[at]! += b[at]!))) return false;
    return true;
  },
  '-'(a, b, count) {
    for (let at = 0; at < count; at++) if (!isExact((a[at]! -= b[at]!))) return false;
    return true;
  },
  '*'(a, b, count) {
    for (let at = 0; at < count; at++) if (!isExact((a[at] = a[at]! * b[at]! + 0))) return false;
    return true;
  },
  min(a, b, count) {
    for (let at = 0; at < count; at++) if (b[at]! < a[at]!) a[at] = b[at]!;
    return true;
  },
  max(a, b, count) {
    for (let at = 0; at < count; at++) if (b[at]! > a[at]!) a[at] = b[at]!;
    return true;
  },
};

/** An expression such as k + 1 or i. */
type Line = (locals: Locals, turns: Turns) => Turns | undefined;
type Compile = (node: Expression, scope: Scope) => Code;

const isVariable = (node: Expression, { names }: Scope) => node.kind === 'name' && node.name === names.at(-1);
const isFixed = (node: Expression, scope: Scope) =>
  !readsTable(node, scope) && !nodesIn(node).some((part) => isVariable(part, scope));

/** Only 32-bit numbers, which the engine adds and indexes by quickest. */
const small = (first: Value, step: number, count: number): Turns | undefined =>
  typeof first === 'number' && Math.abs(first) + count * Math.abs(step) < 2 ** 30
    ? { first: first | 0, step: step | 0, count }
    : undefined;

function compileLine(node: Expression, scope: Scope, compile: Compile): Line | undefined {
  if (isVariable(node, scope)) return (_, { first, step, count }) => small(first, step, count);
  if (isFixed(node, scope)) {
    const code = compile(node, scope);
    return (locals, { count }) => small(code(locals), 0, count);
  }
  if (node.kind !== 'binary' || (node.operator !== '+' && node.operator !== '-')) return undefined;
  const [left, right] = [node.left, node.right].map((part) => compileLine(part, scope, compile));
  const sign = node.operator === '+' ? 1 : -1;
  if (!left || !right) return undefined;
  return (locals, turns) => {
    const a = left(locals, turns);
    const b = a && right(locals, turns);
    return b && small(a.first + sign * b.first, a.step + sign * b.step, turns.count);
  };
}

function combined(parts: (Vector | undefined)[], operation?: Operation): Vector | undefined {
  const [left, right] = parts;
  if (!left || !right || !operation || parts.length > 2) return undefined;
  return (locals, turns) => {
    const a = left(locals, turns);
    const b = a && right(locals, turns);
    return b && operation(a, b, turns.count) ? a : undefined;
  };
}

/** Undefined for an expression that has to go turn by turn. It must be in a table's rule, which no helper can enter. */
export function compileVector(node: Expression, scope: Scope, compile: Compile): Vector | undefined {
  const vectorOf = (part: Expression) => compileVector(part, scope, compile);
  const lineOf = (part: Expression) => compileLine(part, scope, compile);
  let values: Float64Array | undefined;
  const room = () => (values ??= new Float64Array(MOST_TURNS));

  const line = lineOf(node);
  if (line) {
    return (locals, turns) => {
      const along = line(locals, turns);
      if (!along) return undefined;
      const { first, step, count } = along;
      const numbers = room();
      for (let at = 0; at < count; at++) numbers[at] = first + at * step;
      return numbers;
    };
  }
  const read = readIn(node, scope);
  if (read) {
    const [rowsOf, columnsOf, more] = read.indices;
    const [down, across] = [rowsOf, columnsOf].map((index) => index && lineOf(index));
    if (!down || !across || more) return undefined;
    return (locals, turns) => {
      const rows = down(locals, turns);
      const columns = rows && across(locals, turns);
      if (!columns) return undefined;
      const { store } = read.callee;
      const numbers = room();
      const [i, j, rowStep, columnStep] = [
        rows.first | 0,
        columns.first | 0,
        rows.step | 0,
        columns.step | 0,
      ];
      for (let at = 0; at < turns.count; at++) {
        const value = store.at(i + at * rowStep, j + at * columnStep);
        if (typeof value !== 'number') return undefined;
        numbers[at] = value;
      }
      return numbers;
    };
  }
  if (node.kind === 'binary')
    return combined([node.left, node.right].map(vectorOf), OPERATIONS[node.operator]);
  if (
    node.kind === 'choice' &&
    node.loops.length === 0 &&
    node.options.every(({ kind }) => kind !== 'if' && kind !== 'choice')
  )
    return combined(node.options.map(vectorOf), OPERATIONS[node.reducer]);

  if (node.kind !== 'index' || node.indices.length > 1 || !isFixed(node.of, scope)) return undefined;
  const [list, placesOf] = [compile(node.of, scope), vectorOf(node.indices[0]!)];
  return (
    placesOf &&
    ((locals, turns) => {
      const items = list(locals) as Partial<Record<number, Value>>;
      const places = placesOf(locals, turns);
      for (let at = 0; places && at < turns.count; at++) {
        const item = items[places[at]!];
        if (typeof item !== 'number') return undefined;
        places[at] = item;
      }
      return places;
    })
  );
}
