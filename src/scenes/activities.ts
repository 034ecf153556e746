// What a problem offers the reader to do. Each is the default export of `src/problems/<id>/activities/<name>.ts`.
import type { Field, Input } from '@/engine/input';
import type { Lang } from '@/engine/lang';
import type { Cell, Run } from '@/engine/run';
import type { DuelRules } from './duel';
import type { Question } from './quiz/question';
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

/** A strategy that the reader is building or has been sent. */
export interface Draft {
  /** In the order chosen. */
  guesses: readonly number[];
  /** It came in a link, and the verdict on it is held back. */
  isChallenge?: boolean;
  /** The worst case of the challenge that it answers. */
  toBeat?: number;
}

export interface DraftScene {
  tree: TreeScene;
  sentence: string;
  /** The range to choose for next. Undefined once the tree is whole. */
  open?: Cell;
  worst: number;
}

export interface Builder {
  /** Checks the guesses of a link. Throws `Refused`. */
  read(text: string): number[];
  tell(draft: Draft, lang: Lang, secret?: number): DraftScene;
}

export interface Activities {
  /** The questions about a run, from `step` on. */
  quiz(run: Run, step: number, lang: Lang): Iterator<Question, void>;
  /** Throws `Refused` for an input too large to build by hand. */
  build(input: Input): Builder;
  duel: DuelRules;
  game: { field: Field; tell(match: Match, lang: Lang): MatchScene };
  /** Two strategies for the same n, with the games for one secret if it is given. */
  compare: { field: Field; tell(n: number, lang: Lang, secret?: number): Comparison };
}
