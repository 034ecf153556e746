import { runOf, type Cell, type Focus, type Frame, type Run } from '../run';
import type { Trace } from '../trace';
import type { TableFact } from './facts';
import { Ledger } from './ledger';
import { inspect, momentOf, type Moment } from './moment';
import type { Recurrence } from './recurrence';

/** Cells with the same number belong to one pass of the outer loop. */
export type Sweep = (i: number, j: number) => number;

export const sweeps = {
  diagonal: (i, j) => j - i,
  column: (_i, j) => j,
  row: (i) => i,
} satisfies Record<string, Sweep>;

/** How a problem tells the work of a table solver. */
export interface TableTelling {
  answer: Run['answer'];
  sweep: Sweep;
  /** The reader's names for a step, a cell and a sweep. */
  grains: readonly [string, string, string];
  tell(moment: Moment, ledger: Ledger, focus: Focus): Omit<Frame, 'anchor'>;
}

/** A run of a table solver, which shows what the quizzes need besides its frames. */
export interface TableRun extends Run {
  ledger: Ledger;
  factAt(step: number): TableFact;
}

/** Makes a run of any solver that finishes one cell before it starts the next. */
export function tableRun(
  trace: Trace<TableFact, unknown>,
  rule: Recurrence,
  telling: TableTelling,
): TableRun {
  const ledger = new Ledger(rule, trace);

  /** The choices tried since the previous write, up to and including `step`. */
  function triesUpTo(step: number): number[] {
    const choices = [];
    for (; step > 0; step--) {
      const fact = trace.at(step);
      if (fact.kind === 'write') break;
      choices.push(fact.k);
    }
    return choices.reverse();
  }
  const triesOf = (cell: Cell) => triesUpTo(ledger.stepOf(...cell) - 1);

  function momentAt(step: number, cell?: Cell): Moment {
    if (cell) return inspect(ledger, step, cell, triesOf);
    if (step === 0) return momentOf(ledger, 'open', 0, [rule.first, rule.last], []);
    const { kind, i, j } = trace.at(step);
    return momentOf(ledger, kind, step, [i, j], kind === 'try' ? triesUpTo(step) : triesOf([i, j]));
  }

  const sweepAt = (step: number) => {
    const { i, j } = trace.at(step);
    return telling.sweep(i, j);
  };
  const sweepEnds = ledger.writes.filter(
    (step) => step === trace.last || sweepAt(step) !== sweepAt(step + 1),
  );
  const [choice, cell, sweep] = telling.grains;

  const run = runOf(trace, {
    answer: telling.answer,
    range: [rule.first, rule.last],
    grains: [
      { name: choice },
      { name: cell, stops: [0, ...ledger.writes] },
      { name: sweep, stops: [0, ...sweepEnds] },
    ],
    frameAt: (step, focus) => ({
      anchor: step === 0 ? 'init' : trace.at(step).anchor,
      ...telling.tell(momentAt(step, focus.cell), ledger, focus),
    }),
  });
  return { ...run, ledger, factAt: trace.at };
}
