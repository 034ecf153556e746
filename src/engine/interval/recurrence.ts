/**
 * An interval DP. A choice k splits the range i…j into i…k−1 and k+1…j, and an empty range is worth 0.
 * Solvers do their own arithmetic; this describes it, so that a figure can explain any cell.
 */
export interface Recurrence {
  first: number;
  last: number;
  goal: 'min' | 'max';
  /** How the two sides join the price: add the larger, add both, or take both away. */
  combine: 'max' | 'sum' | 'subtract';
  /** The value of a single item, where it is known before any work. */
  base?(i: number): number;
  /** The choices of a range, where they are not all of i…j. */
  choices?(i: number, j: number): readonly number[];
  price(i: number, j: number, k: number): number;
}

/** A range's value, or undefined while it is not known. */
export type Lookup = (i: number, j: number) => number | undefined;

/** One choice, worked out. A side that is not known yet counts as 0, as it does in a fresh table. */
export interface Candidate {
  k: number;
  price: number;
  left: number;
  right: number;
  value: number;
}

export function numbersFrom(i: number, j: number): number[] {
  const numbers = [];
  for (let k = i; k <= j; k++) numbers.push(k);
  return numbers;
}

export function choicesOf(rule: Recurrence, i: number, j: number): readonly number[] {
  return rule.choices?.(i, j) ?? numbersFrom(i, j);
}

export function candidateOf(rule: Recurrence, valueOf: Lookup, i: number, j: number, k: number): Candidate {
  const price = rule.price(i, j, k);
  const left = k > i ? (valueOf(i, k - 1) ?? 0) : 0;
  const right = k < j ? (valueOf(k + 1, j) ?? 0) : 0;
  const sides = rule.combine === 'max' ? Math.max(left, right) : left + right;
  return { k, price, left, right, value: rule.combine === 'subtract' ? price - sides : price + sides };
}

export function isBase(rule: Recurrence, i: number, j: number): boolean {
  return i > j || (i === j && rule.base !== undefined);
}

/** The smallest choice that accounts for the range's value. */
export function smallestBest(rule: Recurrence, valueOf: Lookup, i: number, j: number): number | undefined {
  const value = valueOf(i, j);
  if (value === undefined) return undefined;
  if (i === j) return i;
  return choicesOf(rule, i, j).find((k) => candidateOf(rule, valueOf, i, j, k).value === value);
}
