import type { Field, Input } from './input';
import type { Lang } from './lang';
import type { Random } from './random';
import type { Run } from './frames';
import type { Job } from './trace';

type Names = Readonly<Record<string, string>>;

/** What a solver is given besides its input. */
export interface Context extends Job {
  lang: Lang;
}

/** A recurrence in the notation, and the input under the names that it uses. */
export interface Stated {
  text: string;
  input: Input;
}

export interface Solver<I> {
  /** The inputs it takes, with its own limits. */
  fields: readonly Field[];
  /** The input shown when none is asked for. */
  example: I;
  /** The views that its frames can fill, in the order they are laid out. */
  views: readonly string[];
  /** Further views that it can fill, shown only when a lesson or a link names them. */
  extraViews?: readonly string[];
  /** Set on a solver that is wrong on purpose, or wrong for some inputs: the warning shown with it. */
  warning?(input: I): string | undefined;
  /** The recurrence that it stands on. */
  recurrence?(input: I): Stated;
  /** The listing to show, when it is not the one named after the solver. False where none computes this very table. */
  listing?(input: I): string | false | undefined;
  /** Set where the problem's own sample would not suit this solver. */
  sample?: Sample<I>;
  /** It imports its own code, so that a lesson loads only the solvers that it shows. */
  solve(input: I, context: Context): Promise<Run>;
}

/**
 * How a seed becomes an exercise: inputs are drawn until one is worth doing. Seeds are a released format, so neither
 * function may change what it gives.
 */
export interface Sample<I = Input> {
  /** An input whose figure fits a phone. The fields that it leaves out stay as in `given`. */
  draw(random: Random, given: I): Partial<I>;
  /** Usually: whether a greedy rule misses the `answer`. Left out, every input is. */
  isWorthDoing?(input: I, answer: Run['answer']): boolean;
  /** What it draws depends on the very fields that it replaces, so a link cannot give the seed in their place. */
  variesGiven?: boolean;
}

/** A problem in one language. The default export of `src/problems/<id>/problem.ts` makes it from its words. */
export interface Problem<I = Input> {
  name: string;
  /** A textbook problem may have none. */
  leetcode?: { number: number; slug: string };
  /** What its listings call the choice, where that is not k. */
  choiceName?: string;
  /** The first is the default. */
  solvers: Readonly<Record<string, Solver<I>>>;
  /** By id: the names of its solvers, of its own views and of its fields that are options, and of those options. */
  names: { solvers: Names; views: Names; options?: Names };
  /** By view: controls that edit its input in the picture, in place of the view's own. */
  controls?: Names;
  /** The view that Build a strategy works on, if `activities/build.ts` supplies that. */
  buildsOn?: string;
  /** For `seed` and Another one. */
  sample?: Sample<I>;
  /**
   * Completes an input. `given` holds the fields that were just set, each within its own bounds, and
   * `previous` is the input they change, or the solver's example if they start `afresh`. Refuses fields that
   * disagree. Left out, the given fields simply replace the previous ones.
   */
  settle?(given: Partial<I>, previous: I, afresh: boolean): I;
}
