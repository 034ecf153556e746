import { describe, expect, test } from 'vitest';
import { readQuery, writeQuery } from '@/engine/query';
import { randomOf } from '@/engine/random';
import { readSetup } from '@/engine/setup';
import { judge } from '@/judge/judge';
import { judgeIn, listing } from '@/judge/in-thread.mjs';
import { list, number, text } from '@/judge/parameters';
import { solutionOf } from '@/languages/submission';
import { Runtime } from '@/languages/runtime';
import { scriptInterpreter } from '@/languages/script/interpreter';
import { exercises } from './lesson-exercises.mjs';
import { loadProblem } from './registry';

const runtime = new Runtime(scriptInterpreter);
const run = judgeIn(runtime, 'typescript');

test.each([
  ['guess', [6, 1]],
  ['guess-cost', [1, 16]],
  ['predict-winner', [false, true]],
  ['burst-balloons', [167, 10]],
  ['cut-stick', [16, 22]],
])('the examples of %s have LeetCode’s answers', (problem, answers) => {
  const { examples, answer } = exercises[problem];
  expect(examples.map(answer)).toEqual(answers);
});

// The first seven are LeetCode's. Merging is bounded as Luogu's P1775 is, and the last two are the site's own.
const BOUNDS = {
  guess: ({ n, pick }) => number(1, 2 ** 31 - 1).holds(n) && number(1, n).holds(pick),
  'guess-cost': ({ n }) => number(1, 200).holds(n),
  'predict-winner': ({ nums }) => list([1, 20], [0, 1e7]).holds(nums),
  palindrome: ({ s }) => text([1, 1000]).holds(s),
  'cut-stick': ({ n, cuts }) =>
    number(2, 1e6).holds(n) && list([1, 100], [1, n - 1], { distinct: true }).holds(cuts),
  'burst-balloons': ({ nums }) => list([1, 300], [0, 100]).holds(nums),
  'egg-drop': ({ k, n }) => number(1, 100).holds(k) && number(1, 10_000).holds(n),
  'merge-stones': ({ piles }) => list([1, 300], [0, 1000]).holds(piles),
  'matrix-chain': ({ dims }) => list([2, 101], [1, 100]).holds(dims),
  'optimal-bst': ({ weights }) => list([1, 200], [0, 1e6]).holds(weights),
};

test.each(Object.keys(exercises))('%s is tested, sampled and shrunk within its bounds', (id) => {
  const { cases, allCases = cases, sample, smaller } = exercises[id];
  const random = randomOf(1);
  const samples = [1, 2, 3, 8, 20, 21, 100, 5000].map((size) => sample(random, size));
  const shrunk = samples.slice(0, 6).flatMap((input) => [...smaller(input)]);
  expect([...cases(), ...allCases(), ...samples, ...shrunk].filter((input) => !BOUNDS[id](input))).toEqual(
    [],
  );
});

test.each(Object.entries(exercises))('%s explains each of its mistakes', async (_, { mistakes, words }) => {
  expect(Object.keys((await words('en')).mistakes).sort()).toEqual(Object.keys(mistakes).sort());
});

test.each(Object.keys(exercises))(
  'the lab opens every input that %s is judged on, and agrees on the answer',
  async (id) => {
    const { solver, cases, answer, work, mistakes } = exercises[id];
    const problem = await loadProblem(id, 'en');
    const shown = Object.values(mistakes).flatMap((mistake) => mistake.solver ?? []);
    expect(Object.keys(problem.solvers)).toEqual(expect.arrayContaining(shown));
    const { solve, example } = problem.solvers[solver];
    for (const input of cases()) {
      expect(readSetup(readQuery(writeQuery({ solver, ...input })), id, problem).input).toMatchObject(input);
      if (work(input) < 5000)
        expect((await solve({ ...example, ...input }, { lang: 'en' })).answer).toBe(answer(input));
    }
  },
);

const table = ({ single = 0, guesses = 'let k = i; k <= j; k++', cost = 'Math.max(a, b)' }) => `
  function getMoneyAmount(n) {
    const dp = Array.from({ length: n + 2 }, () => Array(n + 2).fill(0));
    for (let i = n; i >= 1; i--) for (let j = i; j <= n; j++) {
      dp[i][j] = i === j ? ${single} : Infinity;
      if (i < j) for (${guesses}) {
        const [a, b] = [dp[i][k - 1], dp[k + 1][j]];
        dp[i][j] = Math.min(dp[i][j], k + ${cost});
      }
    }
    return dp[1][n];
  }`;
const only = (k) => table({ guesses: `const k of [${k}]` });

const search = ({ mid = 'Math.floor((l + r) / 2)', lower = -1, loop = 'l <= r', end = 'return -1' }) => `
  function guessNumber(n) {
    for (let l = 1, r = n; ${loop}; ) {
      const m = ${mid}, reply = guess(m);
      if (reply === 0) return m;
      if (reply === ${lower}) r = m - 1; else l = m + 1;
    }
    ${end}
  }`;

const burst = (choose) => `
  function maxCoins(nums) {
    const gain = (k) => (nums[k - 1] ?? 1) * nums[k] * (nums[k + 1] ?? 1);
    let coins = 0;
    while (nums.length) { const k = [...nums.keys()].sort(${choose})[0]; coins += gain(k); nums.splice(k, 1); }
    return coins;
  }`;

