import type { CallSteps } from '@/engine/interval/call-facts';
import { inspect } from '@/engine/interval/moment';
import { choicesOf } from '@/engine/interval/recurrence';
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
        const { step, fact, done } = visit;
        // Where the value returned is not yet the answer, the story has the last word.
        const ofCall = done && answer !== undefined ? undefined : callSentence(visit, ledger, lang);
        // A call that is answered at once shows its own range in the picture, not its caller's.
        const isAnswered = (fact?.kind === 'base' || fact?.kind === 'reuse') && fact.i <= fact.j;
        const pictured = isAnswered
          ? storyFrame(
              story,
              inspect(ledger, step, [fact.i, fact.j], (range) => choicesOf(story.rule, ...range)),
              ledger,
              lang,
            )
          : frame;
        return {
          sentence: ofCall ?? frame.sentence,
          variables: fact && !('k' in fact) ? { i: fact.i, j: fact.j } : frame.variables,
          scenes: {
            ...scenes,
            [story.picture]: pictured.scenes[story.picture]!,
            table: () => onDemand(frame.scenes.table!() as TableScene, visit),
          },
        };
      },
    });
    return withActing(run, story, lang);
  };
}
