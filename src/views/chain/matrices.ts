// Each matrix as a box of its own shape. Those that are multiplied slide together into the shape of their product.
import { scaleSqrt } from 'd3-scale';
import { numbersFrom } from '@/engine/shape';
import { FADES, fitDigits, group, label, mark, type Mark } from '../mark';
import type { Box } from '../labels';
import { slotsAround } from '../scales';
import { ONE_AFTER_ANOTHER } from './timing';
import { factorsOf, productName, sizeName, toneOf, type ChainScene } from './scene';

const WIDEST_SLOT = 124;
/** The room for a name above a matrix, and for its size below. */
const LABEL = 18;
const SMALLEST_FONT = 9;

export function matrixMarks(scene: ChainScene, box: Box): Mark[] {
  const { items: sizes } = scene;
  const count = sizes.length - 1;
  const slot = Math.min(WIDEST_SLOT, box.width / count);
  const longest = Math.min(slot * 0.84, box.height - 2 * LABEL);
  const xOf = slotsAround(box.x, [1, count], slot);
  // By the square root, so that 5 can still be seen beside 1,000.
  const lengthOf = scaleSqrt([0, Math.max(...sizes)], [0, longest]);
  const sideOf = (size: number) => Math.max(3, lengthOf(size));
  const tallest = sideOf(Math.max(...sizes.slice(0, -1)));
  const boxes: Mark[] = [];
  const labels: Mark[] = [];
  for (const [i, j] of factorsOf(scene)) {
    const x = xOf((i + j) / 2);
    const [width, height] = [sideOf(sizes[j]!), sideOf(sizes[i - 1]!)];
    const tone = toneOf(scene, i, j);
    for (const key of numbersFrom(i, j)) {
      const shape = { class: `matrix ${tone}`, x: -width / 2, y: -height / 2, width, height, rx: 2 };
      boxes.push(mark('rect', shape, [], { key, at: [x, box.y], morph: true, after: 0.5 }));
    }
    const [name, size] = [productName(i, j), sizeName(sizes, i, j)];
    const fontSize = fitDigits(size.length, (j - i + 1) * slot - 4, 12);
    if (fontSize < SMALLEST_FONT) continue;
    const ink = tone === 'faded' ? 'muted' : tone;
    const offset = (tallest + LABEL) / 2;
    labels.push(
      group(
        undefined,
        [
          label(x, box.y - offset - 1, name, tone === 'faded' ? ink : `bold ${ink}`, 13),
          label(x, box.y + offset + 1, size, ink, fontSize),
        ],
        { key: `${i},${j}`, ...FADES },
      ),
    );
  }
  return [group(undefined, boxes), group(undefined, labels, ONE_AFTER_ANOTHER)];
}
