import type { TableSteps } from '@/engine/interval/facts';
import { sweeps, tableRun } from '@/engine/interval/table-run';
import type { Solve } from '@/engine/problem';
import { record } from '@/engine/trace';
import { cellFrame, cellWords, type Telling } from '../cell-frame';
import { priceOf, ruleOf, type Game, type Price } from '../game';

/** Joins a table solver to its telling. `truthOf` is for solvers that may be wrong. */
export function tableSolver(
  solver: (n: number, price: Price) => TableSteps,
  order: keyof typeof sweeps,
  truthOf?: (game: Game) => Telling['truth'],
): Solve<Game> {
  return async (game, context) => {
    const trace = await record(solver(game.n, priceOf(game)), context);
    const { grains } = cellWords[context.lang];
    const telling = { game, lang: context.lang, sweep: sweeps[order], truth: truthOf?.(game) };
    return tableRun(trace, ruleOf(game), {
      answer: trace.result,
      sweep: sweeps[order],
      grains: [grains.guess, grains.cell, grains[order]],
      tell: (moment, ledger, focus) => cellFrame(moment, ledger, focus, telling),
    });
  };
}
