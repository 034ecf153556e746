import type { Problem } from '@/engine/problem';
import type { Balloons } from './story';

const limits = (most: number) => ({
  fields: [{ name: 'nums', min: 0, max: 100, items: [1, most] as const }],
  example: { nums: [3, 1, 5, 8] },
});

export default {
  name: { en: 'Burst balloons', zh: '戳气球' },
  leetcode: { number: 312, slug: 'burst-balloons' },
  solvers: {
    diagonal: {
      ...limits(300),
      name: { en: 'By diagonal', zh: '按对角线' },
      views: ['balloons', 'table', 'bars', 'tree', 'code'],
      load: async () => (await import('./runs/diagonal')).default,
    },
    memo: {
      ...limits(50),
      name: { en: 'Recursion with a memo', zh: '记忆化搜索' },
      views: ['balloons', 'table', 'calls', 'code'],
      extraViews: ['bars', 'tree'],
      load: async () => (await import('./runs/memo')).default,
    },
  },
  settle: (given, previous) => ({ ...previous, ...given }),
} satisfies Problem<Balloons>;
