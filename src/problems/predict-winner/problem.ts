import type { Problem } from '@/engine/problem';
import type { Row } from './story';

export const NUMS = { name: 'nums', min: 0, max: 1e7, items: [1, 20] } as const;

const limits = { fields: [NUMS], example: { nums: [4, 7, 2, 9, 5, 2] } };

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
  },
  settle: (given, previous) => ({ ...previous, ...given }),
} satisfies Problem<Row>;
