import type { Cell } from '@/engine/shape';
import type { TableScene } from './scene';
import { classes, group, mark, present, round, type Mark, type Marks, type Point } from '../mark';
import type { Picture, Viewport } from '../view';
import { cellMark, numberMark, shortenedMarks, tooEarlyMarks, wholeValueMark } from './cells';
import type { Grid } from './grid';
import { headerMarks } from './headers';
import { LEGEND_WIDTH, legendMark } from './legend';
import { pathSquares } from './path';
import { rasterOf } from './raster';
import { readMarks } from './reads';
import { provisional } from './recurrence';

const SMALLEST_FONT = 10;
/** Nearer than this, fewer numbers are in sight than a step has time to draw. */
const PITCH_FOR_NUMBERS = 24;
const PITCH_FOR_GAPS = 8;
/** From the bottom. The legend stands above the switch and the zoom buttons in a triangle's corner, or else to their right. */
const LEGEND_RISE = { triangle: 102, other: 28 };

function gapsMark({ rows, columns, pitch, x, y }: Grid): Mark {
  const edgeX = (j: number) => round(x(j) - pitch / 2);
  const edgeY = (i: number) => round(y(i) - pitch / 2);
  let d = '';
  for (let i = rows[0]; i <= rows[1]; i++) d += `M${edgeX(columns[0])} ${edgeY(i)}H${edgeX(columns[1] + 1)}`;
  for (let j = columns[0]; j <= columns[1]; j++) d += `M${edgeX(j)} ${edgeY(rows[0])}V${edgeY(rows[1] + 1)}`;
  return mark('path', { class: 'gaps', d, 'stroke-width': Math.min(2, pitch / 14) });
}

/** Up close the table looks as a small one does: numbers, and the cells at work in their colours. */
function nearMarks(scene: TableScene, grid: Grid): Marks {
  const { rows, columns } = grid;
  const atWork = [scene.current, ...scene.reads.map(({ cell }) => cell)].map(String);
  const numbers = [];
  const cells: Cell[] = [];
  for (let i = rows[0]; i <= rows[1]; i++) {
    for (let j = columns[0]; j <= columns[1]; j++) {
      if (!scene.shape.has(i, j)) continue;
      const value = scene.valueOf(i, j);
      if (atWork.includes(`${i},${j}`) || (value !== undefined && scene.isWrong?.(i, j))) cells.push([i, j]);
      else if (value !== undefined) numbers.push(numberMark(scene.textOf?.(i, j) ?? value, [i, j], grid));
    }
  }
  return [
    group(undefined, numbers),
    group(
      undefined,
      cells.map((cell) => cellMark(scene, grid, cell)),
    ),
    shortenedMarks(scene, grid, cells),
    tooEarlyMarks(scene, grid),
    group('stand-ins', [provisional(scene, scene.weighing?.best, grid)]),
    group(undefined, readMarks(scene, grid)),
  ];
}

function pin([x, y]: Point, size: number, className: string): Mark {
  const corner = { x: x - size / 2, y: y - size / 2 };
  return mark('rect', { class: `pin ${className}`, ...corner, width: size, height: size, rx: 2.5 });
}

/** From afar a cell is a speck, so those at work get a pin larger than they are. */
function farMarks({ shape, current, reads }: TableScene, { x, y, pitch }: Grid): Marks {
  if (!current) return [];
  const to: Point = [x(current[1]), y(current[0])];
  const size = Math.max(11, pitch);
  return [
    ...reads
      .filter(({ earlier }) => !earlier)
      .map(({ cell: [i, j], side, unwritten }) => {
        const from: Point = [x(j), y(i)];
        const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        const turn = round((Math.atan2(dy, dx) * 180) / Math.PI);
        const tip = round(Math.hypot(dx, dy) - size / 2 - 2);
        const d = tip > 10 ? `M0 0H${tip - 6}m6 0l-6 -3.5v7z` : '';
        const transform = `translate(${round(from[0])} ${round(from[1])})${turn ? ` rotate(${turn})` : ''}`;
        return mark('g', { class: classes('sight', unwritten ? 'wrong' : side), transform }, [
          mark('path', { class: 'casing', d }),
          mark('path', { d }),
          pin([0, 0], Math.max(9, pitch), shape.has(i, j) ? 'read' : 'empty'),
        ]);
      }),
    pin(to, size, 'rim'),
    pin(to, size, 'chosen'),
  ];
}

/** A table too large for its numbers, as colours. */
export function heatMap(scene: TableScene, grid: Grid, viewport: Viewport): Picture {
  const near = grid.fontSize >= SMALLEST_FONT && grid.pitch >= PITCH_FOR_NUMBERS;
  // Beside wrong cells the right ones step back.
  const ramp = scene.choiceOf && viewport.show === 'choices' ? 'choice' : scene.isWrong ? 'quiet' : 'value';
  const legend: Point =
    scene.shape.kind === 'triangle'
      ? [Math.max(grid.left + 4, 38), viewport.height - LEGEND_RISE.triangle]
      : [viewport.width - LEGEND_WIDTH - 8, viewport.height - LEGEND_RISE.other];
  return {
    raster: rasterOf(scene, grid, ramp, near),
    options: scene.choiceOf && { shows: ['values', 'choices'], at: grid.corner(0).at },
    marks: present([
      group(undefined, [grid.pitch >= PITCH_FOR_GAPS && gapsMark(grid)]),
      group(undefined, near ? nearMarks(scene, grid) : farMarks(scene, grid), { key: near ? 'near' : 'far' }),
      group(undefined, [pathSquares(scene, grid, near)]),
      headerMarks(scene, grid, viewport),
      group(undefined, [!near && legendMark(scene, ramp, legend)]),
      near && wholeValueMark(scene, grid, viewport),
    ]),
  };
}
