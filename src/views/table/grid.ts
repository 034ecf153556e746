import type { Cell } from '@/engine/run';
import type { TableScene } from '@/scenes/table';
import { clamp } from '../camera';
import type { Point } from '../mark';
import type { Viewport } from '../view';

/** Where the table's cells stand on the screen. */
export interface Grid {
  /** From one cell to the next. */
  pitch: number;
  /** The centre of a column, and of a row. */
  x(j: number): number;
  y(i: number): number;
  cellAt(point: Point): Cell | undefined;
}

const ROOMIEST = 58;

export function gridOf({ first, last }: TableScene, { width, height }: Viewport): Grid {
  const count = last - first + 1;
  // The headers take a little under one cell, and the ghost below the last row hangs into half of another.
  const pitch = Math.min((width - 2) / (count + 0.8), (height - 2) / (count + 1.25), ROOMIEST);
  const header = clamp(pitch * 0.8, 0, 30);
  const left = (width - count * pitch + header) / 2;
  const top = header * 0.9 + Math.max(0, (height - header - (count + 0.5) * pitch) / 3);
  return {
    pitch,
    x: (j) => left + (j - first + 0.5) * pitch,
    y: (i) => top + (i - first + 0.5) * pitch,
    cellAt([x, y]) {
      const i = first + Math.floor((y - top) / pitch);
      const j = first + Math.floor((x - left) / pitch);
      return first <= i && i <= j && j <= last ? [i, j] : undefined;
    },
  };
}
