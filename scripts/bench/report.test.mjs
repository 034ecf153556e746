import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { percentile, report, withReport } from './report.mjs';

test('a percentile is one of the values, by rank', () => {
  const values = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect([0.5, 0.95, 1].map((share) => percentile(values, share))).toEqual([50, 95, 100]);
  expect(() => percentile([], 0.5)).toThrow('Nothing was measured');
});

test('a new table takes the place of the one in the docs, and marks a missed target', async () => {
  const page = readFileSync(new URL('../../docs/performance.md', import.meta.url), 'utf8');
  const table = await report([{ measure: 'Waiting', target: '≤ 1 s', result: '2 s', met: false }], '1.0');
  const written = withReport(page, table);
  expect(written).toMatch(/\| Waiting +\| ≤ 1 s +\| 2 s +\| \*\*no\*\* \|/);
  expect(written.slice(written.indexOf('## Method'))).toBe(page.slice(page.indexOf('## Method')));
  expect(withReport(written, table)).toBe(written);
});
