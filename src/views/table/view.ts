import type { TableScene } from '@/scenes/table';
import { clamp } from '../camera';
import { fitDigits, group } from '../mark';
import type { View } from '../view';
import { cellMarks, headerMarks, standInMarks } from './cells';
import { gridOf } from './grid';
import { readMarks } from './reads';

export default {
  name: { en: 'Table', zh: '表格' },
  layout(scene, viewport) {
    const { first, last, valueOf } = scene;
    const grid = gridOf(scene, viewport);
    const digits = Math.max(2, String(scene.largest).length);
    const fontSize = fitDigits(digits, grid.pitch * 0.76, clamp(grid.pitch * 0.37, 12, 17));
    return {
      marks: [
        headerMarks(scene, grid),
        cellMarks(scene, grid, fontSize),
        standInMarks(scene, grid, fontSize),
        group(undefined, readMarks(scene, grid, fontSize)),
      ],
      pick(point, hovering) {
        const cell = grid.cellAt(point);
        return cell && (!hovering || valueOf(...cell) !== undefined) ? { cell } : undefined;
      },
      move({ cell }, dx, dy) {
        const [i, j] = cell ?? scene.current ?? [first, first];
        return { cell: [clamp(i + dy, first, j), clamp(j + dx, i, last)] };
      },
    };
  },
} satisfies View<TableScene>;
