// The values that a table's indices take, and which of them become its rows and its columns.
import type { Key } from '../timeline/events';
import { NONE } from '../timeline/pairs';

/** A sparse table that would need more room than this is laid out as one row of the cells that it has. */
const MOST_PLACES = 4_000_000;
const MOST_IN_ROW = 50_000;

/** Whole numbers in a row, or any keys in order. */
export type Axis = { first: number; length: number } | Key[];

export interface Axes {
  axes: Axis[];
  /** Which index gives the rows, if any does, and which the columns. The others pick a slice. */
  row: number;
  column: number;
  /** The one axis has each cell's indices joined. */
  isJoined: boolean;
  /** A table of ranges uses only the cells whose column is at least this far past their row. */
  diagonal?: number;
  /** Where the indices are not the program's own numeric keys: for each place, an event or a call that has them. */
  samples?: Int32Array;
}

export const keyAt = (axis: Axis, rank: number): Key =>
  Array.isArray(axis) ? axis[rank]! : axis.first + rank;

function inOrder(a: Key, b: Key): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1;
  return `${a}`.length - `${b}`.length || (a < b ? -1 : Number(a > b));
}

export function rankIn(axis: Axis, key: Key): number {
  if (!Array.isArray(axis)) {
    const rank = typeof key === 'number' ? key - axis.first : NONE;
    return Number.isInteger(rank) && rank >= 0 && rank < axis.length ? rank : NONE;
  }
  for (let [low, high] = [0, axis.length]; low < high;) {
    const middle = (low + high) >> 1;
    const order = inOrder(axis[middle]!, key);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return NONE;
}

/** With the gaps between the values, if those are few. */
function axisOf(values: Set<Key>): Axis {
  let [first, last] = [Infinity, -Infinity];
  for (const value of values) {
    const number = Number.isInteger(value) ? (value as number) : NaN;
    [first, last] = [Math.min(first, number), Math.max(last, number)];
  }
  return last - first <= Math.max(30, 3 * values.size)
    ? { first, length: last - first + 1 }
    : [...values].sort(inOrder);
}

/** Where some indices stand among all of them, counted as the digits of a number are. */
export function placeIn({ axes, isJoined }: Axes, indices: readonly Key[]): number {
  const keys = isJoined ? [indices.join()] : indices;
  if (keys.length !== axes.length) return NONE;
  let place = 0;
  for (let at = 0; at < axes.length; at++) {
    const rank = rankIn(axes[at]!, keys[at]!);
    if (rank === NONE) return NONE;
    place = place * axes[at]!.length + rank;
  }
  return place;
}

/**
 * Gives the indices of each cell that is used, and its sample. The list may be used again for the next cell. For an
 * outline it is enough to give each row's leftmost cell, and one cell of each column.
 */
export type Cells = (visit: (indices: readonly Key[], sample: number) => void, isOutline: boolean) => void;

/** `isDirect` says that the indices are the keys themselves. A list of `length` is drawn whole if most of it is used. */
export function axesOf(cells: Cells, isDirect: () => boolean, length = 0): Axes | undefined {
  const sets: Set<Key>[] = [];
  let isEven = true;
  cells((indices) => {
    if (sets.length === 0) sets.push(...indices.map(() => new Set<Key>()));
    isEven &&= indices.length === sets.length;
    for (let at = 0; isEven && at < sets.length; at++) sets[at]!.add(indices[at]!);
  }, true);
  if (sets.length === 0) return undefined;
  const isWhole = sets.length === 1 && isDirect() && length > 0 && length <= 2 * sets[0]!.size;
  for (let index = 0; isWhole && index < length; index++) sets[0]!.add(index);
  let axes = sets.map(axisOf);
  const sizeOf = () => axes.reduce((size, axis) => size * axis.length, 1);
  const isJoined = !isEven || sizeOf() > MOST_PLACES;
  if (isJoined) {
    const joined = new Set<Key>();
    cells((indices) => void (joined.size < MOST_IN_ROW && joined.add(indices.join())), false);
    axes = [[...joined].sort(inOrder)];
  }
  const longest = [...axes.keys()].sort((a, b) => axes[b]!.length - axes[a]!.length || b - a).slice(0, 2);
  const [column, row = NONE] = longest.sort((a, b) => b - a) as [number, number?];
  const found: Axes = { axes, row, column, isJoined };

  const [height, width] = [axes[row]?.length ?? 1, axes[column]!.length];
  const isSquare = height > 3 && Math.abs(height - width) <= 2;
  const samples = isDirect() && !isJoined ? undefined : new Int32Array(sizeOf()).fill(NONE);
  let diagonal = Infinity;
  if (samples || isSquare) {
    cells((indices, sample) => {
      if (isSquare)
        diagonal = Math.min(
          diagonal,
          rankIn(axes[column]!, indices[column]!) - rankIn(axes[row]!, indices[row]!),
        );
      const place = samples ? placeIn(found, indices) : NONE;
      if (place !== NONE && samples![place] === NONE) samples![place] = sample;
    }, !samples);
  }
  return {
    ...found,
    samples,
    diagonal: isSquare && diagonal >= -2 && height + diagonal > 2 ? diagonal : undefined,
  };
}
