import type { Lookup } from '@/engine/interval/recurrence';
import type { Fact } from '@/engine/trace';
import type { Price } from '../game';

/** The tree gained a node: on i…j, guess k. */
export interface Grow extends Fact {
  kind: 'grow';
  i: number;
  j: number;
  k: number;
}

/** Reads the decision tree off a finished table, in preorder, and returns the cost of its worst path. */
export function* strategy(bestGuess: Lookup, price: Price, i: number, j: number): Generator<Grow, number> {
  if (i > j) return 0;
  if (i === j) {
    yield { kind: 'grow', anchor: 'leaf', i, j, k: i };
    return 0;
  }
  const k = bestGuess(i, j)!;
  yield { kind: 'grow', anchor: 'node', i, j, k };
  const lower = yield* strategy(bestGuess, price, i, k - 1);
  const higher = yield* strategy(bestGuess, price, k + 1, j);
  return price(k) + Math.max(lower, higher);
}
