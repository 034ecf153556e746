import { signed } from '@/engine/rich';
import { cellsOf, hookOf, isSameCell, type Cell } from '@/engine/shape';
import { shortened } from '@/engine/shortened';
import { clamp } from '../camera';
import { isTruth } from '../labels';
import { classes, FADE_IN, fitDigits, group, label, mark, textWidth, type Mark } from '../mark';
import type { Size } from '../view';
import { partsOf, sideAround } from './cut';
import type { Grid } from './grid';
import type { Plans, TableScene } from './scene';

const SMALLEST_FONT = 9;
/** Digits can be read when squeezed to this share of their width. */
const NARROWEST = 0.74;

/** All but whole numbers are shortened before they get smaller than this, while this many characters are left. */
const COMFORTABLE = { font: 11, length: 6 };
const WHOLE_FONT = 12;

/** A step changes few cells. The others keep their very marks, which motion and drawing then pass over. */
const latestMarks = new Map<string, { inputs: unknown[]; mark: Mark }>();

const sizeOf = ({ pitch }: Grid) => pitch - Math.min(3, pitch / 12);

/** As much of a value as its cell has room for. */
export function fitted(text: string, grid: Grid): string {
  const lengthAt = (font: number) => Math.floor((sizeOf(grid) - 2) / textWidth('0', font));
  if (isTruth(text)) return lengthAt(COMFORTABLE.font) >= 'false'.length ? text : text[0]!.toUpperCase();
  const most = lengthAt(SMALLEST_FONT * NARROWEST);
  if (text.length <= most && /^[-−]?\d+$/.test(text)) return text;
  return shortened(text, Math.min(most, Math.max(COMFORTABLE.length, lengthAt(COMFORTABLE.font))));
}

/** A value in a cell. It gets smaller to fit, then narrower, and then shorter. */
export function numberMark(value: string | number, [i, j]: Cell, grid: Grid, className?: string): Mark {
  const text = fitted(`${value}`, grid);
  const room = sizeOf(grid) - 2;
  const size = Math.max(SMALLEST_FONT, fitDigits(isTruth(text) ? 6 : text.length, room, grid.fontSize));
  const look = className ?? (/^false$/i.test(`${value}`) ? 'muted' : undefined);
  const number = label(grid.x(j), grid.y(i), text, look, size);
  if (textWidth(text, size) > room + 0.5)
    Object.assign(number.attributes, { textLength: Math.floor(room), lengthAdjust: 'spacingAndGlyphs' });
  return number;
}

function textIn(scene: TableScene, cell: Cell, textOf?: Plans['choiceText']): string | undefined {
  const value = scene.valueOf(...cell);
  return value === undefined ? undefined : (textOf?.(...cell) ?? scene.textOf?.(...cell) ?? `${value}`);
}

/** A cell's own text is always its whole value. Where that has no room it is hidden, and these stand over it. */
export function shortenedMarks(
  scene: TableScene,
  grid: Grid,
  cells: Cell[],
  textOf?: Plans['choiceText'],
): Mark {
  const marks = cells.map((cell) => {
    const text = textIn(scene, cell, textOf);
    if (text === undefined || fitted(text, grid) === text) return false;
    const isRead = scene.reads.some((read) => isSameCell(read.cell, cell) && !read.unwritten);
    const look = scene.isWrong?.(...cell) ? 'wrong' : isRead ? 'on-colour' : undefined;
    return { ...numberMark(text, cell, grid, look), key: `${cell}` };
  });
  return group('stand-ins', marks);
}

/** The current cell's value in full, where the cell has no room for it. It keeps clear of the cells that were read. */
export function wholeValueMark(scene: TableScene, grid: Grid, { width, height }: Size): Mark | false {
  const { current, reads } = scene;
  const text = current && textIn(scene, current);
  if (!current || text === undefined || isTruth(text)) return false;
  const [x, y] = [grid.x(current[1]), grid.y(current[0])];
  const isInSight = x >= grid.left && x <= width && y >= grid.top && y <= height;
  if (!isInSight || fitted(text, grid) === text) return false;
  const whole = shortened(text, Math.floor((width - 16) / textWidth('0', WHOLE_FONT)));
  const [across, down] = [textWidth(whole, WHOLE_FONT) / 2 + 6, 10];
  const side = reads.some(({ cell }) => cell[0] < current[0]) ? 1 : -1;
  const at = [
    clamp(x, across, width - across),
    clamp(y + side * (grid.pitch / 2 + down + 1), down, height - down),
  ] as const;
  const box = { x: -across, y: -down, width: 2 * across, height: 2 * down, rx: 5 };
  return group('term chosen whole-value', [mark('rect', box), label(0, 0, whole, undefined, WHOLE_FONT)], {
    key: `${current}`,
    at,
    enter: FADE_IN,
  });
}

