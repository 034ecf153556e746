import type { ListingCases } from '@/listings/testing/cases';
import { sampleLists } from '@/listings/testing/samples';

async function sticksOf(n: number) {
  const lists = await sampleLists(1, n - 1, 15);
  return lists.map((cuts) => ({ input: { n, cuts: [...new Set(cuts)] } }));
}

const cases = [
  // LeetCode's examples.
  { input: { n: 7, cuts: [1, 3, 4, 5] }, answer: 16 },
  { input: { n: 9, cuts: [5, 6, 1, 4, 2] }, answer: 22 },
  // A single cut costs the whole stick.
  { input: { n: 2, cuts: [1] }, answer: 2 },
  ...(await sticksOf(20)),
  ...(await sticksOf(1e6)),
];

export default { method: 'minCost', parameters: ['n', 'cuts'], casesFor: () => cases } satisfies ListingCases;
