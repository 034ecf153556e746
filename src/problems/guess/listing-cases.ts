import type { ListingCases } from '@/listings/testing/cases';

const LARGEST = 2 ** 31 - 1;

const GAMES = [
  // LeetCode's examples.
  [10, 6],
  [1, 1],
  [2, 1],
  // In these, left + right overflows 32 bits.
  [2126753390, 1702766719],
  [LARGEST, LARGEST],
  [LARGEST, 1],
  ...[1, 2, 3, 4, 5, 6, 7].map((pick) => [7, pick] as const),
] as const;

export default {
  method: 'guessNumber',
  parameters: ['n'],
  api: {
    secret: 'pick',
    code: {
      typescript: 'function guess(num: number): number { return Math.sign(pick - num); }',
      python: 'def guess(num): return (pick > num) - (pick < num)',
      java: 'class GuessGame { int guess(int num) { return Integer.compare(Judge.pick, num); } }',
      cpp: 'int guess(int num) { return (pick > num) - (pick < num); }',
    },
  },
  casesFor: () => GAMES.map(([n, pick]) => ({ input: { n, pick }, answer: pick })),
} satisfies ListingCases;
