import type { Lookup } from '@/engine/interval/recurrence';
import { priceOf, type Game } from './game';

/** The `diagonal` solver without its steps: the true table, for when nobody is watching. */
export function plainTable(game: Game): Lookup {
  const { n } = game;
  const price = priceOf(game);
  const width = n + 2;
  const dp = new Int32Array(width * width);
  for (let len = 2; len <= n; len++) {
    for (let i = 1, j = len; j <= n; i++, j++) {
      let best = Infinity;
      for (let k = i; k <= j; k++) {
        best = Math.min(best, price(k) + Math.max(dp[i * width + k - 1]!, dp[(k + 1) * width + j]!));
      }
      dp[i * width + j] = best;
    }
  }
  return (i, j) => dp[i * width + j];
}
