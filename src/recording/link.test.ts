import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLUMNS, SITE, TEXT_VALUE } from './format';
import { LONGEST_LINK, MOST_LINKED_EVENTS } from './limits';
import { BadLink, fragmentOf, packed, packedForLink, readFragment } from './link';
import { Recorder } from './recorder';

function recordingOf(...events) {
  const recorder = new Recorder();
  for (const event of events.flat()) recorder.add(...event);
  return {
    problem: 'own',
    language: 'python',
    source: 'dp = [0]\ndp[0] = inf  # 无穷',
    input: '',
    expected: '',
    output: '',
    sites: ['object', 'write'].map((kind) => ({ kind, line: 2, name: 'dp' })),
    texts: ['inf'],
    events: Object.fromEntries(
      Object.entries(COLUMNS).map(([name, Column]) => [name, new Column(recorder.events()[name])]),
    ),
  };
}

const SMALL = recordingOf([
  [0, 1, 1, 0],
  [SITE + TEXT_VALUE, 1, 0, 0],
  [SITE, 1, 0, -2.5],
]);
const writes = (count, valueOf = () => 0) =>
  Array.from({ length: count }, (_, index) => [SITE, 1, 0, valueOf(index)]);

function outcomeOf(fragment, fromFile) {
  try {
    return readFragment(fragment, fromFile).recording;
  } catch (error) {
    if (error instanceof BadLink) return error.reason;
    throw error;
  }
}

test('a link of version 1 opens as it was made', () => {
  const link =
    '#at=2&table=dp&recording=1.eJyrViooyk_KSc1VslLKL89T0lHKScxLL01MTwUKFFSWZOSDxIrzS4uSQSIpBQq2CtEGsTF5KQVACsjJzEtTUFBWeDZ9wfOV24FKM_MKSkuAKoHM1IqC1OSS1BQIL7-0BC5TnFmSWqxkFV2tlJ2ZB5LPT8oCKgXZnpkHtMdIRykvMRdioVKtDlxZeRFQIw5VsTpKJakVJSBjgY5IU4qt5WJgY2GAAUZGRgbc4AMDgz12GaAJBwBiFUi7';
  const { recording, place } = readFragment(link);
  expect([recording, place]).toEqual([
    { ...SMALL, version: 1 },
    { at: 2, table: 'dp' },
  ]);
  // Shared again, it must not claim the events of version 2.
  expect(readFragment(fragmentOf(packed(recording))).recording).toEqual(recording);
});

test('a number that two bytes cannot hold is recorded and linked whole, in any column', () => {
  const rows = [
    ...writes(5000, (index) => -index),
    [SITE, 1, 0, 32_768],
    [SITE, 1, 0.5, 1],
    ...writes(35_000),
    [SITE, 40_000, 0, 2 ** 53],
  ];
  const recorder = new Recorder();
  for (const row of rows) recorder.add(...row);
  const { events } = outcomeOf(fragmentOf(packed({ ...SMALL, events: recorder.events() })));
  expect(Object.values(events).map((column) => `${column}`)).toEqual(
    [0, 1, 2, 3].map((at) => `${rows.map((row) => row[at])}`),
  );
});

test('a link outlasts the folding of mail and a full stop after it', () => {
  const fragment = fragmentOf(packed(SMALL), { at: 3, cell: '0,0', slice: '*,*,1' });
  expect(readFragment(fragment).place).toEqual({ at: 3, cell: '0,0', slice: '*,*,1' });
  expect(outcomeOf(`${fragment.slice(0, 90)}%20${fragment.slice(90)}。`)).toEqual(SMALL);
});

test('a link that is cut or changed anywhere is called damaged, or is no different', async () => {
  const fragment = fragmentOf(packed(SMALL));
  const place = fc.integer({ min: '#recording=1.'.length, max: fragment.length - 1 });
  await fc.assert(
    fc.property(place, fc.constantFrom(...'Aa0_'), (at, letter) => {
      expect(outcomeOf(fragment.slice(0, at))).toBe('damaged');
      expect(['damaged', SMALL]).toContainEqual(
        outcomeOf(fragment.slice(0, at) + letter + fragment.slice(at + 1)),
      );
    }),
  );
});

test('a well-packed link that holds no recording is damaged', () => {
  const wrong = [{ source: 5 }, { texts: [] }, { sites: [] }, { sites: [{}, {}] }, { fault: { kind: 1 } }];
  for (const change of wrong) expect(outcomeOf(fragmentOf(packed({ ...SMALL, ...change })))).toBe('damaged');
  expect(outcomeOf(fragmentOf(`1.${deflateSync('null\n').toString('base64url')}`))).toBe('damaged');
  expect(outcomeOf('#recording=')).toBe('damaged');
  expect(outcomeOf(fragmentOf(packed(SMALL).replace('2', '3')))).toBe('version');
});

test('a recording past either limit gets no link, and opens only from a file', () => {
  for (const long of [
    recordingOf(writes(MOST_LINKED_EVENTS + 1)),
    recordingOf(writes(LONGEST_LINK / 6, Math.sqrt)),
  ]) {
    const fragment = fragmentOf(packed(long));
    expect([packedForLink(long), outcomeOf(fragment)]).toEqual([undefined, 'long']);
    expect(outcomeOf(fragment, true).events.values.at(-1)).toBe(long.events.values.at(-1));
  }
});
