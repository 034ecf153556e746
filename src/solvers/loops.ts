// Bottom-up: any recurrence, in any order.
import type { DpTable } from '@/dp/dp-table';
import { triedAll, wrote, type Steps } from '@/dp/facts';
import type { Cell } from '@/engine/shape';
import type { Sliced } from '@/recurrence/evaluator';
import { roughly } from '@/recurrence/value';
import type { Order } from './orders';

/** The cells that an order has to work out. */
export function* cellsIn(dp: DpTable, order: Order): Iterable<Cell> {
  for (const [i, j] of order.turns(dp.arrangement)) {
    for (const cell of dp.arrangement.cellsAt(i, j)) if (!dp.isBase(cell)) yield cell;
  }
}

/** A shortcut: it tries only the choices from one number to another, given the winners so far. */
export type Window = (cell: Cell, winnerOf: (i: number, j: number) => number | undefined) => Cell;

export function* fill(dp: DpTable, order: Order, window?: Window): Steps<void> {
  const winners: number[][] = [];
  for (const cell of cellsIn(dp, order)) {
    const { value, tries, first, winner } = dp.weigh(
      cell,
      window?.(cell, (i, j) => winners[i]?.[j]),
    );
    yield triedAll(cell, first, tries.every((each) => typeof each === 'number') ? tries : tries.map(roughly));
    dp.write(cell, value);
    if (window) (winners[cell[0]] ??= [])[cell[1]] = winner;
    yield wrote(cell, winner, roughly(value));
  }
}

/** Knuth: the best choice on i…j lies between those of i…j−1 and i+1…j. A single item is its own. */
export const knuth: Window = ([i, j], winnerOf) => [winnerOf(i, j - 1) ?? i, winnerOf(i + 1, j) ?? j];

const SLICE = 1_000_000;

/** Fills the table with nobody watching, as far as the first cell that is read too early. */
export function* earlyReadIn(
  dp: DpTable,
  order: Order,
): Sliced<(DpTable['early'] & { step: number }) | undefined> {
  let steps = 0;
  for (const cell of cellsIn(dp, order)) {
    try {
      const { value, tries } = dp.weigh(cell);
      dp.write(cell, value);
      if (!dp.early) steps += tries.length + 1;
    } catch (error) {
      // The 0 of an empty cell may well be divided by.
      if (!dp.early) throw error;
    }
    if (dp.early) return { ...dp.early, step: steps + dp.early.tries + 1 };
    if (dp.evaluator.work < SLICE) continue;
    dp.evaluator.work = 0;
    yield;
  }
  return undefined;
}
