import { candidateOf, choicesOf, type Lookup } from '@/engine/interval/recurrence';
import { priceOf, ruleOf, type Game, type Price } from './game';
import { plainTable } from './plain';

/** The measure for a reader's guesses. */
export interface BestPlay {
  price: Price;
  cost: Lookup;
  /** Every best guess on i…j, rising. */
  guesses(i: number, j: number): number[];
  /** How much guessing k adds to the worst case of i…j, with best play after it. */
  loss(i: number, j: number, k: number): number;
}

export function bestPlay(game: Game): BestPlay {
  const rule = ruleOf(game);
  const cost = plainTable(game);
  const loss = (i: number, j: number, k: number) =>
    i === j ? 0 : candidateOf(rule, cost, i, j, k).value - cost(i, j)!;
  return {
    price: priceOf(game),
    cost,
    guesses: (i, j) => choicesOf(rule, i, j).filter((k) => loss(i, j, k) === 0),
    loss,
  };
}
