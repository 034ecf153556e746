import { max } from 'd3-array';
import { cellsOf, numbersFrom, type Cell, type Shape } from '@/engine/shape';
import { cornerOf, type TableScene } from './scene';
import { aimFrom, clamp } from '../camera';
import { isTruth } from '../labels';
import { fitDigits, type Point } from '../mark';
import { slotAt, slotsFrom } from '../scales';
import type { Size, Viewport, Zoom } from '../view';

/** Where the table's cells stand on the screen. */
export interface Grid {
  /** From one cell to the next. */
  pitch: number;
  /** The size at which the longest value fits its cell. */
  fontSize: number;
  /** The characters in that value. */
  digits: number;
  zoom: Zoom;
  /** Whether the reader is offered the zoom. */
  zoomable: boolean;
  /** The edges at which the headers end and the cells begin. */
  left: number;
  top: number;
  /** The top left of a line in the corner, counted from the bottom, and the width that is free there. */
  corner(line: number): { at: Point; room: number };
  /** The first and last of the rows, and of the columns, that are in sight. */
  rows: Cell;
  columns: Cell;
  /** The centre of a column, and of a row. */
  x(j: number): number;
  y(i: number): number;
  cellAt(point: Point): Cell | undefined;
}

/** A table with room for more cells is a heat map. */
const MOST_CELLS = 20 * 20;

const ROOMIEST = 58;
/** How far the ghost of an empty range stands out to the left of the table, in cells. */
const GHOST = 0.74;
const STRIP_PITCH = 26;
/** A traced answer is shown whole while its cells can be this large. */
const SMALLEST_TRACED = 6;
/** In smaller cells, numbers would run into each other. */
const SMALLEST_NUMBERED = 10;
/** With smaller cells, or less than this for each digit, the reader may zoom in. */
const COMFORTABLE = { pitch: 15, digit: 5.2 };

/** A line in the bottom left corner, for the formula or the switch. A triangle leaves room there by itself. */
export const LINE = { width: 190, height: 36 };
const SMALLEST_OVER_LINE = 21;
const SMALLEST_OVER_BLANK = 32;
/** The height of the names over the column heads, and the least for a panel to spare it. */
const PART_NAMES = { height: 14, panel: 270 };

const countOf = ([first, last]: Cell) => last - first + 1;

/** The most characters that a cell grows for. A longer value is shortened. */
const MOST_DIGITS = 10;
/** The same for words and fractions, which mostly read well when shortened. */
const MOST_LETTERS = 5;

export const LONGEST_CORNER = 9;

/** A line of heads: the items along the columns, or the titles of slices. */
export const HEAD_LINE = 18;

/** A truth value has a letter to stand for it where its word has no room. */
const lengthOf = (text?: string) => (isTruth(text) ? 1 : text?.length);

function digitsOf(scene: TableScene): number {
  const { largest, shape, textOf } = scene;
  // Where values are words or fractions, those written so far say how long they are.
  const texts = isLarge(scene) ? undefined : max(cellsOf(shape), (cell) => lengthOf(textOf?.(...cell)));
  return clamp(
    Math.max(String(Math.round(largest)).length, Math.min(texts ?? 0, MOST_LETTERS)),
    2,
    MOST_DIGITS,
  );
}

/** The room that the names of the axes take. */
export const cornerWidthOf = (shape: Shape) => Math.min(cornerOf(shape).length, LONGEST_CORNER) * 7;

/** The room that the items along the rows take. */
export function itemsWidthOf({ items, rows }: Shape): number {
  const longest =
    items?.row && max(numbersFrom(rows[0], Math.min(rows[1], rows[0] + 99)), (i) => items.row!(i)?.length);
  return longest ? longest * 8 + 16 : 0;
}

const comfortablePitch = (digits: number) => Math.max(COMFORTABLE.pitch, digits * COMFORTABLE.digit);

/** The characters in the longest head of a row, and of a column. */
export function headLengths({ rows, columns, labels }: Shape): Cell {
  return labels?.lengths ?? [`${rows[1]}`.length, `${columns[1]}`.length];
}

export function isLarge({ shape }: TableScene): boolean {
  return countOf(shape.rows) * countOf(shape.columns) > MOST_CELLS;
}

/** Numbers keep a margin in their cells, and give it up before they get smaller than 10 pixels. */
function fontSizeOf(digits: number, pitch: number): number {
  const roomy = fitDigits(digits, pitch * (digits > 2 ? 0.78 : 0.66), clamp(pitch * 0.37, 12, 17));
  return Math.max(roomy, fitDigits(digits, pitch * 0.86, 10));
}

/** A long, narrow table would be a thread if it were shown whole, and a crowded one a blur. It starts close up, and follows the work. */
function stripScale(scene: TableScene, digits: number, { width, height }: Size): number | undefined {
  const { shape, path } = scene;
  const readable = Math.max(STRIP_PITCH, digits * 8);
  const fits = [width / countOf(shape.columns), height / (countOf(shape.rows) + 0.5)];
  // The short side is shown whole.
  const pitch = Math.min(readable, Math.max(...fits));
  const whole = Math.min(...fits);
  const isThread = whole < comfortablePitch(digits) && (pitch === readable || pitch > 4 * whole);
  const isCrowded = whole < SMALLEST_NUMBERED && !isLarge(scene);
  return shape.kind !== 'triangle' && (isThread || isCrowded) && !(path && whole >= SMALLEST_TRACED)
    ? pitch
    : undefined;
}

