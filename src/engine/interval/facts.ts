import type { Fact } from '../trace';

interface AboutChoice extends Fact {
  i: number;
  j: number;
  k: number;
  value: number;
}

/** Choice k was tried on i…j, and is worth `value`. */
export interface Try extends AboutChoice {
  kind: 'try';
}

/** `value` was written to the cell i…j, thanks to choice k. */
export interface Write extends AboutChoice {
  kind: 'write';
}

export type TableFact = Try | Write;

/** A table solver: it returns the answer. */
export type TableSteps = Generator<TableFact, number>;

export function tried(i: number, j: number, k: number, value: number, anchor = 'try'): Try {
  return { kind: 'try', anchor, i, j, k, value };
}

export function wrote(i: number, j: number, k: number, value: number): Write {
  return { kind: 'write', anchor: 'write', i, j, k, value };
}

/** A square of zeros with room for indices 0 to n + 1, so that an empty range can be read. */
export function paddedTable(n: number): number[][] {
  return Array.from({ length: n + 2 }, () => new Array<number>(n + 2).fill(0));
}
