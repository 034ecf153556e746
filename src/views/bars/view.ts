import type { Bar, BarsScene } from '@/scenes/bars';
import { classes, FADE_IN, fitDigits, group, label, mark, type Mark, type Marks } from '../mark';
import type { View } from '../view';
import { differenceMarks } from './difference';

const WIDEST_SLOT = 76;
const AXIS = 22;
const HEADROOM = 20;
const BEST_LABEL = 50;

interface Column {
  width: number;
  /** Pixels for each unit of value. */
  unit: number;
}

/** Drawn upwards from y = 0. The sides stand on the price: beside each other for max, piled up for a sum. */
function blocks({ price, left, right }: Bar, combine: BarsScene['combine'], { width, unit }: Column): Marks {
  const block = (tone: string, x: number, span: number, from: number, amount: number) =>
    amount > 0 &&
    mark('rect', {
      class: tone,
      x,
      y: -(from + amount) * unit,
      width: span,
      height: Math.max(1, amount * unit - 1),
    });
  const half = width / 2;
  if (combine === 'max') {
    return [
      block('guess', -half, width, 0, price),
      block('lower', -half, half - 0.5, price, left),
      block('higher', 0.5, half - 0.5, price, right),
    ];
  }
  return [
    block('guess', -half, width, 0, price),
    block('lower', -half, width, price, left),
    block('higher', -half, width, price + left, right),
  ];
}

function barMark(bar: Bar, scene: BarsScene, column: Column, fontSize: number): Mark {
  if (bar.state === 'waiting') {
    return mark('rect', { class: 'slot', x: -column.width / 2, y: -3, width: column.width, height: 3 });
  }
  return group(
    `bar ${bar.state}`,
    [
      ...blocks(bar, scene.combine, column),
      label(
        0,
        -bar.value * column.unit - 9,
        bar.value,
        classes('halo', bar.state === 'shown' ? 'bold' : 'muted'),
        fontSize,
      ),
    ],
    { key: 'bar', enter: [{ transform: 'scaleY(0)' }, { transform: 'none' }] },
  );
}

export default {
  name: { en: 'Choices', zh: '候选' },
  short: true,
  layout(scene, { width, height }) {
    if (scene.combine === 'subtract') return { marks: differenceMarks(scene, { width, height }) };
    const { bars, best } = scene;
    const slot = Math.min(WIDEST_SLOT, (width - BEST_LABEL) / Math.max(1, bars.length));
    const left = Math.max(
      0,
      Math.min((width - slot * bars.length) / 2, width - BEST_LABEL - slot * bars.length),
    );
    const floor = height - AXIS;
    const tallest = Math.max(1, ...bars.map(({ value }) => value));
    const column = { width: slot * 0.64, unit: (floor - HEADROOM) / tallest };
    const fontSize = fitDigits(String(tallest).length, slot - 2, 13);
    const labelSize = fitDigits(Math.max(...bars.map((bar) => bar.label.length)), slot - 2, 13);
    const level = best && floor - best.value * column.unit;
    const end = left + slot * bars.length;
    return {
      marks: [
        group(undefined, [
          best &&
            group(
              undefined,
              [
                mark('line', { class: 'level', x1: left, x2: end + 2 }),
                label(end + 5, 0, best.label, 'start', fitDigits(best.label.length, BEST_LABEL + 2, 12)),
              ],
              { key: 'best', at: [0, level!], enter: FADE_IN },
            ),
        ]),
        group(
          undefined,
          bars.map((bar, index) =>
            mark(
              'g',
              { transform: `translate(${Math.round(left + (index + 0.5) * slot)} ${floor})` },
              [
                barMark(bar, scene, column, fontSize),
                label(0, 13, bar.label, bar.state === 'shown' ? 'guess bold' : 'muted', labelSize),
              ],
              { key: bar.k },
            ),
          ),
        ),
      ],
    };
  },
} satisfies View<BarsScene>;
