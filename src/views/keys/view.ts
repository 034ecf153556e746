import type { PlanNode } from '@/dp/plan';
import { numbersFrom } from '@/engine/shape';
import { caption } from '../items/marks';
import { FADE_IN, fitDigits, group, label, mark } from '../mark';
import { slotsAround } from '../scales';
import type { View } from '../view';
import { blockMarks } from './blocks';
import { builtOf, type KeysScene } from './scene';
import { searchTreeMarks, type Places } from './search-tree';

const WIDEST_SLOT = 68;
const NARROWEST_SLOT = 17;
const TALLEST_ROW = 54;
const ROOM_FOR_BLOCKS = 130;
const GAP = 4;
/** The strips for a tree's heading, the labels under its blocks, and the button for the plan. */
const STRIP = { heading: 26, labels: 20, controls: 36 };

const rowsOf = (plan: PlanNode[]) => Math.max(...plan.map(({ depth }) => depth)) + 1;

export default {
  controls: 'moves',
  layout(scene, size) {
    const { items: weights, range, plan, move, played, greedy, captions } = scene;
    const fits = (keys: number, width: number) => keys * NARROWEST_SLOT <= width;
    const half = (size.width - GAP) / 2;
    const isPair = greedy !== undefined && fits(range[1] - range[0] + 1, half);
    const width = (isPair ? half : size.width) - 10;
    const [first, last] = fits(weights.length - 1, width) ? [1, weights.length - 1] : range;
    const slot = Math.min(WIDEST_SLOT, width / (last - first + 1));

    // Both trees have one scale, which is that of their final shapes.
    const plans = isPair ? [plan, greedy.plan] : [plan];
    const top = STRIP.heading + (greedy && !isPair ? 18 : 0);
    const floor = size.height - STRIP.controls - STRIP.labels;
    const rows = Math.max(3, ...plans.map(rowsOf));
    const hasBlocks = floor - top >= ROOM_FOR_BLOCKS;
    const row = Math.min(TALLEST_ROW, (hasBlocks ? (floor - top) * 0.62 : floor + STRIP.labels - top) / rows);
    const costs = plans.flat().map(({ k, depth }) => (k ? weights[k]! * (depth + 1) : 0));
    const unit = (floor - top - rows * row - 8) / Math.max(1, ...costs, 2 * Math.max(...weights));

    function side(name: string, centre: number, nodes: PlanNode[], heading = '', pivot?: PlanNode) {
      const places: Places = {
        keys: numbersFrom(first, last),
        slot,
        radius: Math.min(16, slot * 0.58, row * 0.42),
        x: slotsAround(centre, [first, last], slot),
        y: (depth) => top + (depth + 0.5) * row,
      };
      const title = label(
        0,
        0,
        heading,
        pivot ? 'chosen bold' : 'bold',
        fitDigits(heading.length, width, 14),
      );
      return [
        group(undefined, [title], { at: [centre, 11] }),
        ...(hasBlocks ? blockMarks(nodes, pivot, weights, places, { floor, unit, isPlayed: !!played }) : []),
        ...searchTreeMarks(name, nodes, pivot, places),
      ];
    }

    const built = builtOf(scene);
    const pivot = move && built.find(({ i, j }) => i === move.i && j === move.j);
    const middle = size.width / 2;
    const offset = isPair ? (half + GAP) / 2 : 0;
    return {
      marks: [
        group(undefined, [
          isPair &&
            group(
              undefined,
              [
                mark('line', { class: 'axis', x1: middle, x2: middle, y1: 2, y2: floor + STRIP.labels }),
                ...side('greedy', middle - offset, greedy.plan, greedy.caption),
              ],
              { key: 'greedy', enter: FADE_IN, during: [0.7, 1.5] },
            ),
          greedy && !isPair && caption(middle, 29, greedy.caption, 'muted', size),
        ]),
        group(undefined, side('own', middle + offset, built, captions[0], pivot)),
      ],
    };
  },
} satisfies View<KeysScene>;
