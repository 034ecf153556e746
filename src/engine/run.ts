export type Cell = readonly [i: number, j: number];

/** What the reader is looking at, besides the step. */
export interface Focus {
  cell?: Cell;
  secret?: number;
  /** How many moves of the best plan have been acted out. */
  move?: number;
}

/** One moment. It depends only on the solver, the input, the step and the focus. */
export interface Frame {
  /** One sentence, with the tones of `rich.ts`. */
  sentence: string;
  /** The anchor of the current line in the listing. */
  anchor: string;
  variables: Readonly<Record<string, number | string>>;
  /** By view: what to draw. Each is worked out only if its view is on screen. */
  scenes: Readonly<Record<string, () => Scene>>;
}

/** What a problem hands to a view: plain facts, no geometry. The kinds are in `src/scenes`. */
export interface Scene {
  title: string;
}

/** A size of step that the reader can choose, such as a guess, a cell or a diagonal. */
export interface Grain {
  name: string;
  /** The steps to stop at, rising, from 0 to the last. Left out, every step is a stop. */
  stops?: ArrayLike<number>;
}

/** A solver's finished work on one input, ready to show any step. */
export interface Run {
  last: number;
  /** The value LeetCode expects. */
  answer: number | boolean;
  /** From fine to coarse. The coarsest marks the timeline. */
  grains: readonly Grain[];
  frameAt(step: number, focus: Focus): Frame;
  /** The anchors that have steps. */
  anchors: readonly string[];
  /** The first step after `step` on the line with this anchor, starting over after the last. */
  nextAt(anchor: string, step: number): number;
  /** The numbers that a focus may name, for runs that have cells. */
  range?: Cell;
  /** How many moves the best plan has, for runs that can act it out at their last step. */
  movesOf?(cell?: Cell): number;
}

/** The parts of a run that come straight from its trace. */
export function runOf(
  trace: Pick<Run, 'last' | 'anchors' | 'nextAt'>,
  rest: Omit<Run, keyof typeof trace>,
): Run {
  return { last: trace.last, anchors: trace.anchors, nextAt: trace.nextAt, ...rest };
}
