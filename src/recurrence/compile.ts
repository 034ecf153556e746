// Turns a tree into closures, so that nothing is ever passed to eval. Small whole numbers take a short way.
import { checkItems, costOf, numberOf, operate, sequence, unary, whole } from './arithmetic';
import { BUILT_INS } from './built-ins';
import { compileCandidates, compileLoops, compileRange, isRange, Reduction, type Taker } from './choices';
import { fail, placed } from './error';
import { readIn, slotOf, type Callee, type Code, type Scope } from './scope';
import { nodesIn, type Expression, type NodeOf, type Operator, type Place } from './tree';
import { isList, isTrue, quoted, type Value } from './value';
import { compileVector } from './vector';

const MOST = Number.MAX_SAFE_INTEGER;
const NAMES_OF_LEN = ['length', 'size'];

/** Each gives undefined where only the exact operation will do. */
const ON_SMALL: Partial<Record<Operator, (a: number, b: number) => Value | undefined>> = {
  '*': (a, b) => (Math.abs(a * b) <= MOST ? a * b + 0 : undefined),
  '%': (a, b) => (a >= 0 && a <= MOST && b > 0 && b <= MOST ? a % b : undefined),
  '//': (a, b) => (a >= 0 && a <= MOST && b > 0 && b <= MOST ? (a - (a % b)) / b : undefined),
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '&': (a, b) => ((a | 0) === a && (b | 0) === b ? a & b : undefined),
  '|': (a, b) => ((a | 0) === a && (b | 0) === b ? a | b : undefined),
  '^': (a, b) => ((a | 0) === a && (b | 0) === b ? a ^ b : undefined),
  '>>': (a, b) => ((a | 0) === a && b >= 0 && b < 32 ? a >> b : undefined),
  '<<': (a, b) => (b >= 0 && b < 53 && Math.abs(a * 2 ** b) <= MOST ? a * 2 ** b : undefined),
};

/** Applies an operation, and counts what it cost. */
export function applied(
  { runtime }: Scope,
  place: Place,
  given: Value[],
  work: () => Value,
  factor = 1,
): Value {
  for (const value of given) runtime.charge(factor * costOf(value));
  const result = placed(place, work);
  runtime.charge(10 + costOf(result));
  return result;
}

function compileBinary(node: NodeOf<'binary'>, scope: Scope): Code {
  const { operator } = node;
  const [left, right] = [compile(node.left, scope), compile(node.right, scope)];
  if (operator === 'and' || operator === 'or') {
    const settles = operator === 'or';
    return (locals) => {
      const a = left(locals);
      return isTrue(a) === settles ? a : right(locals);
    };
  }
  const exactly = (a: Value, b: Value) => applied(scope, node, [a, b], () => operate(operator, a, b));
  if (operator === '+' || operator === '-') {
    const sign = operator === '+' ? 1 : -1;
    const slot = node.left.kind === 'name' ? slotOf(scope, node.left.name) : -1;
    const step = node.right.kind === 'number' && right([]);
    // Most indices look like k + 1.
    if (slot >= 0 && typeof step === 'number') {
      const signed = sign * step;
      return (locals) => {
        const a = locals[slot]!;
        return typeof a === 'number' && Math.abs(a + signed) <= MOST ? a + signed : exactly(a, step);
      };
    }
    return (locals) => {
      const a = left(locals);
      const b = right(locals);
      if (typeof a !== 'number' || typeof b !== 'number') return exactly(a, b);
      const sum = sign > 0 ? a + b : a - b;
      return Math.abs(sum) <= MOST || Math.abs(sum) === Infinity ? sum : exactly(a, b);
    };
  }
  const onSmall = ON_SMALL[operator];
  const tellsEqual = operator === '==' ? true : operator === '!=' ? false : undefined;
  return (locals) => {
    const a = left(locals);
    const b = right(locals);
    if (typeof a === 'number' && typeof b === 'number') return onSmall?.(a, b) ?? exactly(a, b);
    const areLetters = typeof a === 'string' && typeof b === 'string' && a.length < 3;
    return areLetters && tellsEqual !== undefined ? (a === b) === tellsEqual : exactly(a, b);
  };
}

function compileRead(node: Expression, callee: Callee, given: Expression[], scope: Scope): Code {
  if (given.length !== callee.arity) fail('arity', node, callee.name, callee.arity, given.length);
  const codes = given.map((index) => compile(index, scope));
  function read(indices: Value[]): Value {
    for (const index of indices) if (typeof index !== 'number') scope.runtime.charge(10 * costOf(index));
    return callee.store.get(indices) ?? callee.miss(indices, node);
  }
  const [first, second] = codes;
  if (codes.length === 0 && callee.role === 'term') {
    let constant: Value | undefined;
    return () => (constant ??= read([]));
  }
  if (codes.length !== 2) return (locals) => read(codes.map((code) => code(locals)));
  return (locals) => {
    const i = first!(locals);
    const j = second!(locals);
    return (
      (typeof i === 'number' && typeof j === 'number' ? callee.store.at(i, j) : undefined) ?? read([i, j])
    );
  };
}

