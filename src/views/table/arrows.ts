// An arrow from a cell read to the current cell. It keeps clear of numbers: to the gaps, or under a single row.
import type { Read } from '@/dp/model';
import type { Cell } from '@/engine/shape';
import { clamp } from '../camera';
import {
  classes,
  FADE_IN,
  mark,
  pathThrough,
  round,
  textWidth,
  transformOf,
  type Mark,
  type Point,
} from '../mark';
import type { Grid } from './grid';
import type { TableScene } from './scene';

const cubic = ([start, ...rest]: Point[]) => `${pathThrough([start!])}C${rest.flat().map(round)}`;

/** From the centre of a cell to its edge, in cells. */
const EDGE = 0.45;

/** How near to the centre of a cell an arrow may come, across and down, in cells. */
function reachOf({ pitch, fontSize, digits }: Grid): Point {
  const clear = (size: number) => clamp((size / 2 + 3) / pitch, 0.22, 0.4);
  return [clear(textWidth('0'.repeat(digits), fontSize)), clear(fontSize)];
}

/** The corners of a route, in cells from the centre of the cell read. `above` is the side that one along a row takes. */
function routeOf([down, across]: Cell, above: boolean, grid: Grid): Point[] {
  const [dx, dy] = [Math.sign(across), Math.sign(down)];
  const [reachX, reachY] = reachOf(grid);
  if (Math.abs(down) <= 1 && Math.abs(across) <= 1) {
    const [from, to] = dx && dy ? [0.3, 0.7] : [0.4, 1 - (dx ? reachX : reachY)];
    return [
      [dx * from, dy * from],
      [dx * to, dy * to],
    ];
  }
  // Where its head has room inside the cell, it turns in. Otherwise it ends on the cell's edge.
  const turnsIn = (reach: number) => (0.5 - reach) * grid.pitch >= headOf(grid) + 2;
  const side = dy || (above ? -1 : 1);
  const start: Point[] = across
    ? [
        [0, side * EDGE],
        [0, side * 0.5],
      ]
    : [[dy * -EDGE, 0]];
  if (across && Math.abs(down) <= 1) {
    const gap = side * 0.5;
    if (!turnsIn(reachY)) return [...start, [across - dx * 0.3, gap]];
    return [...start, [across, gap], [across, down + Math.sign(gap - down) * reachY]];
  }
  const inward = dx || dy;
  const gap = across - inward * 0.5;
  start.push([gap, start.at(-1)![1]]);
  if (!turnsIn(reachX)) return [...start, [gap, down - dy * 0.3]];
  return [...start, [gap, down], [across - inward * reachX, down]];
}

/** The ends and control points of an arc under a row. A longer one hangs lower, and ends further along its cell. */
function arcOf(across: number, { pitch }: Grid): Point[] {
  const depth = 0.5 + Math.min(18 + 6.5 * Math.abs(across), 46, 0.64 * pitch * Math.abs(across)) / pitch;
  const end = across + Math.sign(across) * (Math.min(Math.abs(across), 5) * 0.1 - 0.3);
  const lean =
    (Math.sign(across) * Math.min(10 * Math.abs(across), 26, 0.2 * pitch * Math.abs(across))) / pitch;
  return [
    [0, EDGE],
    [lean, depth],
    [end - lean, depth],
    [end, 0.5 + 1 / pitch],
  ];
}

const headOf = ({ pitch }: Grid) => round(clamp(pitch / 5, 4, 7));

export function arrowMark(read: Read, { shape, current, reads }: TableScene, grid: Grid): Mark {
  const [i, j] = current!;
  const isAboveTaken = reads.some(
    ({ cell, earlier }) => !earlier && cell[0] === i - 1 && Math.abs(cell[1] - j) > 1,
  );
  const offset = [i - read.cell[0], j - read.cell[1]] as const;
  const isArc = shape.kind === 'row' && offset[1] !== 0;
  const route = isArc ? arcOf(offset[1], grid) : routeOf(offset, !isAboveTaken, grid);
  const origin = [grid.x(read.cell[1]), grid.y(read.cell[0])] as const;
  const points = route.map(([x, y]): Point => [origin[0] + x * grid.pitch, origin[1] + y * grid.pitch]);
  const [before, tip] = points.slice(-2) as [Point, Point];
  const angle = round((Math.atan2(tip[1] - before[1], tip[0] - before[0]) * 180) / Math.PI);
  const head = headOf(grid);
  return mark(
    'g',
    { class: classes('arrow', read.unwritten ? 'wrong' : read.side) },
    [
      mark('path', { d: (isArc ? cubic : pathThrough)(points) }),
      mark('path', {
        class: 'head',
        d: `M0 0l${-head} ${round(-head / 1.7)}v${round(head / 0.85)}z`,
        transform: `${transformOf(tip)} rotate(${angle})`,
      }),
    ],
    { key: `arrow ${read.cell} ${current}`, enter: FADE_IN },
  );
}
