import type { TableScene } from '@/scenes/table';
import { classes, FADE_IN, group, label, mark, type Mark } from '../mark';
import type { Grid } from './grid';

function cellMark(scene: TableScene, grid: Grid, i: number, j: number, fontSize: number): Mark {
  const { pitch } = grid;
  const size = pitch - Math.min(3, pitch / 12);
  const value = scene.valueOf(i, j);
  const read = scene.reads.find(({ cell }) => cell[0] === i && cell[1] === j);
  const current = scene.current?.[0] === i && scene.current[1] === j;
  const known = value !== undefined;
  const className = classes(
    'cell',
    known ? 'written' : 'blank',
    !known && scene.isNext?.(i, j) && 'next',
    known && scene.isWrong?.(i, j) && 'wrong',
    read && (read.unwritten ? 'too-early' : read.side),
    current && 'current',
  );
  const x = grid.x(j);
  const y = grid.y(i);
  const shade = known ? 0.07 + (0.33 * Math.abs(value)) / (scene.largest || 1) : undefined;
  return mark(
    'g',
    { class: className, 'data-cell': `${i},${j}`, tabindex: -1 },
    [
      mark('rect', {
        x: x - size / 2,
        y: y - size / 2,
        width: size,
        height: size,
        rx: size / 6,
        'fill-opacity': shade,
      }),
      known && { ...label(x, y, value, undefined, fontSize), enter: FADE_IN },
      className.includes('wrong') &&
        mark('path', {
          class: 'flag',
          d: `M${Math.round(x + size / 2)} ${Math.round(y - size / 2)}h${-size / 3.2}l${size / 3.2} ${size / 3.2}z`,
        }),
    ],
    { key: `${i},${j}` },
  );
}

export function cellMarks(scene: TableScene, grid: Grid, fontSize: number): Mark {
  const cells = [];
  for (let i = scene.first; i <= scene.last; i++) {
    for (let j = i; j <= scene.last; j++) cells.push(cellMark(scene, grid, i, j, fontSize));
  }
  return group(undefined, cells);
}

/** A question mark on the cell being solved, and the 0 that a cell read too early gives. */
export function standInMarks(
  { current, reads, valueOf }: TableScene,
  { x, y }: Grid,
  fontSize: number,
): Mark {
  const early = reads.filter(({ cell, unwritten }) => unwritten && valueOf(...cell) === undefined);
  return group('stand-ins', [
    current &&
      valueOf(...current) === undefined &&
      label(x(current[1]), y(current[0]), '?', 'guess bold', fontSize),
    ...early.map(({ cell: [i, j] }) => label(x(j), y(i), '0!', 'wrong bold', fontSize)),
  ]);
}

export function headerMarks({ first, last, current, reads }: TableScene, { x, y, pitch }: Grid): Mark {
  const gap = pitch / 2 + Math.min(pitch * 0.4, 15);
  const size = Math.min(13, pitch * 0.56);
  const header = (across: number, down: number, text: string | number, active: boolean) =>
    label(across, down, text, active ? 'bold' : 'muted', size);
  // A ghost at the left edge stands where its row's number would.
  const hidden = reads.find(({ cell }) => cell[1] < first)?.cell[0];
  const marks = [header(x(first) - gap, y(first) - gap + 2, 'i\\j', false)];
  for (let index = first; index <= last; index++) {
    marks.push(
      header(x(index), y(first) - gap + 2, index, index === current?.[1]),
      header(x(first) - gap, y(index), index === hidden ? '' : index, index === current?.[0]),
    );
  }
  return group(undefined, marks);
}