function itemsIn(value: Value, place: Place, { runtime }: Scope): string | readonly Value[] {
  return typeof value === 'string'
    ? runtime.letters(value)
    : isList(value)
      ? value
      : placed(place, () => sequence(value));
}

/** How a message or a formula names what is indexed. */
export const titleOf = (node: Expression, value: Value) => (node.kind === 'name' ? node.name : quoted(value));

/** A negative index is a mistake here, and does not count from the end. */
export function itemAt(node: NodeOf<'index'>, all: Value, indices: Value[], scope: Scope): Value {
  let value = all;
  for (let depth = 0; depth < indices.length; depth++) {
    const items = itemsIn(value, node, scope);
    const index = indices[depth]!;
    const item = items[typeof index === 'number' ? index : placed(node, () => whole(index))];
    if (item === undefined) {
      const name =
        titleOf(node.of, all) +
        indices
          .slice(0, depth)
          .map((each) => `[${quoted(each)}]`)
          .join('');
      fail('outside', node, `${name}[${quoted(index)}]`, name, items.length);
    }
    value = item;
  }
  return value;
}

/** As in Python. */
function sliced(items: string | readonly Value[], [start, end, step = 1]: (number | undefined)[]): Value[] {
  if (step === 0) fail('step');
  const [low, high] = step > 0 ? [0, items.length] : [-1, items.length - 1];
  const bounded = (at: number) => Math.min(high, Math.max(low, at < 0 ? at + items.length : at));
  const from = start === undefined ? (step > 0 ? low : high) : bounded(start);
  const to = end === undefined ? (step > 0 ? high : low) : bounded(end);
  return Array.from({ length: Math.ceil((to - from) / step) }, (_, count) => items[from + count * step]!);
}

function compileSlice(
  node: Expression,
  of: Expression,
  bounds: Code<(Value | undefined)[]>,
  scope: Scope,
): Code {
  const all = compile(of, scope);
  return (locals) => {
    const value = all(locals);
    const given = bounds(locals);
    return applied(scope, node, [], () => {
      const numbers = given.map((bound) => (bound === undefined ? bound : whole(bound)));
      const items = sliced(itemsIn(value, of, scope), numbers);
      scope.runtime.charge(4 * items.length);
      return typeof value === 'string' ? items.join('') : items;
    });
  };
}

function compileIndex(node: NodeOf<'index'>, scope: Scope): Code {
  const first = node.indices[0]!;
  if (first.kind === 'range' && node.indices.length === 1) {
    const range = compileRange(first, scope, compile);
    const bounds: Code<Value[]> = (locals) => {
      const [start, count] = range(locals) as [number, number];
      return [start, start + count];
    };
    return compileSlice(node, node.of, bounds, scope);
  }
  const all = compile(node.of, scope);
  const codes = node.indices.map((index) => compile(index, scope));
  const [only] = codes;
  if (codes.length > 1)
    return (locals) =>
      itemAt(
        node,
        all(locals),
        codes.map((code) => code(locals)),
        scope,
      );
  return (locals) => {
    const [value, index] = [all(locals), only!(locals)];
    return (
      (typeof index === 'number' ? itemsIn(value, node, scope)[index] : undefined) ??
      itemAt(node, value, [index], scope)
    );
  };
}

function compileLength(of: Expression, scope: Scope): Code {
  const all = compile(of, scope);
  return (locals) => itemsIn(all(locals), of, scope).length;
}

/** Sorting and a greatest common divisor go over their values many times. */
const BUILT_IN_FACTOR = 20;

function compileCall(node: NodeOf<'call'>, scope: Scope): Code {
  const { of, arguments: given } = node;
  if (of.kind === 'member') return given.length === 0 ? compile(of, scope) : fail('unknown', of, of.name);
  if (of.kind !== 'name') return fail('extra', { from: of.to, to: of.to + 1 }, '(');
  const builtIn = BUILT_INS.get(of.name) ?? fail('unknown', of, of.name);
  if (builtIn.length !== given.length) fail('arity', node, of.name, builtIn.length, given.length);
  if (of.name === 'len') return compileLength(given[0]!, scope);
  const codes = given.map((part) => compile(part, scope));
  return (locals) => {
    const values = codes.map((code) => code(locals));
    return applied(scope, node, values, () => builtIn(...values), BUILT_IN_FACTOR);
  };
}

