import { wordsLoader } from '@/engine/lang';
import { answersFrom } from '@/judge/answers';
import { answersLike, type Exercise } from '@/judge/exercise';
import { solveRanges } from '@/judge/ranges';
import { cubicWork, everyList, repeated, sampleLists, smallToLarge } from '@/judge/samples';
import { smallerLists } from '@/judge/smaller';
import { recurrence } from '../recurrence';

type Stick = { n: number; cuts: readonly number[] };

/** The one cut that is tried among i…j. `marks` has the ends of the stick and the cuts between. */
type Choose = (i: number, j: number, marks: number[], cuts: readonly number[]) => number;

function cutting(choose: Choose) {
  return ({ n, cuts }: Stick) => {
    const marks = [0, ...[...cuts].sort((a, b) => a - b), n];
    return solveRanges(cuts.length, (i, j, dp) => {
      const k = choose(i, j, marks, cuts);
      return marks[j + 1]! - marks[i - 1]! + dp(i, k - 1) + dp(k + 1, j);
    });
  };
}

/** `nudge` settles a tie between two cuts equally near the middle. */
function nearestMiddle(nudge: number): Choose {
  return (i, j, marks) => {
    const middle = (marks[i - 1]! + marks[j + 1]!) / 2 + nudge;
    const distances = marks.slice(i, j + 1).map((mark) => Math.abs(mark - middle));
    return i + distances.indexOf(Math.min(...distances));
  };
}

const firstListed: Choose = (i, j, marks, cuts) =>
  marks.indexOf(cuts.find((cut) => cut >= marks[i]! && cut <= marks[j]!)!);

const examples = [
  { n: 7, cuts: [1, 3, 4, 5] },
  { n: 9, cuts: [5, 6, 1, 4, 2] },
];
const edges = [
  { n: 7, cuts: [2, 3, 4] },
  { n: 9, cuts: [3, 4, 5] },
];

const distinct = (cuts: readonly number[]) => new Set(cuts).size === cuts.length;

/** Up to three cuts, in every order, of every stick up to 7 long. */
const short = [2, 3, 4, 5, 6, 7].flatMap((n) =>
  everyList([1, 2, 3, 4, 5, 6].slice(0, n - 1), [1, 2, 3])
    .filter(distinct)
    .map((cuts) => ({ n, cuts })),
);

const lengthFor = (cuts: number) => (cuts < 10 ? cuts * 5 : 1e6);

export default {
  order: 10,
  lesson: 'cut-a-stick',
  solver: 'diagonal',
  signature: { name: 'minCost', parameters: { n: 'int', cuts: 'int[]' }, returns: 'int' },
  examples,
  cases() {
    const lengths = [...repeated([3, 4, 5, 6, 7, 8], 5), 10, 12, 14, 16, 18, 20, 25, 30, 40, 70, 100];
    const sticks = sampleLists({ lengths, largest: (length) => lengthFor(length) - 2 }).map((list) => ({
      n: lengthFor(list.length),
      cuts: [...new Set(list.map((place) => place + 1))],
    }));
    return smallToLarge([...short, ...edges, ...examples, ...sticks], ({ n, cuts }) => [n, ...cuts]);
  },
  *smaller({ n, cuts }) {
    // With the length as the last of the list, the stick shrinks along with its cuts.
    for (const list of smallerLists([...cuts, n], { least: 1, fewest: 2 })) {
      const stick = { n: list.at(-1)!, cuts: list.slice(0, -1) };
      if (distinct(stick.cuts) && Math.max(...stick.cuts) < stick.n) yield stick;
    }
  },
  sample(random, size) {
    const count = Math.min(size, 100);
    const n = random.int(count + 1, 5 * count);
    return { n, cuts: random.distinct(count, 1, n - 1) };
  },
  ...answersFrom(recurrence),
  work: ({ cuts }) => cubicWork(cuts.length),
  mistakes: {
    'middle-first': {
      lesson: 'cut-a-stick',
      fits: answersLike(
        ...[-0.1, 0.1].map((nudge) => cutting(nearestMiddle(nudge))),
        ...[Math.floor, Math.ceil].map((round) => cutting((i, j) => round((i + j) / 2))),
      ),
    },
    'given-order': { lesson: 'cut-a-stick', fits: answersLike(cutting(firstListed)) },
  },
  words: wordsLoader(
    () => import('./words/en'),
    () => import('./words/zh'),
  ),
} satisfies Exercise<Stick>;
