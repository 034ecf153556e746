// The numbers that lessons 9 to 12 quote, worked out here from the rules of each problem.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deque } from '@/problems/guess-cost/solvers/deque';
import { playMatch } from '@/problems/predict-winner/match';
import { scoresOf } from '@/problems/predict-winner/score';

const list = (length, item) => Array.from({ length }, (_, index) => item(index));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

function quotes(slug) {
  const texts = ['en', 'zh'].map((lang) => readFileSync(`content/${lang}/${slug}.mdx`, 'utf8'));
  return (...phrases) => {
    for (const text of texts) for (const phrase of phrases) expect(text).toContain(phrase);
  };
}

describe('any-prices', () => {
  const expectQuoted = quotes('any-prices');
  const openings = (prices, tried = prices.length) =>
    prices.slice(0, tried).map((price, k) => price + Math.max(cost(prices.slice(0, k)), cost(prices.slice(k + 1))));
  const cost = (prices) => (prices.length < 2 ? 0 : Math.min(...openings(prices)));
  const best = (prices) => [cost(prices), ...openings(prices).flatMap((value, k) => (value === cost(prices) ? k + 1 : []))];

  test('the four price lists', () => {
    expect(best(list(10, (k) => k + 1))).toEqual([16, 7]);
    expect(best(list(10, (k) => 10 - k))).toEqual([16, 4]);
    for (let n = 1; n <= 10; n++) expect(cost(list(n, () => 1))).toBe(Math.floor(Math.log2(n)));
    for (const dear of [12, 1e6]) expect(cost(list(10, (k) => (k === 4 ? dear : 1)))).toBe(3);
    expect([cost([1, 9, 1]), openings([1, 9, 1])[1]]).toEqual([2, 9]);
  });

  test('the shortcuts that break', () => {
    expect([best([6, 4]), openings([6, 4], 1)]).toEqual([[4, 2], [6]]);
    const prices = [9, 8, 6, 4, 5, 9];
    expect(best(prices)).toEqual([12, 4]);
    expect([...deque(6, (k) => prices[k - 1])].at(-1)).toMatchObject({ i: 1, j: 6, k: 3, value: 14 });
  });

  test('a memo that takes 0 for unsolved, on ten free numbers', () => {
    function callsWith(isSolved) {
      const dp = new Map();
      let calls = 0;
      (function solve(i, j) {
        calls++;
        if (i >= j || isSolved(dp.get(`${i} ${j}`))) return 0;
        const costs = list(j - i + 1, (at) => Math.max(solve(i, i + at - 1), solve(i + at + 1, j)));
        return dp.set(`${i} ${j}`, Math.min(...costs)).get(`${i} ${j}`);
      })(1, 10);
      return calls.toLocaleString('en');
    }
    expectQuoted(` ${callsWith(Boolean)} `, ` ${callsWith((value) => value !== undefined)}`);
  });
});

describe('predict-the-winner', () => {
  const ROW = [2, 5, 6, 1, 9, 3];
  const ends = (row) => [row[0] - lead(row.slice(1)), row.at(-1) - lead(row.slice(0, -1))];
  const lead = (row) => (row.length === 0 ? 0 : Math.max(...ends(row)));

  function play(choose) {
    const moves = [];
    for (let match; (match = playMatch(ROW, moves)).i <= match.j;)
      moves.push(choose(ROW.slice(match.i, match.j + 1)) ? 'left' : 'right');
    return playMatch(ROW, moves).turns;
  }

  test('the larger end loses, and the even indices win', () => {
    expect(scoresOf(play((row) => row[0] >= row.at(-1)))).toEqual([11, 15]);
    const turns = play((row) => ends(row)[0] === lead(row));
    expect(scoresOf(turns)).toEqual([17, 9]);
    expect(new Set(turns.filter((_, turn) => turn % 2 === 0).map(({ item }) => item))).toEqual(new Set([2, 6, 9]));
  });

  test('the cells', () => {
    expect([[2, 5], [1, 9, 3], ROW.slice(1), ROW.slice(0, -1), [1, 1]].map(lead)).toEqual([3, -5, -6, 7, 0]);
    expect([ends(ROW), ends([1, 5, 2]), [[5, 2], [1, 5]].map(lead)]).toEqual([[8, -4], [-2, -2], [3, 4]]);
  });

  test('a row of even length is never lost, though one parity need not win by the most', async () => {
    const byParity = (row) => Math.abs(sum(row.map((item, at) => (at % 2 ? -item : item))));
    const pairs = fc.array(fc.tuple(fc.nat(20), fc.nat(20)), { minLength: 1, maxLength: 4 });
    await fc.assert(fc.property(pairs, (row) => lead(row.flat()) >= byParity(row.flat())));
    expect(lead([3, 2, 2, 3, 1, 2])).toBeGreaterThan(byParity([3, 2, 2, 3, 1, 2]));
  });
});

