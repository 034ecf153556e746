import type { Field, Input } from './input';
import type { Bilingual, Lang } from './lang';
import type { Run } from './run';
import type { Job } from './trace';

/** What a solver is given besides its input. */
export interface Context extends Job {
  lang: Lang;
}

export type Solve<I> = (input: I, context: Context) => Promise<Run>;

export interface Solver<I> {
  name: Bilingual;
  /** The inputs it takes, with its own limits. */
  fields: readonly Field[];
  /** The input shown when none is asked for. */
  example: I;
  /** The views that its frames can fill, in the order they are laid out. */
  views: readonly string[];
  /** Further views that it can fill, shown only when a lesson or a link names them. */
  extraViews?: readonly string[];
  /** Set on a solver that is wrong on purpose, or wrong for some inputs: the warning shown with it. */
  warning?(input: I): Bilingual | undefined;
  /** The listing to show, when it is not the one named after the solver. */
  listing?(input: I): string | undefined;
  /** A remark under the listing named after the solver, where that does not quite fit the input. */
  codeNote?(input: I): Bilingual | undefined;
  /** Solvers are fetched one by one, so that a lesson loads only those it shows. */
  load(): Promise<Solve<I>>;
}

/** The default export of `src/problems/<id>/problem.ts`. */
export interface Problem<I = Input> {
  name: Bilingual;
  leetcode: { number: number; slug: string };
  /** The first is the default. */
  solvers: Readonly<Record<string, Solver<I>>>;
  /** The figure's tools that it supplies from its `activities` folder, each with the view that it works on. */
  tools?: { quiz?: string; build?: string };
  /**
   * Completes an input. `given` holds the fields that were just set, each within its own bounds, and
   * `previous` is the input they change, or the solver's example if they start `afresh`. Refuses fields that
   * disagree.
   */
  settle(given: Partial<I>, previous: I, afresh: boolean): I;
}
