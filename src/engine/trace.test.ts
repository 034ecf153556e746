import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { record } from './trace';

function* yielding(facts) {
  yield* facts;
  return 'done';
}

const value = fc.oneof(fc.integer({ min: 0, max: 300 }), fc.integer(), fc.maxSafeInteger());
const fact = fc.oneof(
  value.map((a) => ({ kind: 'one', anchor: 'x', a })),
  fc.tuple(value, value, value).map(([a, b, c]) => ({ kind: 'three', anchor: 'y', a, b, c })),
);

test('record gives back every fact of any generator, and its result', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fact), async (facts) => {
      const trace = await record(yielding(facts));
      expect(facts.map((_, index) => trace.at(index + 1))).toEqual(facts);
      expect([trace.last, trace.result]).toEqual([facts.length, 'done']);
    }),
  );
});

test.each([4095, 4096, 4097, 70_000])('record keeps %i facts whole across its chunks', async (count) => {
  const facts = Array.from({ length: count }, (_, a) => ({
    kind: a % 1000 ? 'try' : 'write',
    anchor: 'x',
    a,
  }));
  const trace = await record(yielding(facts));
  expect(facts.findIndex(({ a }, index) => trace.at(index + 1).a !== a)).toBe(-1);
  const writes = [];
  trace.each('write', ({ a }, step) => writes.push([a, step]));
  expect(writes).toEqual(facts.filter(({ kind }) => kind === 'write').map(({ a }) => [a, a + 1]));
});

test('nextAt finds the next step on a line, and starts over after the last', async () => {
  const trace = await record(yielding([...'abab'].map((anchor) => ({ kind: 'k', anchor }))));
  expect([0, 1, 3, 4].map((step) => trace.nextAt('a', step))).toEqual([1, 3, 1, 1]);
});

test('record stops an endless generator when it is called off', async () => {
  function* endless() {
    for (;;) yield { kind: 'k', anchor: 'a' };
  }
  const job = new AbortController();
  const recording = record(endless(), job);
  job.abort();
  await expect(recording).rejects.toMatchObject({ name: 'AbortError' });
});
