import type { Cell } from '@/engine/run';
import type { TableScene } from '@/scenes/table';
import { aimFrom, clamp } from '../camera';
import { fitDigits, type Point } from '../mark';
import type { Viewport, Zoom } from '../view';

/** Where the table's cells stand on the screen. */
export interface Grid {
  /** From one cell to the next. */
  pitch: number;
  /** The size at which the longest value fits its cell. */
  fontSize: number;
  zoom: Zoom;
  /** Whether the reader is offered the zoom. */
  zoomable: boolean;
  /** The edges at which the headers end and the cells begin. */
  left: number;
  top: number;
  /** The first and last of the rows, and of the columns, that are in sight. */
  rows: Cell;
  columns: Cell;
  /** The centre of a column, and of a row. */
  x(j: number): number;
  y(i: number): number;
  cellAt(point: Point): Cell | undefined;
}

/** A table of more rows is a heat map. */
export const MOST_ROWS = 20;

const ROOMIEST = 58;
const COMFORTABLE_FONT = 11;

export function rowCount({ first, last }: TableScene): number {
  return last - first + 1;
}

/** Numbers keep a margin in their cells, and give it up before they get smaller than 10 pixels. */
function fontSizeOf(digits: number, pitch: number): number {
  const roomy = fitDigits(digits, pitch * (digits > 2 ? 0.78 : 0.66), clamp(pitch * 0.37, 12, 17));
  return Math.max(roomy, fitDigits(digits, pitch * 0.86, 10));
}

export function gridOf(scene: TableScene, viewport: Viewport): Grid {
  const { first, last, current } = scene;
  const { width, height } = viewport;
  const count = rowCount(scene);
  const digits = Math.max(2, String(scene.largest).length);
  const header = clamp(Math.min(width, height) / (count + 1), 22, 37) * 0.8;
  // The pins on a heat map are larger than its cells, and stand out past its sides.
  const margin = count > MOST_ROWS ? 8 : 2;
  const edge = { x: Math.max(header, String(last).length * 7 + 6), y: header * 0.9 + margin - 2 };
  const room = { ...viewport, width: width - edge.x - margin, height: height - edge.y - margin };
  // The ghost below the last row hangs into half of another.
  const content = { width: count, height: count + 0.5 };
  const target: Point | undefined = current && [current[1] - first + 0.5, current[0] - first + 0.5];
  const zoom = aimFrom([edge.x, edge.y], { content, target, closest: Math.max(ROOMIEST, digits * 10) }, room);

  const { k: pitch, x: originX, y: panY } = zoom.camera;
  const originY = panY + Math.max(0, (room.height - content.height * pitch) / 3);
  const fontSize = fontSizeOf(digits, pitch);
  const zoomable = count > MOST_ROWS || fontSize < COMFORTABLE_FONT || pitch > zoom.whole.k;
  // The zoom buttons stand just inside the numbers of the rows, which therefore keep to the edge.
  const left = zoomable ? edge.x : originX;
  const top = Math.max(edge.y, originY);
  const indexAt = (offset: number) => first + Math.floor(offset / pitch);
  return {
    pitch,
    fontSize,
    zoom,
    zoomable,
    left,
    top,
    rows: [indexAt(top - originY), Math.min(last, indexAt(height - originY))],
    columns: [Math.max(first, indexAt(left - originX)), Math.min(last, indexAt(width - originX))],
    x: (j) => originX + (j - first + 0.5) * pitch,
    y: (i) => originY + (i - first + 0.5) * pitch,
    cellAt([x, y]) {
      const i = indexAt(y - originY);
      const j = indexAt(x - originX);
      return x >= left && y >= top && first <= i && i <= j && j <= last ? [i, j] : undefined;
    },
  };
}
