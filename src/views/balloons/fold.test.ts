import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from './fold';

test('fold(last, kept, room) covers every index once, fits the room, and folds only when it must', async () => {
  const cases = fc
    .integer({ min: 2, max: 301 })
    .chain((last) => fc.tuple(fc.constant(last), fc.array(fc.nat(last), { minLength: 2, maxLength: 3 })));
  await fc.assert(
    fc.property(cases, fc.integer({ min: 7, max: 40 }), ([last, kept], room) => {
      const slots = fold(last, kept, room);
      expect(slots.map(([from]) => from)).toEqual([0, ...slots.slice(0, -1).map(([, to]) => to + 1)]);
      expect(slots.at(-1)[1]).toBe(last);
      expect(slots.length).toBe(Math.min(room, last + 1));
      for (const index of kept) expect(slots).toContainEqual([index, index]);
    }),
  );
});