const REDUCING: Taker<Reduction> = {
  option(node, scope) {
    const code = compile(node, scope);
    return (locals, reduction) => reduction.add(code(locals));
  },
  item: (value, reduction) => reduction.add(value),
  atOnce(node, scope) {
    const vector = compileVector(node, scope, compile);
    return (
      vector &&
      ((locals, turns, reduction) => {
        const values = vector(locals, turns);
        if (values) reduction.addAll(values, turns.count);
        return values !== undefined;
      })
    );
  },
};

function compileChoice(node: NodeOf<'choice'>, scope: Scope): Code {
  const { reducer, options, loops } = node;
  const { runtime } = scope;
  const isMain = scope.main.has(node);
  const isPair =
    options.length === 2 &&
    loops.length === 0 &&
    options.every(({ kind }) => kind !== 'if' && kind !== 'choice');
  if (isPair && !isMain && (reducer === 'min' || reducer === 'max')) {
    const [left, right] = options.map((option) => compile(option, scope));
    const [beats, isMin] = [reducer === 'min' ? ('<' as const) : ('>' as const), reducer === 'min'];
    return (locals) => {
      const a = left!(locals);
      const b = right!(locals);
      if (typeof a === 'number' && typeof b === 'number') return (isMin ? b < a : b > a) ? b : a;
      return applied(scope, node, [a, b], () => operate(beats, b, a)) ? b : a;
    };
  }
  const offer = compileCandidates(node, scope, compile, REDUCING);
  return (locals) => {
    const tally = isMain ? runtime.tally : undefined;
    const reduction = new Reduction(node, runtime, tally && (tally.values = []));
    offer(locals, reduction);
    if (tally) tally.winner = reduction.winner;
    return reduction.value;
  };
}

function compileComprehension(node: NodeOf<'comprehension'>, outer: Scope): Code {
  const body = (scope: Scope) => {
    const item = compile(node.item, scope);
    return (locals: Value[], items: Value[]) => {
      checkItems(items.push(item(locals)));
      return false;
    };
  };
  const offer = compileLoops({ loops: node.loops, size: nodesIn(node.item).length, body }, outer, compile);
  return (locals) =>
    applied(outer, node, [], () => {
      const items: Value[] = [];
      offer(locals, items);
      return items;
    });
}

function compileNumbers(node: NodeOf<'range' | 'call'>, scope: Scope): Code {
  const range = compileRange(node, scope, compile);
  return (locals) => {
    const [first, length, step] = range(locals) as [number, number, number];
    return applied(scope, node, [], () => {
      checkItems(length);
      return Array.from({ length }, (_, count) => first + count * step);
    });
  };
}

export function compile(node: Expression, scope: Scope): Code {
  const read = readIn(node, scope);
  if (read) return compileRead(node, read.callee, read.indices, scope);
  switch (node.kind) {
    case 'number':
    case 'boolean':
    case 'text': {
      const value = node.kind === 'number' ? placed(node, () => numberOf(node)) : node.value;
      return () => value;
    }
    case 'name': {
      const slot = slotOf(scope, node.name);
      if (slot >= 0) return (locals) => locals[slot]!;
      const value = scope.runtime.lookUp(node.name, node.from).value ?? fail('unknown', node, node.name);
      return () => value;
    }
    case 'list': {
      const codes = node.items.map((item) => compile(item, scope));
      return (locals) => applied(scope, node, [], () => codes.map((code) => code(locals)));
    }
    case 'member':
      return NAMES_OF_LEN.includes(node.name)
        ? compileLength(node.of, scope)
        : fail('unknown', node, node.name);
    case 'index':
      return compileIndex(node, scope);
    case 'slice': {
      const bounds = [node.start, node.end, node.step].map((bound) => bound && compile(bound, scope));
      return compileSlice(node, node.of, (locals) => bounds.map((bound) => bound?.(locals)), scope);
    }
    case 'range':
    case 'call':
      return node.kind === 'range' || isRange(node) ? compileNumbers(node, scope) : compileCall(node, scope);
    case 'unary': {
      const operand = compile(node.operand, scope);
      return (locals) => {
        const value = operand(locals);
        return applied(scope, node, [], () => unary(node.operator, value));
      };
    }
    case 'binary':
      return compileBinary(node, scope);
    case 'if': {
      const [holds, then, otherwise] = [
        node.condition,
        node.then,
        node.otherwise ?? fail('no-else', node),
      ].map((part) => compile(part, scope));
      return (locals) => (isTrue(holds!(locals)) ? then!(locals) : otherwise!(locals));
    }
    case 'choice':
      return compileChoice(node, scope);
    case 'comprehension':
      return compileComprehension(node, scope);
  }
}
