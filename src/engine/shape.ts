import { span } from './rich';

export type Cell = readonly [i: number, j: number];

/** The cells that a table has. */
export interface Shape {
  /** A triangle's cells are the ranges i…j. A single row's are [0, j], and go by j alone. */
  kind: 'triangle' | 'rectangle' | 'row';
  /** The first and the last. */
  rows: Cell;
  columns: Cell;
  /** What the code calls the table, its rows, its columns and the indices of its slices. */
  names: readonly [table: string, row: string, column: string, ...further: string[]];
  has(i: number, j: number): boolean;
  /** For a reader's own table, whose keys need not be the numbers of its rows and columns. */
  labels?: {
    row(i: number): string;
    column(j: number): string;
    /** The characters in the longest of each. */
    lengths: Cell;
    indices(cell: Cell): (number | string)[];
    /** The other way round, for a link. */
    cellOf?(indices: readonly string[]): Cell | undefined;
    /** Where several tables are drawn together. Hooks and links then name all but the first. */
    table?(cell: Cell): string;
    /** As the code writes a cell, where that is not by subscripts: solve(2, 9). */
    name?(cell: Cell): string;
  };
  /** The part of the input that a row or a column stands for, such as its letter. */
  items?: { row?(i: number): string | undefined; column?(j: number): string | undefined };
  /** Slices or tables side by side, with an empty column between. */
  groups?: readonly { title: string; columns: Cell }[];
}

export function rectangle(rows: Cell, columns: Cell, names: Shape['names'] = ['dp', 'i', 'j']): Shape {
  const has = (i: number, j: number) => rows[0] <= i && i <= rows[1] && columns[0] <= j && j <= columns[1];
  return { kind: 'rectangle', rows, columns, names, has };
}

/** The ranges within first…last, of up to `longest` items. */
export function triangle(first: number, last: number, longest = Infinity): Shape {
  const has = (i: number, j: number) => first <= i && i <= j && j <= last && j - i < longest;
  return { ...rectangle([first, last], [first, last]), kind: 'triangle', has };
}

export function oneRow(columns: Cell, table = 'dp', column = 'j'): Shape {
  return { ...rectangle([0, 0], columns, [table, '', column]), kind: 'row' };
}

export function numbersFrom(first: number, last: number): number[] {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export function cellsOf({ rows, columns, has }: Shape): Cell[] {
  const across = numbersFrom(...columns);
  return numbersFrom(...rows).flatMap((i) => across.filter((j) => has(i, j)).map((j): Cell => [i, j]));
}

export function isSameCell(a: Cell | undefined, b: Cell): boolean {
  return a?.[0] === b[0] && a[1] === b[1];
}

/** A cell's indices, as links and hooks write them. */
export function indicesOf({ kind, labels }: Shape, cell: Cell): readonly (number | string)[] {
  return labels?.indices(cell) ?? (kind === 'row' ? [cell[1]] : cell);
}

/** A cell as `data-cell` and links have it: 2,9. */
export function hookOf(shape: Shape, cell: Cell): string {
  const table = shape.labels?.table?.(cell) ?? shape.names[0];
  return `${table === shape.names[0] ? '' : `${table}:`}${indicesOf(shape, cell)}`;
}

export const rowHead = ({ labels }: Shape, i: number) => labels?.row(i) ?? String(i);
export const columnHead = ({ labels }: Shape, j: number) => labels?.column(j) ?? String(j);

/** A cell as the code writes it: dp[2][9]. */
export function cellName(shape: Shape, cell: Cell): string {
  return (
    shape.labels?.name?.(cell) ??
    `${shape.labels?.table?.(cell) ?? shape.names[0]}[${indicesOf(shape, cell).join('][')}]`
  );
}

/** The subproblem that a cell stands for: 2…9, or (2, 9) where it is no range. */
export function stateName(shape: Shape, cell: Cell): string {
  if (shape.kind === 'triangle') return span(...cell);
  return `${shape.labels?.table?.(cell) ?? ''}(${indicesOf(shape, cell).join(', ')})`;
}
