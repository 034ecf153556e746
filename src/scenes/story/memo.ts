import type { CallSteps } from '@/engine/interval/call-facts';
import { recursionRun } from '@/engine/interval/recursion-run';
import type { Solve } from '@/engine/problem';
import { record } from '@/engine/trace';
import { callSentence, callsScene, callWords, onDemand } from '../calls';
import type { TableScene } from '../table';
import { withActing } from './acting';
import { storyFrame } from './frame';
import type { Story } from './story';

/** Joins a recursive solver with a memo to its problem's story. */
export function toldByMemo<I>(
  storyOf: (input: I) => Story,
  solver: (items: readonly number[]) => CallSteps,
): Solve<I> {
  return async (input, context) => {
    const { lang } = context;
    const story = storyOf(input);
    const trace = await record(solver(story.items), context);
    const answer = story.answerOf?.(trace.result);
    const run = recursionRun(trace, story.rule, {
      answer: answer ?? trace.result,
      grains: callWords[lang].grains,
      tell(visit, moment, ledger, { cell }) {
        const frame = storyFrame(story, moment, ledger, lang);
        const scenes = { ...frame.scenes, calls: () => callsScene(visit, lang) };
        if (cell) return { ...frame, scenes };
        const { fact, done } = visit;
        // Where the value returned is not yet the answer, the story has the last word.
        const ofCall = done && answer !== undefined ? undefined : callSentence(visit, ledger, lang);
        return {
          sentence: ofCall ?? frame.sentence,
          variables: fact && !('k' in fact) ? { i: fact.i, j: fact.j } : frame.variables,
          scenes: { ...scenes, table: () => onDemand(frame.scenes.table!() as TableScene, visit) },
        };
      },
    });
    return withActing(run, story, lang);
  };
}
