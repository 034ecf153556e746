import { numbersFrom } from '@/engine/interval/recurrence';
import type { Lang } from '@/engine/lang';
import type { Fact } from '@/engine/trace';
import type { Chart } from '@/scenes/chart';
import type { Price } from '../game';
import problem from '../problem';
import { bruteForce } from '../solvers/brute-force';
import { deque } from '../solvers/deque';
import { diagonal } from '../solvers/diagonal';
import { memo } from '../solvers/memo';
import { rightHalf } from '../solvers/variants';
import en from '../words/work.en';
import zh from '../words/work.zh';

type Steps = (n: number, price: Price) => Iterable<Fact>;

const SIZES = [...numbersFrom(2, 10), 12, 15, 20, 25, 30, 40, 50, 70, 100, 140, 200];

/** Both languages' pages ask for the same counts. */
const counted = new Map<Steps, number[]>();

/** The guesses that a solver tries at each size, up to the largest that it accepts. */
function triesOf(id: keyof typeof problem.solvers, solver: Steps): number[] {
  const count = (n: number) => {
    let tries = 0;
    for (const { kind } of solver(n, (k) => k)) if (kind === 'try') tries++;
    return tries;
  };
  const largest = problem.solvers[id].fields[0]!.max;
  if (!counted.has(solver)) counted.set(solver, SIZES.filter((n) => n <= largest).map(count));
  return counted.get(solver)!;
}

export default function workChart(lang: Lang): Chart {
  const words = { en, zh }[lang];
  return {
    title: words.title,
    variable: 'n',
    xs: SIZES,
    log: true,
    start: 10,
    series: [
      { name: words.bruteForce, values: triesOf('brute-force', bruteForce), tone: 'muted' },
      { name: words.memo, values: triesOf('memo', memo), stroke: 'dots' },
      { name: words.table, values: triesOf('diagonal', diagonal) },
      { name: words.rightHalf, values: triesOf('right-half', rightHalf), tone: 'wrong', stroke: 'dashed' },
      { name: words.deque, values: triesOf('deque', deque), tone: 'right' },
    ],
  };
}
