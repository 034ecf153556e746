import type { TableScene } from '@/scenes/table';
import { clamp } from '../camera';
import { group, type Mark } from '../mark';
import type { View } from '../view';
import { cellMarks, standInMarks } from './cells';
import { gridOf, MOST_ROWS, rowCount, type Grid } from './grid';
import { headerMarks } from './headers';
import { readMarks } from './reads';

/** Smaller numbers are hidden until the reader zooms in. */
const SMALLEST_FONT = 8.5;

let heatMap: typeof import('./heat').heatMap | undefined;

function smallTable(scene: TableScene, grid: Grid): Mark {
  const legible = grid.fontSize >= SMALLEST_FONT;
  const fontSize = legible ? grid.fontSize : clamp(grid.pitch * 0.6, SMALLEST_FONT, 13);
  return group(legible ? undefined : 'unnumbered', [
    cellMarks(scene, grid, legible),
    standInMarks(scene, grid, fontSize),
    group(undefined, readMarks(scene, grid, fontSize)),
  ]);
}

export default {
  name: { en: 'Table', zh: '表格' },
  async prepare(scene) {
    if (rowCount(scene) > MOST_ROWS) ({ heatMap } = await import('./heat'));
  },
  layout(scene, viewport) {
    const { first, last, valueOf } = scene;
    const grid = gridOf(scene, viewport);
    const headers = headerMarks(scene, grid, viewport);
    const large = rowCount(scene) > MOST_ROWS;
    // A key moves by what can be seen: a cell, or two pixels' worth of them.
    const stride = grid.pitch < 0.5 ? Math.round(2 / grid.pitch) : 1;
    return {
      ...(large && heatMap
        ? heatMap(scene, grid, viewport, headers)
        : { marks: [smallTable(scene, grid), headers] }),
      zoom: grid.zoomable ? grid.zoom : undefined,
      pick(point, hovering) {
        const cell = grid.cellAt(point);
        return cell && (!hovering || valueOf(...cell) !== undefined) ? { cell } : undefined;
      },
      move({ cell }, dx, dy) {
        const [i, j] = cell ?? scene.current ?? [first, first];
        return { cell: [clamp(i + dy * stride, first, j), clamp(j + dx * stride, i, last)] };
      },
    };
  },
} satisfies View<TableScene>;