/** `textOf` gives what a written cell shows in place of its value, and `side` the part of a cut that it lies in. */
export function cellMark(
  scene: TableScene,
  grid: Grid,
  cell: Cell,
  textOf?: Plans['choiceText'],
  side?: string,
): Mark {
  const [i, j] = cell;
  const size = sizeOf(grid);
  const value = scene.valueOf(i, j);
  const read = scene.reads.find((each) => isSameCell(each.cell, cell));
  const isCurrent = isSameCell(scene.current, cell);
  const known = value !== undefined;
  const wrong = known && scene.isWrong?.(i, j);
  const traced = scene.path?.find((each) => isSameCell(each.cell, cell));
  const className = classes(
    'cell',
    known ? 'written' : 'blank',
    !known && scene.isNext?.(i, j) && 'next',
    scene.isReader?.(i, j) && 'reader',
    wrong && 'wrong',
    read && (read.unwritten ? 'too-early' : read.side),
    isCurrent && 'current',
    scene.path && !read && (!traced ? 'off-path' : traced.isDecision ? 'on-path decided' : 'on-path'),
    known && !read && !isCurrent && scene.isKept?.(i, j) && 'kept',
    known && !read && !isCurrent && !wrong && !scene.path && side && `under-${side}`,
  );
  const [x, y] = [grid.x(j), grid.y(i)];
  const depth = textOf ? 0 : 0.14;
  const shade = known
    ? 0.07 + (Number.isFinite(value) ? (depth * Math.abs(value)) / (scene.largest || 1) : 0)
    : undefined;
  const text = textIn(scene, cell, textOf);
  const turn = known ? scene.stepOf?.(i, j) : undefined;
  const name = i === (scene.latestRow ?? i) ? hookOf(scene.shape, cell) : undefined;
  const inputs = [name, className, x, y, size, grid.fontSize, shade, text, turn];
  const latest = latestMarks.get(`${cell}`);
  if (latest?.inputs.every((input, index) => input === inputs[index])) return latest.mark;

  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size, rx: size / 6 };
  // As a cell is written, a ring lights up on it and fades.
  const ring = () => mark('rect', { class: 'ring', ...box, opacity: 0 }, [], { enter: [{ opacity: 1 }] });
  const number = (whole: string) =>
    fitted(whole, grid) === whole ? numberMark(whole, cell, grid) : label(x, y, whole, 'too-long');
  const corner = `M${Math.round(x + size / 2)} ${Math.round(y - size / 2)}`;
  const made = mark(
    'g',
    { class: className, 'data-cell': name, tabindex: -1 },
    [
      mark('rect', { ...box, 'fill-opacity': shade }),
      text !== undefined &&
        group(undefined, [{ ...number(text), enter: FADE_IN }], {
          key: textOf ? 'choice' : 'value',
          passing: textOf ? undefined : [ring()],
        }),
      wrong && mark('path', { class: 'flag', d: `${corner}h${-size / 3.2}l${size / 3.2} ${size / 3.2}z` }),
    ],
    { key: `${cell}`, turn },
  );
  latestMarks.set(`${cell}`, { inputs, mark: made });
  return made;
}

export function cellMarks(scene: TableScene, grid: Grid, textOf?: Plans['choiceText']): Mark {
  const parts = partsOf(scene);
  return group(
    undefined,
    cellsOf(scene.shape).map((cell) => cellMark(scene, grid, cell, textOf, sideAround(parts, cell))),
  );
}

/** What a cell that is read too early gives. */
export function tooEarlyMarks({ reads, valueOf }: TableScene, grid: Grid): Mark {
  const early = reads.filter(({ cell, unwritten }) => unwritten && valueOf(...cell) === undefined);
  return group(
    'stand-ins',
    early.map(({ cell, value, text = signed(value) }) => numberMark(`${text}!`, cell, grid, 'wrong bold')),
  );
}
