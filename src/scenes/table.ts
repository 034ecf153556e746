import type { Ledger } from '@/engine/interval/ledger';
import type { Moment } from '@/engine/interval/moment';
import type { Lookup } from '@/engine/interval/recurrence';
import type { Sweep } from '@/engine/interval/table-run';
import type { Cell, Scene } from '@/engine/run';

export interface Read {
  /** An empty range, i > j, is drawn as a ghost below the main diagonal. */
  cell: Cell;
  side: 'lower' | 'higher';
  /** It was read before it was written. */
  unwritten?: boolean;
}

export interface TableScene extends Scene {
  first: number;
  last: number;
  valueOf: Lookup;
  /** The value that gets the deepest shade. */
  largest: number;
  /** The choice behind a written cell. */
  choiceOf?: Lookup;
  /** The cell being solved or explained. */
  current?: Cell;
  reads: Read[];
  /** Unwritten cells to point out, such as the rest of the current diagonal. */
  isNext?(i: number, j: number): boolean;
  /** Written cells whose value is not the true one. */
  isWrong?(i: number, j: number): boolean;
  /** What the legend of a heat map calls them. */
  wrongName?: string;
}

export function tableScene(title: string, moment: Moment, ledger: Ledger, sweep?: Sweep): TableScene {
  const { i, j, shown, phase, step, unwritten } = moment;
  const read = (cell: Cell, side: Read['side']): Read => ({
    cell,
    side,
    unwritten: unwritten.some(([from]) => from === cell[0]),
  });
  const sides = shown ? [read([i, shown.k - 1], 'lower'), read([shown.k + 1, j], 'higher')] : [];
  const working = phase === 'try' || phase === 'write';
  return {
    title,
    first: ledger.rule.first,
    last: ledger.rule.last,
    valueOf: moment.valueOf,
    largest: ledger.largest,
    choiceOf: (row, column) => ledger.choiceOf(row, column),
    current: phase === 'open' && step === 0 ? undefined : [i, j],
    // Where the choices are only the two ends, the code never reads the empty side.
    reads: ledger.rule.choices ? sides.filter(({ cell }) => cell[0] <= cell[1]) : sides,
    isNext: sweep && working ? (row, column) => sweep(row, column) === sweep(i, j) : undefined,
  };
}
