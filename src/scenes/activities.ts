// What a problem offers the reader to do. Each is the default export of `src/problems/<id>/activities/<name>.ts`.
import type { Field } from '@/engine/input';
import type { Lang } from '@/engine/lang';
import type { Cell } from '@/engine/run';
import type { TreeScene } from './tree';

/** A game so far. Without a secret, an opponent chooses the replies. */
export interface Match {
  n: number;
  secret?: number;
  guesses: readonly number[];
  /** The reader has asked for the best next guess. */
  hinted?: boolean;
}

export type Reply = 'lower' | 'higher' | 'right';

export interface MatchScene {
  /** The numbers still possible. Undefined once the secret is found. */
  open?: Cell;
  turns: { range: Cell; k: number; reply: Reply; paid: string; review?: string }[];
  hints: number[];
  bill: string;
  sentence: string;
}

export interface Comparison {
  trees: TreeScene[];
  sentence: string;
}

export interface Activities {
  game: { field: Field; tell(match: Match, lang: Lang): MatchScene };
  /** Two strategies for the same n, with the games for one secret if it is given. */
  compare: { field: Field; tell(n: number, lang: Lang, secret?: number): Comparison };
}
