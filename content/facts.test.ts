// The numbers that lessons 1 to 8 quote, worked out here from the rules of the game.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { diagonal } from '@/problems/guess-cost/solvers/diagonal';
import { rowDown } from '@/problems/guess-cost/solvers/variants';

const range = (i, j) => Array.from({ length: j - i + 1 }, (_, index) => i + index);
const grouped = (value) => value.toLocaleString('en').replace('-', '−');

/** A cost function for a variant of the game. */
function costs({ guesses = range, join = Math.max } = {}) {
  const known = new Map();
  return function cost(i, j) {
    if (i >= j) return 0;
    const key = i * 1000 + j;
    if (!known.has(key)) known.set(key, Math.min(...guesses(i, j).map((k) => k + join(cost(i, k - 1), cost(k + 1, j)))));
    return known.get(key);
  };
}

const dp = costs();
const opening = (i, j, k) => k + Math.max(dp(i, k - 1), dp(k + 1, j));
const bestGuesses = (i, j) => range(i, j).filter((k) => opening(i, j, k) === dp(i, j));
const tries = (n) => [...diagonal(n, (k) => k)].filter(({ kind }) => kind === 'try').length;

function expectQuoted(slug, ...values) {
  for (const lang of ['en', 'zh']) {
    const text = readFileSync(`content/${lang}/${slug}.mdx`, 'utf8');
    for (const value of values) expect(text).toContain(grouped(value));
  }
}

describe('binary-search', () => {
  const mostCalls = (n) => (n === 0 ? 0 : 1 + mostCalls(Math.floor(n / 2)));

  test('counts of calls', () => {
    expect([100, 1000, 1023, 1024, 2e9].map(mostCalls)).toEqual([7, 10, 10, 11, 31]);
  });

  test('the overflow', () => {
    const right = 2126753390;
    const left = ((1 + right) >> 1) + 1;
    expect(left).toBeLessThan(1702766719);
    expectQuoted('binary-search', 2 ** 31 - 1, left + right, (left + right) >> 1);
  });
});

describe('paying-for-guesses', () => {
  test('halving against the best', () => {
    const halving = costs({ guesses: (i, j) => [Math.floor((i + j) / 2)] });
    const sizes = [3, 4, 10, 100, 200];
    expect(sizes.map((n) => halving(1, n))).toEqual([2, 5, 22, 503, 1203]);
    expect(sizes.map((n) => dp(1, n))).toEqual([2, 4, 16, 400, 952]);
  });

  test('the plan for 1…10', () => {
    expect([bestGuesses(1, 10), bestGuesses(1, 6), 7 + dp(1, 6), dp(6, 7)]).toEqual([[7], [3], 15, 6]);
  });
});

describe('minimax', () => {
  test('small ranges', () => {
    expect([dp(3, 4), dp(2, 4), dp(4, 5), dp(1, 3), dp(8, 10), dp(1, 4), dp(1, 2), dp(4, 6)]).toEqual([3, 3, 4, 2, 9, 4, 1, 5]);
    expect([opening(1, 5, 3), dp(1, 5), bestGuesses(1, 5), opening(1, 6, 3)]).toEqual([7, 6, [2, 4], 8]);
  });

  test('a sum first fails at n = 6', () => {
    const summed = costs({ join: (lower, higher) => lower + higher });
    expect(range(1, 6).map((n) => [summed(1, n), dp(1, n)]).filter(([a, b]) => a !== b)).toEqual([[9, 8]]);
  });
});

test('memoization: counts of calls', () => {
  const calls = [1, 1];
  for (const n of range(2, 20)) calls[n] = range(1, n).reduce((sum, k) => sum + calls[k - 1] + calls[n - k], 1);
  expect(calls.slice(2)).toEqual(range(2, 20).map((n) => 5 * 3 ** (n - 2)));
  expect(calls[20]).toBe(1_937_102_445);
  expect([calls[10] * 1.2, calls[10] * 1.2 ** 3].map((count) => Math.round(count / 1000))).toEqual([39, 57]);
  expectQuoted('memoization', calls[5], calls[10], calls[12], tries(10), 2 * tries(10) + 1);
});

test('diagonal-fill: the cell 2…9 and the work', () => {
  expect([dp(3, 9), opening(2, 9, 2), dp(2, 5), dp(7, 9), dp(2, 9), bestGuesses(2, 9)]).toEqual([14, 16, 6, 8, 14, [6]]);
  expectQuoted('diagonal-fill', tries(10), tries(200));
});

test('fill-order: row-down answers 1 for every n from 2', () => {
  for (const n of range(2, 30)) expect([...rowDown(n, (k) => k)].findLast(({ i }) => i === 1).value).toBe(1);
});

describe('shortcuts', () => {
  const everyRange = range(1, 60).flatMap((j) => range(1, j).map((i) => [i, j]));

  test('skipping the ends is safe', () => {
    const inner = costs({ guesses: (i, j) => (j - i < 2 ? [i] : range(i + 1, j - 1)) });
    const notLast = costs({ guesses: (i, j) => range(i, j - 1) });
    expect(everyRange.filter((cell) => inner(...cell) !== dp(...cell) || notLast(...cell) !== dp(...cell))).toEqual([]);
  });

  test('the counterexample 9…20', () => {
    expect([bestGuesses(9, 20), dp(9, 20), opening(9, 20, 14), dp(14, 20), dp(15, 20)]).toEqual([[13], 49, 50, 36, 36]);
  });

  test('n − 3 is a best opening from 4 to 19, and not at 20', () => {
    expect(range(4, 20).filter((n) => !bestGuesses(1, n).includes(n - 3))).toEqual([20]);
    expect([opening(1, 20, 17), dp(1, 20)]).toEqual([51, 49]);
  });

  test('the best guess moves left', () => {
    expect([6, 18, 20].map((n) => bestGuesses(1, n))).toEqual([[3], [15], [13]]);
    expect([opening(1, 6, 4), opening(1, 6, 5), dp(1, 6)]).toEqual([9, 9, 8]);
  });
});

test('quadratic: widening a range never makes it cheaper, and k₀ on 5…14 is 10', () => {
  for (const j of range(2, 60)) {
    expect(range(1, j - 1).filter((i) => dp(i, j) < Math.max(dp(i + 1, j), dp(i, j - 1)))).toEqual([]);
  }
  expect(range(5, 14).findLast((k) => dp(5, k - 1) <= dp(k + 1, 14))).toBe(10);
});
