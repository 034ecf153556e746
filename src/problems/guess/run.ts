import type { Context } from '@/engine/problem';
import { runOf, type Frame, type Run } from '@/engine/run';
import { record } from '@/engine/trace';
import type { BitsScene } from '@/scenes/bits';
import type { LineScene, Round } from '@/scenes/line';
import { binarySearch, type SearchFact } from './binary-search';
import type { Game } from './problem';
import en from './words/search.en';
import zh from './words/search.zh';

type Words = typeof en;

/** A run of the search, which shows what a quiz needs besides its frames. */
export interface SearchRun extends Run {
  factAt(step: number): SearchFact;
}

function roundOf({ left, right, mid, reply }: SearchFact, words: Words): Round {
  const name = reply === 0 ? 'right' : reply < 0 ? 'lower' : 'higher';
  const call = `guess(${mid}) = ${reply}`.replace('-', '−');
  return { left, right, asked: { mid, reply: name, call, ...words.replies[name] } };
}

/** JavaScript's bitwise operators work on signed 32-bit integers, so these overflow just as an `int` does. */
function bitsOf({ left, right }: Round, words: Words): BitsScene {
  const sum = (left + right) | 0;
  const tone = sum < 0 ? 'wrong' : 'plain';
  return {
    title: words.bitsTitle,
    sign: sum < 0 ? { text: words.signSet, tone: 'wrong' } : { text: words.signClear, tone: 'muted' },
    words: [
      { source: 'left', value: left, tone: 'plain' },
      { source: 'right', value: right, tone: 'plain' },
      { source: 'left + right', value: sum, tone },
      { source: '(left + right) >> 1', value: (left + right) >> 1, tone },
      { source: 'left + ((right - left) >> 1)', value: left + ((right - left) >> 1), tone: 'guess' },
    ],
  };
}

function sentenceOf(fact: SearchFact, calls: number, n: number, warns: boolean, words: Words): string {
  const { kind, left, right, mid, reply } = fact;
  if (kind === 'found') return words.found(mid, calls, n, 32 - Math.clz32(n));
  if (kind !== 'ask') return words[kind](mid, right - left + 1);
  return (
    (warns ? words.overflow((left + right) >> 1, mid) : words.middle(left, right, mid)) + words.reply(reply)
  );
}

export default async function solve({ n, pick }: Game, context: Context): Promise<SearchRun> {
  const words = { en, zh }[context.lang];
  const trace = await record(
    binarySearch(n, (mid) => Math.sign(pick - mid)),
    context,
  );
  // A round is two steps: the question, and what is done with the reply.
  const asked: Round[] = [];
  trace.each('ask', (fact) => asked.push(roundOf(fact, words)));
  // An unsafe program goes astray at its first overflow, so only that one is told.
  const firstOverflow = asked.findIndex(({ left, right }) => (left + right) >> 1 < 0);

  function frameAt(step: number): Frame {
    const fact = step > 0 ? trace.at(step) : undefined;
    const { left, right } = fact ?? { left: 1, right: n };
    const calls = Math.ceil(step / 2);
    const rounds = asked.slice(0, calls);
    if (fact?.kind !== 'ask' && fact?.kind !== 'found') rounds.push({ left, right });
    return {
      sentence: fact ? sentenceOf(fact, calls, n, calls - 1 === firstOverflow, words) : words.start(n),
      anchor: fact?.anchor ?? 'init',
      variables: { left, right, ...(fact && { mid: fact.mid, reply: fact.reply }) },
      scenes: {
        line: (): LineScene => ({
          title: words.lineTitle(calls),
          rounds,
          mostRounds: asked.length,
          secret: pick,
        }),
        bits: () => bitsOf({ left, right }, words),
      },
    };
  }

  const [line, round] = words.grains;
  const grains = [{ name: line }, { name: round, stops: [0, ...asked.map((_, index) => 2 * index + 2)] }];
  return { ...runOf(trace, { answer: trace.result, grains, frameAt }), factAt: trace.at };
}
