import { tried, wrote, type TableSteps } from '@/engine/interval/facts';
import type { Price } from '../game';

/** Minimax as two players who call each other. Each step is one of them returning a value. */
export function gameTree(n: number, price: Price): TableSteps {
  function* guesser(i: number, j: number): TableSteps {
    if (i >= j) return 0;
    let best = Infinity;
    let bestGuess = i;
    for (let k = i; k <= j; k++) {
      const cost = yield* opponent(i, j, k);
      if (cost < best) [best, bestGuess] = [cost, k];
    }
    yield { ...wrote(i, j, bestGuess, best), anchor: 'min' };
    return best;
  }

  function* opponent(i: number, j: number, k: number): TableSteps {
    const cost = price(k) + Math.max(yield* guesser(i, k - 1), yield* guesser(k + 1, j));
    yield tried(i, j, k, cost, 'max');
    return cost;
  }

  return guesser(1, n);
}
