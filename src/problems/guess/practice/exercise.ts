import { wordsLoader } from '@/engine/lang';
import { numbersFrom } from '@/engine/shape';
import type { Exercise, Mistake } from '@/judge/exercise';

type Secret = { n: number; pick: number };
type Search = (n: number, guess: (x: number) => number) => void;

const INT_MAX = 2 ** 31 - 1;
// More than any binary search needs, so that a wrong one which never ends is cut short.
const MOST_GUESSES = 40;

const reply = ({ pick }: Secret, x: number) => Math.sign(pick - x);

function binarySearch(middle: (left: number, right: number) => number, sign = 1): Search {
  return (n, guess) => {
    for (let left = 1, right = n, turn = 0; left <= right && turn < MOST_GUESSES; turn++) {
      const mid = middle(left, right);
      const side = sign * guess(mid);
      if (side === 0) return;
      if (side < 0) right = mid - 1;
      else left = mid + 1;
    }
  };
}

function guessesOf(search: Search, secret: Secret): number[] {
  const guesses: number[] = [];
  search(secret.n, (x) => (guesses.push(x), reply(secret, x)));
  return guesses;
}

/** For each new guess after the first: 1 if it went the way the last reply pointed, −1 if the other way. */
function turns(secret: Secret, guesses: number[]): number[] {
  return guesses
    .slice(1)
    .map((x, index) => Math.sign(x - guesses[index]!) * reply(secret, guesses[index]!))
    .filter(Boolean);
}

/**
 * A broken search often returns nothing at all, so it is known by a symptom in its guesses. The reader's code and
 * the wrong search both have to show it on some input, and the wrong search has to fail on the input shown.
 */
function guessesLike(
  searches: Search[],
  symptom: (secret: Secret, guesses: number[]) => boolean,
): Mistake<Secret>['fits'] {
  return ({ shown, trials }) =>
    searches.some(
      (search) =>
        !guessesOf(search, shown.input).includes(shown.input.pick) &&
        trials.some(({ input, calls }) => symptom(input, calls) && symptom(input, guessesOf(search, input))),
    );
}

/** It ends by asking one possible number again and again, though it never went against a reply. */
function isStuck({ input, calls }: { input: Secret; calls: number[] }): boolean {
  const last = calls.at(-1)!;
  const isPossible = Number.isInteger(last) && last >= 1 && last <= input.n && last !== input.pick;
  const repeats = calls.length > MOST_GUESSES && calls.slice(-MOST_GUESSES).every((x) => x === last);
  return isPossible && repeats && turns(input, calls).every((turn) => turn > 0);
}

const everySecret = (most: number) =>
  numbersFrom(1, most).flatMap((n) => numbersFrom(1, n).map((pick) => ({ n, pick })));
const ends = (n: number) => [1, Math.floor(n * 0.37), n].map((pick) => ({ n, pick }));

export default {
  order: 1,
  lesson: 'binary-search',
  solver: 'binary-search',
  signature: {
    name: 'guessNumber',
    parameters: { n: 'int' },
    returns: 'int',
    api: { name: 'guess', secret: 'pick' },
  },
  examples: [
    { n: 10, pick: 6 },
    { n: 2, pick: 1 },
  ],
  cases: () => [
    ...everySecret(10),
    ...[100, 1000, 1e6, 1e9].flatMap(ends),
    { n: 2126753390, pick: 1702766719 },
    ...ends(INT_MAX),
  ],
  // Code that gets as far as a huge range fails there for its size, so nothing small would show it.
  smaller: ({ n }) => (n <= 1000 ? everySecret(Math.min(n - 1, 64)) : []),
  sample(random, size) {
    const n = random.int(1, Math.min(2 ** size, INT_MAX));
    return { n, pick: random.int(1, n) };
  },
  answer: ({ pick }) => pick,
  work: ({ n }) => Math.log2(n),
  enoughCalls: ({ n }) => 32 - Math.clz32(n),
  mistakes: {
    'reversed-sign': {
      lesson: 'binary-search',
      fits: guessesLike(
        [Math.floor, Math.ceil].map((round) => binarySearch((left, right) => round((left + right) / 2), -1)),
        (secret, guesses) => {
          const taken = turns(secret, guesses);
          return taken.length > 1 && taken.every((turn) => turn < 0);
        },
      ),
    },
    stuck: { lesson: 'binary-search', fits: ({ shown }) => isStuck(shown) },
    overflow: {
      lesson: 'binary-search',
      fits: guessesLike([binarySearch((left, right) => (left + right) >> 1)], (_, guesses) =>
        guesses.some((x) => x < 0),
      ),
    },
  },
  words: wordsLoader(
    () => import('./words/en'),
    () => import('./words/zh'),
  ),
} satisfies Exercise<Secret>;