describe('burst-balloons', () => {
  const ROW = [3, 1, 5, 8];
  const coinsFor = (row, item) => (row[row.indexOf(item) - 1] ?? 1) * item * (row[row.indexOf(item) + 1] ?? 1);
  const standing = (order, turn, row) => row.filter((item) => !order.slice(0, turn).includes(item));
  const coins = (order, row = ROW) => order.map((item, turn) => coinsFor(standing(order, turn, row), item));
  const most = (orders) => Math.max(...orders.map((order) => sum(coins(order))));

  test('the best order and the greedy ones', () => {
    expect(ordersOf(ROW).filter((order) => sum(coins(order)) >= 167)).toEqual([[1, 5, 3, 8]]);
    quotes('burst-balloons')(`${coins([1, 5, 3, 8]).join(' + ')} = **167**`);
    const isGreedy = (order) =>
      order.every((item, turn) => {
        const row = standing(order, turn, ROW);
        return row.every((other) => coinsFor(row, other) <= coinsFor(row, item));
      });
    expect([most([[1, 3, 5, 8]]), most(ordersOf(ROW).filter(isGreedy))]).toEqual([78, 96]);
  });

  test('the cells', () => {
    expect([coins([5]), coins([5, 1]), coins([1, 5])]).toEqual([[40], [40, 24], [15, 120]]);
    expect([[3, 1], [8], [3, 1, 5]].map((side) => most(ordersOf(side)))).toEqual([30, 40, 159]);
    expect(most(ordersOf(ROW).filter((order) => order[3] === 5))).toBe(75);
    expect(ordersOf([1, 5]).map((order) => sum(coins(order, [1, 5])))).toEqual([10, 6]);
  });
});

describe('cut-a-stick', () => {
  const expectQuoted = quotes('cut-a-stick');
  const costs = (n, order) =>
    order.map((cut, turn) => {
      const made = [0, n, ...order.slice(0, turn)];
      return Math.min(...made.filter((at) => at > cut)) - Math.max(...made.filter((at) => at < cut));
    });
  const written = (values) => `${values.join(' + ')} = ${sum(values)}`;
  const least = (n, cuts, first) =>
    Math.min(...ordersOf(cuts).flatMap((order) => (first && order[0] !== first ? [] : sum(costs(n, order)))));

  test('the two sticks', () => {
    expectQuoted(written(costs(7, [1, 3, 4, 5])), written(costs(10, [4, 6, 5])));
    expect(costs(7, [3, 1, 5, 4])).toEqual([7, 3, 4, 2]);
    expect([undefined, 1, 3].map((first) => least(7, [1, 3, 4, 5], first))).toEqual([16, 19, 16]);
    expect([undefined, 5].map((first) => least(10, [4, 5, 6], first))).toEqual([18, 20]);
  });

  test('max in place of the sum', () => {
    const cost = (from, to) => {
      const inside = [4, 5, 6].filter((cut) => from < cut && cut < to);
      return inside.length && to - from + Math.min(...inside.map((cut) => Math.max(cost(from, cut), cost(cut, to))));
    };
    expect(cost(0, 10)).toBe(15);
  });

  test('Knuth’s window holds a best cut', async () => {
    const sticks = fc.uniqueArray(fc.integer({ min: 1, max: 29 }), { minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.property(sticks, (cuts) => {
        const at = [0, ...cuts, 30].sort((a, b) => a - b);
        function solve(i, j) {
          if (i > j) return { cost: 0 };
          const [from, to] = i === j ? [i, i] : [solve(i, j - 1).k, solve(i + 1, j).k];
          const tried = list(to - from + 1, (offset) => from + offset).map((k) => ({
            k,
            cost: at[j + 1] - at[i - 1] + solve(i, k - 1).cost + solve(k + 1, j).cost,
          }));
          return tried.sort((a, b) => a.cost - b.cost)[0];
        }
        expect(solve(1, cuts.length).cost).toBe(least(30, cuts));
      }),
      { numRuns: 40 },
    );
  });

  test('merging the piles 3, 2, 2, 3 is cutting a stick of 10 backwards', () => {
    expectQuoted(written(costs(10, [7, 3, 5]).reverse()), costs(10, [5, 3, 7]).reverse().join(' + '));
    expect(least(10, [3, 5, 7])).toBe(20);
  });
});
