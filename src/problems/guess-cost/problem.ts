import { refuse } from '@/engine/input';
import type { Bilingual } from '@/engine/lang';
import type { Problem, Solver } from '@/engine/problem';
import { pricesFall, type Game } from './game';

const MOST_PRICES = 200;

function limits(largest: number, example = 10): Pick<Solver<Game>, 'fields' | 'example' | 'codeNote'> {
  return {
    fields: [
      { name: 'n', min: 1, max: largest, settledBy: 'prices' },
      { name: 'prices', min: 0, max: 1e6, items: [1, Math.min(largest, MOST_PRICES)], optional: true },
    ],
    example: { n: example },
    codeNote: ({ prices }) =>
      prices && {
        en: 'This code pays k. The figure pays prices[k − 1].',
        zh: '代码里的价格是 k，图中用的是 prices[k − 1]。',
      },
  };
}

const table = { ...limits(200), views: ['table', 'bars', 'tree', 'code'] };

function variant(
  id: keyof typeof import('./runs/variants'),
  name: Bilingual,
  warning?: Bilingual,
): Solver<Game> {
  return { ...table, name, warning: () => warning, load: async () => (await import('./runs/variants'))[id] };
}

export default {
  name: { en: 'Paying for guesses', zh: '猜数字大小 II' },
  leetcode: { number: 375, slug: 'guess-number-higher-or-lower-ii' },
  solvers: {
    diagonal: {
      ...table,
      name: { en: 'By diagonal', zh: '按对角线' },
      listing: ({ prices }) => prices && 'diagonal-prices',
      load: async () => (await import('./runs/diagonal')).default,
    },
    strategy: {
      ...limits(5000),
      name: { en: 'Best strategy', zh: '最优策略' },
      views: ['table', 'tree', 'code'],
      extraViews: ['prices'],
      load: async () => (await import('./runs/strategy')).default,
    },
    'game-tree': {
      ...limits(8, 4),
      name: { en: 'Game tree', zh: '博弈树' },
      views: ['game-tree', 'tree', 'code'],
      load: async () => (await import('./runs/game-tree')).default,
    },
    'brute-force': {
      ...limits(12),
      name: { en: 'Plain recursion', zh: '暴力递归' },
      views: ['calls', 'code'],
      load: async () => (await import('./runs/recursion')).bruteForce,
    },
    memo: {
      ...limits(50),
      name: { en: 'Recursion with a memo', zh: '记忆化搜索' },
      views: ['calls', 'table', 'bars', 'tree', 'code'],
      listing: ({ prices }) => prices && 'memo-prices',
      load: async () => (await import('./runs/recursion')).memo,
    },
    column: variant('column', { en: 'By column', zh: '按列' }),
    'row-up': variant('rowUp', { en: 'Rows, bottom up', zh: '按行，从下往上' }),
    'row-down': variant(
      'rowDown',
      { en: 'Rows, top down (wrong)', zh: '按行，从上往下（错误）' },
      {
        en: 'Wrong on purpose: it reads cells before they are written.',
        zh: '故意写错的解法：它会读还没填的格子。',
      },
    ),
    'right-half': variant(
      'rightHalf',
      { en: 'Right half only (wrong)', zh: '只试右半边（错误）' },
      {
        en: 'Wrong on purpose: the best guess can be in the left half.',
        zh: '故意写错的解法：最优猜法可能在左半边。',
      },
    ),
    knuth: variant(
      'knuth',
      { en: 'Knuth’s window (wrong)', zh: 'Knuth 优化（错误）' },
      {
        en: 'Wrong on purpose: the best guess can be outside the window.',
        zh: '故意写错的解法：最优猜法可能在窗口之外。',
      },
    ),
    deque: {
      ...limits(200, 14),
      name: { en: 'Monotone deque', zh: '单调队列' },
      views: ['table', 'deque', 'bars', 'tree', 'code'],
      warning: (game) =>
        pricesFall(game)
          ? {
              en: 'This method needs prices that never fall. These do, so its answer may be wrong.',
              zh: '这种解法要求价格不下降。这组价格不满足，答案可能是错的。',
            }
          : undefined,
      load: async () => (await import('./runs/deque')).default,
    },
  },
  tools: { build: 'tree' },
  settle(given, previous) {
    const prices = 'prices' in given ? given.prices : previous.prices;
    const n = given.n ?? prices?.length ?? previous.n;
    if (prices && prices.length !== n) {
      refuse({
        en: `n is ${n}, but prices has ${prices.length} items. Give one price for each number, or clear prices.`,
        zh: `n 是 ${n}，prices 却有 ${prices.length} 项。请给每个数各写一个价格，或者清空 prices。`,
      });
    }
    return prices ? { n, prices } : { n };
  },
} satisfies Problem<Game>;
