import type { Lang } from '@/engine/lang';
import type { Run } from '@/engine/run';
import type { LineScene } from '@/scenes/line';
import { offer, type Option, type Question } from '@/scenes/quiz/question';
import { signed } from '@/scenes/words/arithmetic';
import type { SearchFact } from '../binary-search';
import type { SearchRun } from '../run';
import en from '../words/quiz.en';
import zh from '../words/quiz.zh';

type Words = typeof en;

function midOptions({ left, right, mid }: SearchFact, { slips }: Words): Option[] {
  const unsafe = (left + right) >> 1;
  const wrong: [number, string][] = [
    [unsafe, slips.overflow],
    [Math.ceil((left + right) / 2), slips.roundedUp],
    [Math.floor((right - left) / 2), slips.forgotLeft],
    [Math.floor(right / 2), slips.halfOfRight],
    [mid + 1, slips.pastMiddle],
  ];
  return [{ label: signed(mid) }, ...wrong.map(([value, mistake]) => ({ label: signed(value), mistake }))];
}

function replyOptions({ reply }: SearchFact, { slips }: Words): Option[] {
  const mistakeIn = (given: number) => {
    if (given === reply) return undefined;
    if (given === 0) return slips.notFound;
    return reply === 0 ? slips.missedIt : slips.reversedSign;
  };
  return [-1, 0, 1].map((given) => ({ label: signed(given), mistake: mistakeIn(given) }));
}

function moveOptions({ mid, reply }: SearchFact, { slips }: Words): Option[] {
  const moves = [`right = ${mid - 1}`, `left = ${mid + 1}`] as const;
  if (reply === 0)
    return [{ label: `return ${mid}` }, ...moves.map((label) => ({ label, mistake: slips.searchedOn }))];
  return [
    { label: moves[reply < 0 ? 0 : 1] },
    { label: moves[reply < 0 ? 1 : 0], mistake: slips.wrongHalf },
    { label: `${reply < 0 ? 'right' : 'left'} = ${mid}`, mistake: slips.keptMid },
  ];
}

/** Three questions a round: which number is asked about, what the reply is, and what is done with it. */
export default function* searchQuiz(run: Run, from: number, lang: Lang): Generator<Question, void> {
  const words = { en, zh }[lang];
  for (let step = from - (from % 2); step < run.last; step += 2) {
    const fact = (run as SearchRun).factAt(step + 1);
    const { left, right, mid, reply } = fact;
    yield {
      step,
      prompt: words.whichMid(left, right),
      options: offer(midOptions(fact, words), mid, 3),
      explanation: words.midIs(left, right, mid),
    };
    yield {
      step,
      prompt: words.whichReply(Number(run.answer), mid),
      options: replyOptions(fact, words),
      explanation: words.replyIs(mid, reply),
      reveal: step + 1,
    };
    yield {
      step: step + 1,
      prompt: words.whichMove(mid, signed(reply)),
      options: offer(moveOptions(fact, words), mid + 1),
      explanation: words.moveIs(mid, reply),
      reveal: step + 2,
      // The picture of the reply shades the half that stays.
      scene(scene) {
        const { rounds } = scene as LineScene;
        return { ...scene, rounds: [...rounds.slice(0, -1), { left, right }] };
      },
    };
  }
}
