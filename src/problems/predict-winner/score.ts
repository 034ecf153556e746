import { guess, higher, lower, strong } from '@/engine/rich';
import type { Move } from '@/scenes/items';
import { signed } from '@/scenes/words/arithmetic';

/** The two players' totals, when these numbers were taken in turn. */
export function scoresOf(taken: readonly { item: number }[]): [first: number, second: number] {
  const totalOf = (player: number) =>
    taken.reduce((sum, { item }, turn) => (turn % 2 === player ? sum + item : sum), 0);
  return [totalOf(0), totalOf(1)];
}

/** The cell that a move leaves to the other player, in the colour it has in the table. */
export function rest({ i, j, k }: Move): string {
  return k === i ? higher(`dp[${i + 1}][${j}]`) : lower(`dp[${i}][${j - 1}]`);
}

/** A move's sum, such as 4 − (−3) = 7. */
export function difference({ i, k, item, left, right, value }: Move): string {
  const reply = left + right;
  const taken = (k === i ? higher : lower)(reply < 0 ? `(${signed(reply)})` : reply);
  return `${guess(item)} − ${taken} = ${strong(signed(value))}`;
}
