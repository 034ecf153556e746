import type { Cell } from '../run';
import { choicesOf, type Lookup, type Recurrence } from './recurrence';

/** The ranges that choice k leaves, without the empty ones. */
export function sidesOf([i, j]: Cell, k: number): Cell[] {
  const sides: Cell[] = [
    [i, k - 1],
    [k + 1, j],
  ];
  return sides.filter(([from, to]) => from <= to);
}

/** The cells that a cell reads and that are not written yet, shortest first. */
export function needsOf(rule: Recurrence, valueOf: Lookup, cell: Cell): Cell[] {
  return choicesOf(rule, ...cell)
    .flatMap((k) => sidesOf(cell, k))
    .filter((side) => valueOf(...side) === undefined)
    .sort((a, b) => a[1] - a[0] - (b[1] - b[0]) || a[0] - b[0]);
}