const cut = ({ order }) => `
  function minCost(n, cuts, from = 0, to = n) {
    if (cuts.length > 8) throw new Error('too slow for a test');
    const inside = cuts.filter((x) => from < x && x < to);
    const costs = ${order}.map((x) => {
      const [a, b] = [minCost(n, inside, from, x), minCost(n, inside, x, to)];
      return to - from + a + b;
    });
    return inside.length ? Math.min(...costs) : 0;
  }`;

describe('a known mistake is named, at the smallest input that shows it', () => {
  test.each([
    ['guess-cost', 'halving', { n: 4 }, only('(i + j) >> 1')],
    ['guess-cost', 'halving', { n: 2 }, only('(i + j + 1) >> 1')],
    ['guess-cost', 'sum-for-max', { n: 6 }, table({ cost: 'a + b' })],
    ['guess-cost', 'paying-when-right', { n: 1 }, table({ single: 'i' })],
    ['guess-cost', 'paying-when-right', { n: 1 }, table({ single: 'i', guesses: 'let k = i; k < j; k++' })],
    ['guess-cost', 'n-minus-3', { n: 20 }, only('j - i < 3 ? j - 1 : j - 3')],
    ['guess-cost', 'knuth', { n: 6 }, listing('guess-cost', 'knuth', 'typescript')],
    ['guess', 'reversed-sign', { n: 2, pick: 2 }, search({ lower: 1 })],
    ['guess', 'reversed-sign', { n: 2, pick: 2 }, search({ lower: 1, end: '' })],
    [
      'guess',
      'reversed-sign',
      { n: 2, pick: 1 },
      search({ lower: 1, mid: 'Math.ceil((l + r) / 2)', loop: '' }),
    ],
    ['guess', 'stuck', { n: 2, pick: 2 }, search({}).replace('l = m + 1', 'l = m')],
    ['guess', 'overflow', { n: 2126753390, pick: 1702766719 }, search({ mid: '(l + r) >> 1' })],
    ['guess', 'stuck', { n: 2, pick: 2 }, search({ mid: '(l + r) >> 1' }).replace('l = m + 1', 'l = m')],
    [
      'predict-winner',
      'larger-end',
      { nums: [0, 1, 0, 0] },
      `function PredictTheWinner(nums) {
         let lead = 0;
         for (let sign = 1; nums.length; sign = -sign) lead += sign * (nums[0] >= nums.at(-1) ? nums.shift() : nums.pop());
         return lead >= 0;
       }`,
    ],
    ['predict-winner', 'always-wins', { nums: [0, 1, 0] }, 'var predictTheWinner = () => true'],
    [
      'predict-winner',
      'alternate-places',
      { nums: { length: 5 } },
      'var predictTheWinner = (a) => a.length % 2 < 1 || a.reduce((lead, x) => x - lead, 0) >= 0',
    ],
    [
      'predict-winner',
      'parity-and-greedy',
      { nums: { length: 5 } },
      `function predictTheWinner(a, lead = 0) {
         if (a.length % 2 === 0) return true;
         for (let sign = 1; a.length; sign = -sign) lead += sign * (a[0] > a.at(-1) ? a.shift() : a.pop());
         return lead >= 0;
       }`,
    ],
    ['burst-balloons', 'smallest-first', { nums: [1, 1, 2] }, burst('(a, b) => nums[a] - nums[b]')],
    ['burst-balloons', 'richest-first', { nums: [1, 0] }, burst('(a, b) => gain(b) - gain(a)')],
    ['cut-stick', 'given-order', { n: 4, cuts: [1, 2] }, cut({ order: 'inside.slice(0, 1)' })],
    [
      'cut-stick',
      'middle-first',
      { cuts: { length: 3 } },
      cut({
        order:
          'inside.sort((x, y) => Math.abs(2 * x - from - to) - Math.abs(2 * y - from - to) || x - y).slice(0, 1)',
      }),
    ],
  ])('%s: %s at %j', async (problem, mistake, input, code) => {
    expect(await run(code, { problem })).toMatchObject({ mistakes: [mistake], failure: { input } });
  });

  test.each([
    ['rows from the top', listing('guess-cost', 'row-down', 'typescript'), ['row-down']],
    ['min for max', table({ cost: 'Math.min(a, b)' }), []],
  ])('of two with the same answers, only the one that the code makes: %s', async (_, code, mistakes) => {
    expect(await run(code)).toMatchObject({ mistakes, failure: { input: { n: 3 }, actual: 1 } });
  });

  test('a wrong answer that is like none of them is given no name', async () => {
    const report = await run(table({ cost: 'Math.max(a, b) + (n === 6 && j - i === 5)' }));
    expect(report).toMatchObject({ verdict: 'wrong', mistakes: [], failure: { input: { n: 6 }, actual: 9 } });
  });
});

test('scanning for the secret makes too many calls', async () => {
  const report = await run('var guessNumber = (n) => { while (guess(n)) n--; return n }', {
    problem: 'guess',
  });
  expect(report).toMatchObject({ verdict: 'timeout', mistakes: [], failure: { input: { n: 1e6, pick: 1 } } });
});

test('the full run finds a fault that the spread steps over', async () => {
  const code = `${listing('guess-cost', 'deque', 'typescript')}
    const right = getMoneyAmount;
    getMoneyAmount = (n) => right(n) + (n === 77 ? 1 : 0);`;
  expect((await run(code)).verdict).toBe('pass');
  const exercise = exercises['guess-cost'];
  const submission = { problem: 'guess-cost', exercise, language: 'typescript', code };
  const { failure } = await judge(solutionOf(submission), {
    cases: exercise.allCases(),
    open: async () => runtime,
  });
  expect(failure.input).toEqual({ n: 77 });
});