function gridAbove(foot: number, scene: TableScene, digits: number, viewport: Viewport): Grid {
  const { current } = scene;
  const { rows, columns, has } = scene.shape;
  const { width, height } = viewport;
  const header = clamp(Math.min(width / (countOf(columns) + 1), height / (countOf(rows) + 1)), 22, 37) * 0.8;
  // The pins on a heat map are larger than its cells, and stand out past its sides.
  const margin = isLarge(scene) ? 8 : 2;
  const { items, groups } = scene.shape;
  const heads =
    (isLarge(scene) ? header * 0.9 + 6 : Math.max(header * 0.9, 24)) +
    (scene.partNames && height >= PART_NAMES.panel && !isLarge(scene) ? PART_NAMES.height : 0) +
    [items?.column, groups].filter(Boolean).length * HEAD_LINE;
  // The corner names the axes, and m is a wide letter.
  const axes = Math.max(
    scene.shape.kind === 'rectangle' ? 24 : 0,
    isLarge(scene) ? 0 : cornerWidthOf(scene.shape),
  );
  const closest = Math.max(ROOMIEST, digits * 10);
  const ghost = GHOST * Math.min(closest, width / (countOf(columns) + GHOST), height / countOf(rows));
  const edge = {
    x: Math.max(
      ghost,
      Math.max(header, axes, headLengths(scene.shape)[0] * 7 + 6) + itemsWidthOf(scene.shape),
    ),
    y: heads,
  };
  const room = { ...viewport, width: width - edge.x - margin, height: height - edge.y - margin - foot };
  // The ghost below the last row hangs into half of another.
  const content = { width: countOf(columns), height: countOf(rows) + 0.5 };
  const target: Point | undefined = current && [current[1] - columns[0] + 0.5, current[0] - rows[0] + 0.5];
  const zoom = aimFrom(
    [edge.x, edge.y],
    { content, target, closest, scale: stripScale(scene, digits, room) },
    room,
  );

  const { k: pitch, x: originX, y: panY } = zoom.camera;
  // A margin that shrank with the zoom would pull a heat map from under the pointer.
  const originY = panY + (isLarge(scene) ? 0 : Math.max(0, (room.height - content.height * pitch) / 3));
  const fontSize = fontSizeOf(
    viewport.show === 'choices' && scene.plans && !isLarge(scene) ? 2 : digits,
    pitch,
  );
  const zoomable = isLarge(scene) || pitch < comfortablePitch(digits) || pitch > zoom.whole.k;
  // The zoom buttons stand just inside the numbers of the rows, which therefore keep to the edge.
  const left = zoomable ? edge.x : originX;
  const top = Math.max(edge.y, originY);
  const [xOf, yOf] = [slotsFrom(originX, columns, pitch), slotsFrom(originY, rows, pitch)];
  const rowAt = (y: number) => slotAt(yOf, y);
  const columnAt = (x: number) => slotAt(xOf, x);
  // The zoom buttons have the lowest line. Under a table that ends early, the lines follow it up.
  const bottom = zoomable
    ? height - LINE.height
    : Math.min(height, originY + content.height * pitch + 2 * LINE.height + 4);
  function corner(line: number) {
    const y = bottom - (line + 1) * LINE.height;
    // The first cell that reaches down to the line, or its ghost, is where the room ends.
    const row = rowAt(y + 4) - rows[0];
    const isTriangle = scene.shape.kind === 'triangle';
    const isBelow = y >= originY + (isTriangle ? content.height * pitch + 2 : countOf(rows) * pitch);
    const room = (isBelow ? width : isTriangle ? originX + (row - 1) * pitch : 0) - left - 2;
    // A wide, low panel has room beside the table instead.
    const outside = left - edge.x - LINE.width - 16;
    return room < LINE.width && outside >= 0
      ? { at: [outside, y] as const, room: LINE.width }
      : { at: [left, y] as const, room };
  }
  return {
    corner,
    pitch,
    fontSize,
    zoom,
    zoomable,
    left,
    top,
    rows: [rowAt(top), Math.min(rows[1], rowAt(height))],
    columns: [Math.max(columns[0], columnAt(left)), Math.min(columns[1], columnAt(width))],
    x: xOf,
    y: yOf,
    digits,
    cellAt([x, y]) {
      const cell = [rowAt(y), columnAt(x)] as const;
      return x >= left && y >= top && has(...cell) ? cell : undefined;
    },
  };
}

/** The largest grid that leaves a line free in its corner. In a very small panel the numbers come first. */
export function gridOf(scene: TableScene, viewport: Viewport): Grid {
  const digits = digitsOf(scene);
  const unzoomed = (foot: number) => gridAbove(foot, scene, digits, { ...viewport, camera: undefined });
  let foot = 0;
  if ((scene.actsOut || scene.plans) && !isLarge(scene)) {
    while (foot < 2 * LINE.height && unzoomed(foot).corner(0).room < LINE.width) foot += 6;
    // A plain table has nothing to put there until it is full, and small cells need the room until then.
    const isWaiting = !scene.actsOut && !scene.plans?.nodes && !scene.plans?.offered;
    if (unzoomed(foot).pitch < (isWaiting ? SMALLEST_OVER_BLANK : SMALLEST_OVER_LINE) && !viewport.show)
      foot = 0;
  }
  // Only a triangle has an empty corner for the zoom buttons, and for a heat map's switch and legend.
  if (scene.shape.kind !== 'triangle' && unzoomed(foot).zoomable) {
    const hasSecondLine = isLarge(scene) && (scene.choiceOf ?? scene.wrongName) !== undefined;
    foot = Math.max(foot, (hasSecondLine ? 2 : 1) * LINE.height);
  }
  return gridAbove(foot, scene, digits, viewport);
}
