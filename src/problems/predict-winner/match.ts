import { diagonal } from './solvers/diagonal';

export type End = 'left' | 'right';

export interface Turn {
  index: number;
  item: number;
  /** How much of the final lead this move gave away, against the other end. 0 for a best move. */
  lost: number;
}

/** A game in which the reader moves first and the opponent never errs. */
export interface Match {
  /** The reader's moves and the opponent's, in turn. */
  turns: Turn[];
  /** What is left. Empty, with i > j, once the game is over. */
  i: number;
  j: number;
  /** The lead that the reader could have had. */
  best: number;
}

export function playMatch(nums: readonly number[], ends: readonly End[]): Match {
  const written = [...diagonal(nums)].filter(({ kind }) => kind === 'write');
  const cellOf = (from: number, to: number) => written.find(({ i, j }) => i === from && j === to);
  const leadOn = (from: number, to: number) => (from > to ? 0 : (cellOf(from, to)?.value ?? nums[from]!));
  const turns: Turn[] = [];
  let [i, j] = [0, nums.length - 1];

  function take(index: number): void {
    const before = leadOn(i, j);
    if (index === i) i++;
    else j--;
    turns.push({ index, item: nums[index]!, lost: before - (nums[index]! - leadOn(i, j)) });
  }

  for (const end of ends) {
    if (i <= j) take(end === 'left' ? i : j);
    if (i <= j) take(cellOf(i, j)?.k ?? i);
  }
  return { turns, i, j, best: leadOn(0, nums.length - 1) };
}
