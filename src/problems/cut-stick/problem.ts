import { refuse } from '@/engine/input';
import type { Problem } from '@/engine/problem';
import type { Stick } from './story';

const LONGEST = 1e6;

const limits = (most: number) => ({
  fields: [
    { name: 'n', min: 2, max: LONGEST },
    { name: 'cuts', min: 1, max: LONGEST - 1, items: [1, most] as const },
  ],
  example: { n: 7, cuts: [1, 3, 4, 5] },
});

export default {
  name: { en: 'Cut a stick', zh: '切棍子的最小成本' },
  leetcode: { number: 1547, slug: 'minimum-cost-to-cut-a-stick' },
  solvers: {
    diagonal: {
      ...limits(100),
      name: { en: 'By diagonal', zh: '按对角线' },
      views: ['stick', 'table', 'bars', 'tree', 'code'],
      load: async () => (await import('./runs/diagonal')).default,
    },
    memo: {
      ...limits(50),
      name: { en: 'Recursion with a memo', zh: '记忆化搜索' },
      views: ['stick', 'table', 'calls', 'code'],
      extraViews: ['bars', 'tree'],
      load: async () => (await import('./runs/memo')).default,
    },
  },
  settle(given, previous) {
    const { n, cuts } = { ...previous, ...given };
    const outside = cuts.find((cut) => cut >= n);
    if (outside !== undefined) {
      refuse({
        en: `cuts: ${outside} is not inside a stick of length ${n}. Use cuts from 1 to ${n - 1}, or a larger n.`,
        zh: `cuts：${outside} 不在长度为 ${n} 的棍子内部。切点要在 1 到 ${n - 1} 之间，或者把 n 改大。`,
      });
    }
    const repeated = cuts.find((cut, index) => cuts.indexOf(cut) < index);
    if (repeated !== undefined) {
      refuse({
        en: `cuts: ${repeated} appears more than once. Use different cuts from 1 to ${n - 1}.`,
        zh: `cuts：${repeated} 重复了。切点要互不相同，并且在 1 到 ${n - 1} 之间。`,
      });
    }
    return { n, cuts };
  },
} satisfies Problem<Stick>;
