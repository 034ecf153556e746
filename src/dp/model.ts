// A candidate as the pictures need it, read off its derivation.
import { isSameCell, type Cell } from '@/engine/shape';
import { compare, operate } from '@/recurrence/arithmetic';
import {
  cellsIn,
  withConditions,
  withoutBranches,
  type CellRead,
  type Derivation,
} from '@/recurrence/derivation';
import { shown } from '@/recurrence/formula';
import type { Reducer } from '@/recurrence/tree';
import { isSequence, isTrue, roughly, type Value } from '@/recurrence/value';
import type { Account, TableHistory } from './history';
import { sideOf, type Side } from './sides';

export interface Read {
  cell: Cell;
  side: Side;
  value: number;
  /** It was read before it was written, and gave the 0 of a fresh table. */
  unwritten?: boolean;
  /** What it gave, where `value` does not say it. */
  text?: string;
  /** It is one of many, and is only coloured. */
  earlier?: boolean;
  /** Where it stands in the derivation. */
  part?: CellRead;
}

/** Choice k on the cell (i, j), with the terms of its value. */
export interface Try {
  i: number;
  j: number;
  k: number;
  /** What it counts by itself, besides the cells that it reads. */
  price: number;
  reads: Read[];
  /** The values read on the lower side and on the higher. 0 where there is none. */
  left: number;
  right: number;
  value: number;
  /** How the cells read join the price, if it is that simple: add the largest, add them all, or take one away. */
  combine?: 'max' | 'sum' | 'subtract';
  derivation: Derivation;
  /** The loop variables that tell it from the others. */
  bindings: readonly (readonly [name: string, value: Value])[];
}

export const isExact = (value: Value) => typeof value === 'number' && Number.isFinite(value);

/** A try's value, as a figure shows it. */
export const textOf = ({ value, derivation }: Try) =>
  shown(isExact(derivation.value) ? value : derivation.value);

type Drawn = Pick<TableHistory, 'cellOf'>;

/** Those of these cells that are drawn. */
export function readsOf(
  parts: readonly CellRead[],
  { cell: at, isEarly }: Account,
  { cellOf }: Drawn,
): Read[] {
  const found = parts.flatMap((part) => {
    const cell = cellOf(part.address);
    return cell ? [{ cell, part }] : [];
  });
  const reads = found.map(({ cell }) => cell);
  return found.map(({ cell, part }, index) => ({
    cell,
    part,
    side: sideOf({ at, reads }, index),
    value: roughly(part.value),
    text: isExact(part.value) ? undefined : shown(part.value),
    unwritten: isEarly?.(part) ?? false,
  }));
}

/** The terms that are added, and those that are taken away. */
function termsOf(derivation: Derivation, sign = 1): { sign: number; term: Derivation }[] {
  const term = withoutBranches(derivation);
  if (term.kind !== 'binary' || (term.operator !== '+' && term.operator !== '-')) return [{ sign, term }];
  return [...termsOf(term.left, sign), ...termsOf(term.right!, term.operator === '+' ? sign : -sign)];
}

function partsOf(derivation: Derivation, reads: Read[]): Pick<Try, 'price' | 'combine'> {
  const isRead = (node: Derivation) => reads.some(({ part }) => part === withoutBranches(node));
  const terms = termsOf(derivation);
  const isAmount = (value: Value) =>
    typeof value !== 'boolean' && !isSequence(value) && Number.isFinite(roughly(value));
  if (!terms.every(({ term }) => isAmount(term.value))) return { price: 0 };
  const own = terms.filter(({ term }) => !cellsIn(term).some(isRead));
  const others = terms.filter((each) => !own.includes(each));
  const add = (sum: Value, { sign, term: { value } }: (typeof terms)[0]) =>
    typeof sum === 'number' && typeof value === 'number'
      ? sum + sign * value
      : operate(sign > 0 ? '+' : '-', sum, value);
  const price = roughly(own.reduce(add, 0));
  if (others.every(({ sign, term }) => sign > 0 && isRead(term))) return { price, combine: 'sum' };
  const { sign, term } = others[0]!;
  if (others.length > 1) return { price };
  if (sign < 0) return { price, combine: isRead(term) ? 'subtract' : undefined };
  const isWorseSide =
    term.kind === 'choice' &&
    term.reducer === 'max' &&
    term.candidates.length === 2 &&
    term.candidates.every((each) => isRead(each.derivation));
  return { price, combine: isWorseSide ? 'max' : undefined };
}

/** One of a cell's tries. A cell without a choice has only try 0. */
export function tryOf(account: Account, candidate: number, history: Drawn): Try {
  const { cell, choice, numberOf } = account;
  const { derivation, bindings } = choice?.candidates[candidate] ?? {
    derivation: account.derivation!,
    bindings: [],
  };
  const reads = readsOf(cellsIn(derivation), account, history);
  const on = (side: Side) => reads.find((read) => read.side === side)?.value ?? 0;
  const { price, combine } = partsOf(derivation, reads);
  return {
    i: cell[0],
    j: cell[1],
    k: numberOf?.(candidate) ?? candidate,
    price,
    combine,
    reads,
    left: on('lower'),
    right: on('higher'),
    value: roughly(derivation.value),
    derivation,
    bindings,
  };
}

export function triesOf(account: Account, history: Drawn): Try[] {
  const count = account.choice?.candidates.length ?? Number(account.derivation !== undefined);
  return Array.from({ length: count }, (_, candidate) => tryOf(account, candidate, history));
}

/** Those tries that would settle a choice. In a sum none does. */
export function bestOf(reducer: Reducer | undefined, tries: readonly Try[]): Try[] {
  if (reducer === 'any' || reducer === 'all')
    return tries.filter(({ derivation }) => isTrue(derivation.value) === (reducer === 'any'));
  if (reducer !== 'min' && reducer !== 'max') return reducer ? [] : [...tries];
  // A solver with a shortcut of its own may count a try otherwise than the recurrence does.
  const exactly = ({ value, derivation }: Try) =>
    typeof derivation.value === 'number' ? value : derivation.value;
  const sign = reducer === 'min' ? 1 : -1;
  let best: Try[] = [];
  for (const each of tries) {
    const order = best[0] ? sign * compare(exactly(each), exactly(best[0])) : -1;
    if (order < 0) best = [];
    if (order <= 0) best.push(each);
  }
  return best;
}

export const distinctCells = (cells: readonly Cell[]) => [
  ...new Map(cells.map((cell) => [`${cell}`, cell])).values(),
];

/** The other cells that a cell waits for. */
export function needsOf(account: Account, history: Drawn): Cell[] {
  const { needs, derivation, cell } = account;
  const cells =
    needs ??
    (derivation ? cellsIn(derivation, withConditions) : []).map(({ address }) => history.cellOf(address));
  return distinctCells(cells.filter((each): each is Cell => each !== undefined && !isSameCell(each, cell)));
}
