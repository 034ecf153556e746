import * as fc from 'fast-check';

/** A dozen lists of whole numbers, the same on every run. */
export function sampleLists(min: number, max: number, longest: number): Promise<number[][]> {
  const lists = fc.array(fc.integer({ min, max }), { minLength: 1, maxLength: longest, size: 'max' });
  return fc.sample(lists, { numRuns: 12 });
}
