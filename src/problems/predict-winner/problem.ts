import type { Problem } from '@/engine/problem';
import type { Row } from './story';

export const NUMS = { name: 'nums', min: 0, max: 1e7, items: [1, 20] } as const;

const limits = { fields: [NUMS], example: { nums: [2, 5, 6, 1, 9, 3] } };

export default {
  name: { en: 'Predict the winner', zh: '预测赢家' },
  leetcode: { number: 486, slug: 'predict-the-winner' },
  solvers: {
    diagonal: {
      ...limits,
      name: { en: 'By diagonal', zh: '按对角线' },
      views: ['row', 'table', 'bars', 'tree', 'code'],
      load: async () => (await import('./runs/diagonal')).default,
    },
    memo: {
      ...limits,
      name: { en: 'Recursion with a memo', zh: '记忆化搜索' },
      views: ['row', 'table', 'calls', 'code'],
      extraViews: ['bars', 'tree'],
      load: async () => (await import('./runs/memo')).default,
    },
  },
  settle: (given, previous) => ({ ...previous, ...given }),
} satisfies Problem<Row>;
