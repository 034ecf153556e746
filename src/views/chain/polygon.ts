// The sizes are a polygon's corners and the matrices its sides. A product is a triangle, which costs its three corners.
import type { Try } from '@/dp/model';
import { numbersFrom } from '@/engine/shape';
import type { Box } from '../labels';
import { FADES, fitDigits, group, label, mark, pathThrough, textWidth, type Mark, type Point } from '../mark';
import { productName, toneOf, type ChainScene } from './scene';
import { ONE_AFTER_ANOTHER } from './timing';

/** The room around it, for the labels. */
const MARGIN = { x: 34, y: 18 };
const MOST_STRETCH = 1.5;
const SMALLEST_FONT = 9.5;

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The largest circle in a triangle, where its price has the most room. */
function incircleOf(corners: Point[]): { at: Point; radius: number } {
  const sides = corners.map((_, index) => distance(corners[(index + 1) % 3]!, corners[(index + 2) % 3]!));
  const half = sides.reduce((sum, side) => sum + side) / 2;
  const along = (axis: 0 | 1) =>
    corners.reduce((sum, corner, index) => sum + corner[axis] * sides[index]!, 0) / (2 * half);
  const squared = sides.reduce((product, side) => product * (half - side), 1) / half;
  return { at: [along(0), along(1)], radius: Math.sqrt(squared) };
}

export function polygonMarks(scene: ChainScene, box: Box): Mark[] {
  const { items: sizes, range, products, move } = scene;
  const count = sizes.length - 1;
  // Clockwise from the bottom left, so that the last side, the whole product, is the base.
  const angleOf = (corner: number) => Math.PI * (0.5 + (2 * corner + 1) / (count + 1));
  const heights = sizes.map((_, corner) => Math.sin(angleOf(corner)));
  const [top, bottom] = [Math.min(...heights), Math.max(...heights)];
  const widest = box.width / 2 - MARGIN.x;
  const ry = Math.min(widest, (box.height - 2 * MARGIN.y) / Math.max(1, bottom - top));
  const rx = Math.min(widest, ry * MOST_STRETCH);
  const cornerAt = (corner: number): Point => [
    box.x + rx * Math.cos(angleOf(corner)),
    box.y + ry * (heights[corner]! - (top + bottom) / 2),
  ];
  const outside = ([x, y]: Point, angle: number, text: string, className: string) =>
    label(x + (textWidth(text, 12) / 2 + 7) * Math.cos(angle), y + 12 * Math.sin(angle), text, className, 12);
  const cornersOf = ({ i, j, k }: Try) => [i - 1, k, j].map(cornerAt);
  const side = (2 * Math.PI * ry) / (count + 1);

  // The apex glides along the polygon as the split point moves.
  const triangles = products.map((product) => {
    const shape = {
      class: `triangle ${toneOf(scene, product.i, product.j)}`,
      d: `${pathThrough(cornersOf(product))}Z`,
    };
    return mark('path', shape, [], { key: `${product.i},${product.j}`, morph: true, ...FADES });
  });
  const prices = products.flatMap((product) => {
    const { i, j, k, price } = product;
    const { at, radius } = incircleOf(cornersOf(product));
    const size = fitDigits(`${price}`.length, 1.9 * radius, Math.min(14, radius * 1.5));
    if (size < SMALLEST_FONT) return [];
    return { ...label(...at, price, `bold ${toneOf(scene, i, j)}`, size), key: `${i},${j},${k}`, ...FADES };
  });
  const sides = numbersFrom(1, count).map((i) => {
    const [from, to] = [cornerAt(i - 1), cornerAt(i)];
    const tone = toneOf(scene, i, i);
    const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    return group(undefined, [
      mark('path', { class: `side ${tone}`, d: pathThrough([from, to]) }),
      side >= 48 &&
        outside(middle, angleOf(i - 0.5), productName(i, i), /lower|higher/.test(tone) ? tone : 'muted'),
    ]);
  });
  const chosen = move?.reads.length ? [move.i - 1, move.k, move.j] : [];
  const corners = sizes.flatMap((size, corner) => {
    const isChosen = chosen.includes(corner);
    const isClear = (other: number) => other <= corner || distance(cornerAt(other), cornerAt(corner)) >= 28;
    const isNamed = side >= 22 || (isChosen && chosen.every(isClear));
    if (!isChosen && !isNamed) return [];
    const [cx, cy] = cornerAt(corner);
    return group(
      undefined,
      [
        mark('circle', { class: `vertex ${isChosen ? 'chosen' : 'plain'}`, cx, cy, r: isChosen ? 4 : 2.5 }),
        isNamed && outside([cx, cy], angleOf(corner), `${size}`, isChosen ? 'chosen bold' : 'bold'),
      ],
      { key: corner },
    );
  });
  const outline = (from: number, to: number) => `${pathThrough(numbersFrom(from, to).map(cornerAt))}Z`;
  return [
    mark('path', { class: 'polygon', d: outline(0, count) }),
    mark('path', { class: 'polygon dashed', d: outline(range[0] - 1, range[1]) }),
    group(undefined, triangles),
    group(undefined, sides),
    group(undefined, prices, ONE_AFTER_ANOTHER),
    group(undefined, corners),
  ];
}
