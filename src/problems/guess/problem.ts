import { refuse } from '@/engine/input';
import type { Problem } from '@/engine/problem';
import { grouped } from '@/engine/rich';

export type Game = { n: number; pick: number };

const LARGEST = 2 ** 31 - 1;

export default {
  name: { en: 'Guess the number', zh: '猜数字大小' },
  leetcode: { number: 374, slug: 'guess-number-higher-or-lower' },
  solvers: {
    'binary-search': {
      name: { en: 'Binary search', zh: '二分查找' },
      fields: [
        { name: 'n', min: 1, max: LARGEST },
        { name: 'pick', min: 1, max: LARGEST },
      ],
      example: { n: 10, pick: 6 },
      views: ['line', 'bits', 'code'],
      load: async () => (await import('./run')).default,
    },
  },
  tools: { quiz: 'line' },
  settle(given, previous, afresh) {
    const n = given.n ?? previous.n;
    // A link with n alone gets a secret a little past the middle. A secret on screen never changes by itself.
    const pick = given.pick ?? (afresh && previous.pick > n ? Math.ceil(n * 0.6) : previous.pick);
    if (pick > n) {
      refuse({
        en: `pick is ${grouped(pick)}, but n is only ${grouped(n)}. Use a pick from 1 to ${grouped(n)}, or a larger n.`,
        zh: `pick 是 ${grouped(pick)}，n 却只有 ${grouped(n)}。请让 pick 在 1 到 ${grouped(n)} 之间，或者把 n 改大。`,
      });
    }
    return { n, pick };
  },
} satisfies Problem<Game>;
