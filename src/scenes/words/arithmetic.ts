// What reads the same in both languages.
import type { Candidate, Recurrence } from '@/engine/interval/recurrence';
import { guess, higher, lower } from '@/engine/rich';
import type { Cell } from '@/engine/run';

export function nameOf([i, j]: Cell): string {
  return `dp[${i}][${j}]`;
}

export function signed(value: number): string {
  return String(value).replace('-', '−');
}

/** The sum behind a choice's value, such as 6 + max(6, 8). */
export function working({ price, left, right }: Candidate, { combine }: Recurrence): string {
  if (combine === 'max') return `${guess(price)} + max(${lower(left)}, ${higher(right)})`;
  if (combine === 'sum') return `${guess(price)} + ${lower(left)} + ${higher(right)}`;
  // Taking an end leaves one side empty.
  const rest = left + right;
  return `${guess(price)} − ${rest < 0 ? `(${signed(rest)})` : rest}`;
}
