import { runInNewContext } from 'node:vm';
import { transform } from 'sucrase';
import { expect, test } from 'vitest';
import { readListing } from '@/listings/catalog';

test.each([
  ['brute-force', 32_805],
  ['memo', 421],
])('the %s listing makes %i calls at n = 10', (name, calls) => {
  const counting = readListing('guess-cost', name)
    .typescript.lines.map(({ text, anchors }) => (anchors.includes('call') ? `${text} calls++;` : text))
    .join('\n');
  const { code } = transform(counting, { transforms: ['typescript'] });
  expect(runInNewContext(`${code}; getMoneyAmount(10); calls`, { calls: 0 })).toBe(calls);
});
