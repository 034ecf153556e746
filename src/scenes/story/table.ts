import type { TableSteps } from '@/engine/interval/facts';
import { sweeps, tableRun } from '@/engine/interval/table-run';
import type { Solve } from '@/engine/problem';
import { record } from '@/engine/trace';
import { withActing } from './acting';
import { sharedWords, storyFrame } from './frame';
import type { Story } from './story';

/** Joins a solver that fills the table by diagonals to its problem's story. */
export function toldByDiagonal<I>(
  storyOf: (input: I) => Story,
  solver: (items: readonly number[]) => TableSteps,
): Solve<I> {
  return async (input, context) => {
    const { lang } = context;
    const story = storyOf(input);
    const trace = await record(solver(story.items), context);
    const run = tableRun(trace, story.rule, {
      answer: story.answerOf?.(trace.result) ?? trace.result,
      sweep: sweeps.diagonal,
      grains: [story.words[lang].grain, sharedWords[lang].cell, sharedWords[lang].diagonal],
      tell: (moment, ledger) => storyFrame(story, moment, ledger, lang, sweeps.diagonal),
    });
    return withActing(run, story, lang);
  };
}
