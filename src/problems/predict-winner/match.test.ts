import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMatch } from './match';

test('the opponent gives nothing away, and the reader falls short by just what their moves gave away', async () => {
  const row = fc.array(fc.nat(20), { minLength: 1, maxLength: 12 });
  const ends = fc.array(fc.constantFrom('left', 'right'), { minLength: 6, maxLength: 8 });
  await fc.assert(
    fc.property(row, ends, (nums, moves) => {
      const { turns, scores, best, i, j } = playMatch(nums, moves);
      const [yours, theirs] = scores;
      expect(i).toBe(j + 1);
      expect(turns.map(({ index }) => index).sort((a, b) => a - b)).toEqual([...nums.keys()]);
      expect(turns.filter(({ lost }, turn) => lost < 0 || (turn % 2 && lost > 0))).toEqual([]);
      expect(turns.reduce((sum, { lost }) => sum + lost, 0)).toBe(best - (yours - theirs));
    }),
  );
});
