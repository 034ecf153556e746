// The cells that the answer came from.
import { classes, FADE_IN, group, mark, round, type Mark } from '../mark';
import { arrowMark } from './arrows';
import type { Grid } from './grid';
import type { TableScene } from './scene';

/** With more, the arrows would hide the numbers, and the coloured cells say enough. */
const MOST_ARROWS = 48;
const SMALLEST_DOT = 4;

/** Over cells that are large enough to read. */
export function pathArrows(scene: TableScene, grid: Grid): Mark | false {
  const edges = scene.path?.flatMap(({ cell, from }) => from.map((source) => ({ cell, source }))) ?? [];
  const arrows =
    edges.length > MOST_ARROWS
      ? []
      : edges.map(({ cell, source }) =>
          arrowMark({ cell: source, side: 'inner', value: 0 }, { ...scene, current: cell, reads: [] }, grid),
        );
  return arrows.length > 0 && group('traced-arrows', arrows, { key: 'path' });
}

/** Over a heat map: each cell in sight as a square, which is a dot from afar. */
export function pathSquares(
  { path }: TableScene,
  { x, y, pitch, rows, columns }: Grid,
  isNear: boolean,
): Mark | false {
  if (!path) return false;
  const size = round(Math.max(SMALLEST_DOT, pitch - 2));
  const inSight = path.filter(
    ({ cell: [i, j] }) => i >= rows[0] && i <= rows[1] && j >= columns[0] && j <= columns[1],
  );
  const squares = inSight.map(
    ({ cell: [i, j] }) => `M${round(x(j) - size / 2)} ${round(y(i) - size / 2)}h${size}v${size}h${-size}z`,
  );
  return mark('path', { class: classes('traced-squares', isNear && 'near'), d: squares.join('') }, [], {
    key: 'path',
    enter: FADE_IN,
  });
}
