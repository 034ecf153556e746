// One index of a table: the values that it takes, its name, and the part of the input that it runs along.
import type { Cell } from '@/engine/shape';
import { shortened } from '@/engine/shortened';
import { compare } from '@/recurrence/arithmetic';
import { partsIn, type Definition } from '@/recurrence/definitions';
import type { Evaluator } from '@/recurrence/evaluator';
import { harmless } from '@/recurrence/formula';
import { nodesIn, type Expression, type Rule } from '@/recurrence/tree';
import { isList, isSequence, printed, type Value } from '@/recurrence/value';

export interface Axis {
  /** The first and the last place. */
  ends: Cell;
  /** Its places are its values. */
  isPlain: boolean;
  placeOf(value: Value): number | undefined;
  valueAt(place: number): Value;
}

/** Whole numbers keep their own places, with gaps, unless that would be mostly gaps. */
const DENSE = { span: 24, ratio: 4, largest: 2 ** 24 };
const LONGEST_ITEM = 5;

export function inOrder(a: Value, b: Value): number {
  const rank = (value: Value) => (isList(value) ? 2 : Number(isSequence(value)));
  if (rank(a) || rank(b))
    return rank(a) - rank(b) || printed(a).localeCompare(printed(b), 'en', { numeric: true });
  return compare(a, b);
}

export function axisOf(all: readonly Value[]): Axis {
  const keyOf = (value: Value) =>
    typeof value === 'number' ? value : typeof value === 'boolean' ? +value : printed(value);
  const distinct = new Map<number | string, Value>();
  for (const value of all) distinct.set(keyOf(value), value);
  const values = [...distinct.values()].sort(inOrder);
  const [first, last] = [values[0] as number, values.at(-1) as number];
  const areSmall = values.every((value) => typeof value === 'number' && Math.abs(value) < DENSE.largest);
  if (areSmall && last - first < Math.max(DENSE.span, DENSE.ratio * values.length))
    return {
      ends: [first, last],
      isPlain: true,
      placeOf: (value) => Number(value),
      valueAt: (place) => place,
    };
  const places = new Map(values.map((value, place) => [keyOf(value), place]));
  return {
    ends: [0, values.length - 1],
    isPlain: false,
    placeOf: (value) => places.get(keyOf(value)),
    valueAt: (place) => values[place]!,
  };
}

/** What the last rule to name an index calls it. */
export function indexName({ rules }: Definition, position: number): string {
  const named = rules.map(({ indices }) => indices[position]).findLast((index) => index?.kind === 'name');
  return named?.kind === 'name' ? named.name : 'ijkl'[position]!;
}

/** The c of `name + c`. */
function offsetFrom(name: string, node: Expression): number | undefined {
  if (node.kind === 'name') return node.name === name ? 0 : undefined;
  if (node.kind !== 'binary' || node.right.kind !== 'number' || offsetFrom(name, node.left) !== 0)
    return undefined;
  return { '+': Number(node.right.text), '-': -Number(node.right.text) }[node.operator as string];
}

/** The positions that a subscript names. A slice's last item is the one before its end. */
function positionsIn(node: Expression): [position: Expression | undefined, shift: number][] {
  if (node.kind === 'slice')
    return [
      [node.start, 0],
      [node.end, -1],
    ];
  if (node.kind !== 'index' || node.indices.length > 1) return [];
  const index = node.indices[0]!;
  return (index.kind === 'range' ? [index.first, index.last] : [index]).map((position) => [position, 0]);
}

type Offsets = [name: string, offset: number][];

/** The lists that a rule, or a helper that it calls, reads at an offset from one index. `names` follow that index. */
function readsAlong(rule: Rule, names: Offsets, helpers: readonly Rule[]): Offsets {
  const offsetsOf = (node: Expression | undefined) =>
    names.map(([name, offset]) => offset + ((node && offsetFrom(name, node)) ?? NaN)).filter(Number.isFinite);
  return partsIn(rule)
    .flatMap(nodesIn)
    .flatMap((node): Offsets => {
      if (!('of' in node) || node.of.kind !== 'name') return [];
      const { name } = node.of;
      if (node.kind !== 'call')
        return positionsIn(node).flatMap(([position, shift]) =>
          offsetsOf(position).map((offset): Offsets[0] => [name, offset + shift]),
        );
      const given = node.arguments.map(offsetsOf);
      return helpers.flatMap((helper) =>
        helper.name === name ? readsAlong(helper, namesOf(helper, given), []) : [],
      );
    });
}

/** A rule's index names, each with the offsets given for its position. */
const namesOf = ({ indices }: Rule, offsets: number[][]): Offsets =>
  indices.flatMap((index, at) =>
    index.kind === 'name' ? (offsets[at] ?? []).map((offset): Offsets[0] => [index.name, offset]) : [],
  );

/** The input's item at each value of an index, if the rules read one list as s[i], s[i − 1] or s[j:i] there. */
export function itemsAlong(
  evaluator: Evaluator,
  { rules }: Definition,
  positions: number[],
): ((index: Value) => string | undefined) | undefined {
  const helpers = evaluator.recurrence.rules.filter(
    (rule) => !evaluator.tables.some(({ name }) => name === rule.name),
  );
  const votes = new Map<string, { name: string; offset: number; count: number }>();
  for (const rule of rules) {
    const along = rule.indices.map((_, position) => (positions.includes(position) ? [0] : []));
    for (const [name, offset] of readsAlong(rule, namesOf(rule, along), helpers)) {
      const key = `${name} ${offset}`;
      votes.set(key, { name, offset, count: (votes.get(key)?.count ?? 0) + 1 });
    }
  }
  const candidates = [...votes.values()].flatMap((vote) => {
    const all = evaluator.listNamed(vote.name);
    return all ? [{ ...vote, items: [...all] }] : [];
  });
  const [best, next] = candidates.sort((a, b) => b.count - a.count);
  // As with a[i − 1] and a[j + 1] around a range, a tie within one list says nothing about the item itself.
  if (!best || (next?.count === best.count && next.name === best.name)) return undefined;
  return (index) => {
    const item = best.items[Number(index) + best.offset];
    if (item === undefined) return undefined;
    return shortened(
      typeof item === 'string' ? harmless(item).replace(/\s/g, '␣') : printed(item),
      LONGEST_ITEM,
    );
  };
}
