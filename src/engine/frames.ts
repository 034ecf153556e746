import type { Cell, Shape } from './shape';
import type { Job } from './trace';

/** What the reader is looking at, besides the step. */
export interface Focus {
  cell?: Cell;
  /** A number on the tree's number line. Links call it `secret`. */
  item?: number;
  /** How many moves of the best plan have been acted out. */
  move?: number;
  /** The answer is traced back to the base cases. */
  traced?: boolean;
}

/** One step, as it is shown. It depends only on the solver, the input, the step and the focus. */
export interface Frame {
  /** One sentence, with the tones of `rich.ts`. */
  sentence: string;
  /** Stands in for a sentence that describes the table, while the table is out of sight. */
  withoutTable?: string;
  /** The current cell's formula, with its names and then its numbers, in a run that `hasFormulas`. */
  formula?: string;
  /** For a selected cell: the cells that its value came from, as `data-cell` has them. */
  from?: readonly string[];
  /** While the answer is traced: the cells that it came from, its own first. */
  path?: readonly string[];
  /** And the part of its sentence that tells what was chosen on the way. */
  decisions?: string;
  /** The anchor of the current line in the listing. */
  anchor: string;
  /** The line of the recurrence, or of the reader's program, that gives the current cell its value. From 1. */
  line?: number;
  /** Offsets into the same text: that line's whole rule, and the cells that it reads. */
  places?: readonly { from: number; to: number; tone: 'rule' | 'lower' | 'higher' | 'inner' | 'wrong' }[];
  variables: Readonly<Record<string, number | string>>;
  /** By view: what to draw. Each is worked out only if its view is on screen. */
  scenes: Readonly<Record<string, () => Scene>>;
}

/** What a problem hands to a view: plain facts, no geometry. Each view's own type is in its `scene.ts`. */
export interface Scene {
  title: string;
}

/** A size of step that the reader can choose, such as a choice, a cell or a diagonal. */
export interface StepSize {
  name: string;
  /** The steps to stop at, rising, from 0 to the last. Left out, every step is a stop. */
  stops?: ArrayLike<number>;
}

export interface Verdict {
  /** Why the answer is wrong, in terms of what the reader did. A right answer has none. */
  mistake?: string;
}

export interface Option extends Verdict {
  label: string;
}

export interface Question {
  /** The step at which the figure waits. */
  step: number;
  prompt: string;
  options: Option[];
  /** The right answer and its reason, told after any answer. */
  explanation: string;
  /** The step that shows the answer in every view. Left out where that would give away the next one. */
  reveal?: number;
  /** The picture that the question is about, until `reveal` takes over. */
  scene?(answered: boolean, tapped: readonly Cell[]): Scene;
  /** Judges the cells tapped so far. Undefined while more are needed. */
  judge?(tapped: readonly Cell[]): Verdict | undefined;
}

/** A table that the reader fills, in any order. */
export interface Filling {
  /** The cells written so far, and how many there are to write. */
  count(): number;
  total: number;
  /** Writes the cell, unless it reads one that is still empty. */
  write(cell: Cell): void;
  undo(): void;
  /** The table with the reader on a cell. `chosen` says that they have just asked to write it. */
  tell(cell?: Cell, chosen?: boolean): { sentence: string; scene: Scene };
}

/** What the reader has written on a game tree. A node goes by its place in preorder, so the root is 0. */
export interface Marking {
  values: Readonly<Record<number, string>>;
  cuts: readonly number[];
}

interface Told {
  sentence: string;
  scene: Scene;
}

/** A game tree that the reader searches. */
export interface Pruning {
  /** For a worksheet: the tree before the search and after it, and what to say with each. */
  blank: Scene;
  key: Scene;
  task: string;
  keyNote: string;
  leaves: number;
  /** A value as a marking keeps it. Throws `Refused`. */
  read(typed: string): string;
  /** The first node to finish that has neither a value nor a cut. */
  nextOf(marking: Marking): number | undefined;
  /** `choices` are the values that the node could have. */
  nodeAt(
    marking: Marking,
    node: number,
  ): { label: string; isLeaf: boolean; isCut: boolean; choices: string[] };
  toggleCut(marking: Marking, node: number): Marking;
  tell(marking: Marking, selected?: number): Told;
  /** Follows the search as far as the `node` where the marking first goes wrong or runs out. */
  check(marking: Marking): Told & { verdict: 'right' | 'wrong' | 'unfinished'; node?: number };
}

/** Whether one solver can fill a recurrence's table. */
export interface OrderVerdict {
  solver: string;
  name: string;
  /** Why it cannot, as a sentence, and the step that shows it. */
  fault?: string;
  step?: number;
}

/** A solver's finished work on one input, ready to show any step. */
export interface Run {
  last: number;
  /** The value LeetCode expects. */
  answer: number | boolean | string;
  /** From fine to coarse. The coarsest marks the timeline. */
  stepSizes: readonly StepSize[];
  frameAt(step: number, focus: Focus): Frame;
  /** The anchors that have steps. */
  anchors: readonly string[];
  /** The first step after `step` on the line with this anchor, starting over after the last. */
  nextAt(anchor: string, step: number): number;
  /** Set where only running it shows that the solver is wrong. */
  warning?: string;
  /** For a recurrence that any order may be tried on: the solver that this run is of, and which ones would work. */
  solver?: string;
  orders?(job?: Job): Promise<OrderVerdict[]>;
  /** No picture acts its tries out, so a formula tells each. */
  hasFormulas?: boolean;
  /** A focus may ask for the answer to be traced. */
  isTraceable?: boolean;
  /** Works the trace out, in slices. No frame shows it before that. */
  traceSoon?(): Promise<void>;
  /** The cells that a focus may name. */
  shape?: Shape;
  /** Where the table's own last column gives the answer away: the last that it could have had. */
  mostColumns?: number;
  /** The first and the last item that a focus may name, where those are not the table's columns. */
  items?: Cell;
  /** How many moves the best plan has, for runs that can act it out at their last step. */
  movesOf?(cell?: Cell): number;
  /** Quiz me: the view that it asks about, and the questions from any step on. */
  quiz?: { view: string; load(): Promise<(step: number) => Iterator<Question, void>> };
  /** Fill it yourself: each call of the function loaded gives an empty table. */
  fill?: { view: string; load(): Promise<() => Filling> };
  /** Prune it yourself. */
  prune?: { view: string; load(): Promise<Pruning> };
}

/** The parts of a run that come straight from its trace. */
export function runOf(
  trace: Pick<Run, 'last' | 'anchors' | 'nextAt'>,
  rest: Omit<Run, keyof typeof trace>,
): Run {
  return { last: trace.last, anchors: trace.anchors, nextAt: trace.nextAt, ...rest };
}
