import type { Recurrence } from '@/engine/interval/recurrence';
import type { Bilingual } from '@/engine/lang';
import type { Frame, Run } from '@/engine/run';
import type { Move } from '../items';

/** How a choice compares with those tried before it. */
export type Standing = 'best' | 'tie' | 'worse';

export interface StoryWords {
  /** The reader's name for one step of the table solver. */
  grain: string;
  tableTitle: string;
  barsTitle(range: string): string;
  treeTitle(range: string): string;
  treeCaption: string;
  pictureTitle(range: string): string;
  /** What a move is worth, in a few characters, for the picture. */
  worth(move: Move): string;
  /** The totals after these moves, for the picture. */
  tally(played: readonly Move[]): string[];
  start(goal: string): string;
  base(move: Move): string;
  tried(move: Move, standing: Standing, best: number): string;
  /** A written cell. `ties` counts the other choices that are as good. */
  wrote(move: Move, ties: number): string;
  answer(move: Move): string;
  /** Before the first move of a plan, which starts from the choice `root`. */
  ready(root: Move): string;
  /** After the last of `played`. */
  moved(played: readonly Move[], finished: boolean): string;
}

/** An interval problem over a row of items. From this, the figure can tell any solver's work on it. */
export interface Story {
  rule: Recurrence;
  /** By the table's index. */
  items: readonly number[];
  /** The view that draws the items. */
  picture: string;
  /** Whether the choice on a range is made before the moves on its two sides, or after them. */
  choiceComes: 'first' | 'last';
  words: Bilingual<StoryWords>;
  /** The listing's variables while a choice is tried. */
  variables(move: Move): Frame['variables'];
  /** What LeetCode expects, where that is not the value of the whole range. */
  answerOf?(value: number): Run['answer'];
}
