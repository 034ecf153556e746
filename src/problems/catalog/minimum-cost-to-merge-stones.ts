import { list, number } from '@/judge/parameters';
import { entry } from '../entry/entry';
import { merges } from '../entry/greedy';

export default entry({
  number: 1000,
  group: 'hard',
  order: 5,
  lesson: 'finding-the-recurrence',
  call: 'mergeStones',
  parameters: { stones: list([1, 30], [1, 100]), k: number(2, 30) },
  recurrence: `
    n = len(stones)
    total(i, j) = sum(stones[i..j])
    dp[i][i][1] = 0
    dp[i][j][1] = dp[i][j][k] + total(i, j)
    dp[i][j][p] = min(dp[i][m][1] + dp[m+1][j][p-1] for m in i..j-1)
    answer = dp[0][n-1][1] if dp[0][n-1][1] < inf else -1
  `,
  examples: [
    [{ stones: [3, 5, 1, 2, 6], k: 3 }, 25],
    [{ stones: [3, 2, 4, 1], k: 2 }, 20],
    [{ stones: [3, 2, 4, 1], k: 3 }, -1],
  ],
  work: ({ stones, k }) => (Math.min(k, stones.length) * stones.length ** 3) / 6,
  sample: {
    draw: (random) => ({ stones: random.ints(5, 1, 9), k: 3 }),
    // The first of the two merges is the only choice, so no two ways may cost the same.
    isWorthDoing: ({ stones, k }) => new Set(merges(k)(stones).map(([cost]) => cost)).size === 3,
  },
  // Mostly a row that can become one pile.
  draw(random, size) {
    const [k, n] = [random.int(2, size > 20 ? 6 : 4), Math.min(size, 30)];
    return { stones: random.ints(n - (random.int(0, 5) && (n - 1) % (k - 1)), 1, size > 20 ? 100 : 9), k };
  },
  cases: () => [{ stones: Array<number>(30).fill(100), k: 2 }],
  en: {
    title: 'Merging k Piles at a Time',
    statement:
      'Piles of stones stand in a row. A merge joins exactly k neighbouring piles, and costs the stones in them. Return the minimum cost of reaching one pile, or −1 if that cannot be done.',
    hints: [
      'A range need not end as one pile, so add a dimension: `dp[i][j][p]` is the minimum cost of merging i…j into exactly p piles.',
      'For p > 1, choose the part i…m that becomes the first pile: `dp[i][m][1] + dp[m+1][j][p-1]`. One pile comes from k piles and one more merge: `dp[i][j][k] + sum(i…j)`.',
      '`dp[i][i][1] = 0`, and whatever cannot be done costs infinity. Then try to drop p, with m stepping by k − 1.',
    ],
  },
  zh: {
    title: '合并石头的最低成本',
    statement:
      '若干堆石子排成一排，每次必须恰好合并相邻的 k 堆，代价是这 k 堆的石子数之和。求合成一堆的最小代价；合不成就返回 −1。',
    hints: [
      '一个区间未必合成一堆，所以加一维：`dp[i][j][p]` 是把 i…j 恰好合成 p 堆的最小代价。',
      'p > 1 时，枚举合成第一堆的那一段 i…m：`dp[i][m][1] + dp[m+1][j][p-1]`。合成一堆，要先合成 k 堆，再合并一次：`dp[i][j][k] + sum(i…j)`。',
      '`dp[i][i][1] = 0`，做不到的状态记为无穷大。写完再试着去掉 p，让 m 每次加 k − 1。',
    ],
  },
});
