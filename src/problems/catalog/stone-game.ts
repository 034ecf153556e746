import { list } from '@/judge/parameters';
import { sum } from '@/judge/samples';
import { entry } from '../entry/entry';
import { greedily, without } from '../entry/greedy';

export default entry({
  number: 877,
  group: 'warm-up',
  order: 1,
  lesson: 'predict-the-winner',
  call: 'stoneGame',
  parameters: { piles: list([2, 500], [1, 500]) },
  recurrence: `
    n = len(piles)
    dp[i][i] = piles[i]
    dp[i][j] = max(piles[i] - dp[i+1][j], piles[j] - dp[i][j-1])
    answer = dp[0][n-1] > 0
  `,
  examples: [
    [{ piles: [5, 3, 4, 5] }, true],
    [{ piles: [3, 7, 2, 3] }, true],
  ],
  work: ({ piles }) => piles.length ** 2 / 2,
  sample: {
    draw: (random) => ({
      piles: [...random.ints(5, 1, 4).map((half) => 2 * half), random.pick([1, 3, 5, 7, 9])],
    }),
    // The first player would lose if both took the larger end.
    isWorthDoing: ({ piles }) =>
      greedily('duel', piles, (row) =>
        row.length > 0 ? [0, row.length - 1].map((at) => [row[at]!, without(row, at)]) : [],
      ) < 0,
  },
  allows: ({ piles }) => piles.length % 2 === 0 && sum(piles) % 2 === 1,
  draw: (random, size) => ({
    piles: random.ints(Math.min(500, size + (size % 2 || 0)), 1, size > 20 ? 500 : 9),
  }),
  en: {
    title: 'Stone Game',
    statement:
      'Two players take turns to take the pile at either end of a row. Does the first player get more stones?',
    condition: 'The number of piles is even, and their total is odd.',
    hints: [
      '`dp[i][j]` is the lead of the player about to move on i…j.',
      'Take either end: the larger of `piles[i] - dp[i+1][j]` and `piles[j] - dp[i][j-1]`.',
      '`dp[i][i] = piles[i]`. Return whether `dp[0][n-1] > 0`. Then work out why that is always true.',
    ],
  },
  zh: {
    title: '石子游戏',
    statement: '两人轮流从一排石子堆的任意一端取走一整堆。先手能不能拿得更多？',
    condition: '堆数是偶数，石子总数是奇数。',
    hints: [
      '`dp[i][j]` 是在 i…j 里先取的人能领先多少。',
      '取左端或右端：`piles[i] - dp[i+1][j]` 和 `piles[j] - dp[i][j-1]` 中取较大的。',
      '`dp[i][i] = piles[i]`，返回 `dp[0][n-1] > 0`。再想一想，它为什么总是成立。',
    ],
  },
});
