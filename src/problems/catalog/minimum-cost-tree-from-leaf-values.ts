import { list } from '@/judge/parameters';
import { entry } from '../entry/entry';

/** The tree that takes in one leaf after another. */
const inOrder = (leaves: readonly number[]) =>
  leaves.slice(1).reduce((cost, leaf, at) => cost + leaf * Math.max(...leaves.slice(0, at + 1)), 0);

export default entry({
  number: 1130,
  group: 'practice',
  order: 2,
  lesson: 'merge-stones',
  call: 'mctFromLeafValues',
  parameters: { arr: list([2, 40], [1, 15]) },
  recurrence: `
    n = len(arr)
    largest(i, j) = max(arr[i..j])
    dp[i][i] = 0
    dp[i][j] = min(dp[i][k] + dp[k+1][j] + largest(i, k) * largest(k+1, j) for k in i..j-1)
    answer = dp[0][n-1]
  `,
  examples: [
    [{ arr: [6, 2, 4] }, 32],
    [{ arr: [4, 11] }, 44],
  ],
  opensOn: { arr: [6, 2, 4, 3, 5] },
  work: ({ arr }) => arr.length ** 4 / 12,
  sample: {
    draw: (random) => ({ arr: random.ints(5, 1, 7) }),
    isWorthDoing: ({ arr }, answer) => answer !== inOrder(arr) && answer !== inOrder([...arr].reverse()),
  },
  en: {
    title: 'Cheapest Tree from Leaf Values',
    statement:
      'Build a binary tree whose leaves are the given numbers, in order. Each inner node has two children, and costs the largest leaf on its left times the largest on its right. Find the smallest total.',
    hints: [
      '`dp[i][j]` is the smallest total for a tree over the leaves i…j.',
      'The root splits i…k from k+1…j. Add both subtrees and `max(i…k) * max(k+1…j)`. This price depends on k.',
      'A leaf costs nothing: `dp[i][i] = 0`.',
    ],
  },
  zh: {
    title: '叶值的最小代价生成树',
    statement:
      '以给定的数为叶子，按原来的顺序建一棵二叉树。每个内部节点有两个孩子，花费是左子树最大的叶子乘以右子树最大的叶子。求最小的总花费。',
    hints: [
      '`dp[i][j]` 是用第 i…j 个叶子建树的最小花费。',
      '根把叶子分成 i…k 和 k+1…j。两棵子树的花费相加，再加上 `max(i…k) * max(k+1…j)`，这一项与 k 有关。',
      '叶子本身不花钱，`dp[i][i] = 0`。',
    ],
  },
});
