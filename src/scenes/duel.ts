import type { Field } from '@/engine/input';

export type End = 'left' | 'right';

export interface Turn {
  index: number;
  item: number;
  /** How much of the final lead this move gave away, against the other end. 0 for a best move. */
  lost: number;
}

/** A game of taking ends, in which the reader moves first and the opponent never errs. */
export interface Duel {
  /** The reader's moves and the opponent's, in turn. */
  turns: Turn[];
  scores: [yours: number, theirs: number];
  /** What is left. Empty, with i > j, once the game is over. */
  i: number;
  j: number;
  /** The lead that the reader could have had. */
  best: number;
}

export interface DuelRules {
  field: Field;
  play(row: readonly number[], ends: readonly End[]): Duel;
}
