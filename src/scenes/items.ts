import type { Candidate } from '@/engine/interval/recurrence';
import type { Cell, Scene } from '@/engine/run';

/** A choice on the range i…j, with the items around it. */
export interface Move extends Candidate {
  i: number;
  j: number;
  item: number;
  /** The items just outside the range, or 0 where there is none. */
  before: number;
  after: number;
}

/** The thing a problem is about, such as a row of balloons: a range and a choice on it, or a plan under way. */
export interface ItemsScene extends Scene {
  /** By the table's index. There may be one more at each end, outside the table. */
  items: readonly number[];
  range: Cell;
  /** The choice being weighed, or the move just made. */
  move?: Move;
  /** While a plan is acted out: the moves made so far, in order. */
  played?: readonly Move[];
  /** Short texts that the picture places: what `move` is worth, or the totals so far. */
  captions: readonly string[];
}
