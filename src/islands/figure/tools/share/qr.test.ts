import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { LONGEST_LINK, qrMark } from './qr';

test('qrMark gives up exactly where a link stops fitting', () => {
  const link = 'https://example.org/?nums='.padEnd(LONGEST_LINK, '1,');
  expect(qrMark(link, '').attributes.viewBox).toBe('0 0 185 185');
  expect(qrMark(`${link}1`, '')).toBeUndefined();
  expect(() => encode(`${link}1`)).toThrow();
});
