import type { ListingCases } from '@/listings/testing/cases';
import { sampleLists } from '@/listings/testing/samples';

const cases = [
  // LeetCode's examples.
  { input: { nums: [3, 1, 5, 8] }, answer: 167 },
  { input: { nums: [1, 5] }, answer: 10 },
  // A lone balloon has only the padding beside it.
  { input: { nums: [7] }, answer: 7 },
  ...[...(await sampleLists(0, 3, 8)), ...(await sampleLists(0, 100, 20))].map((nums) => ({
    input: { nums },
  })),
];

export default { method: 'maxCoins', parameters: ['nums'], casesFor: () => cases } satisfies ListingCases;
