import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { area } from 'd3-shape';
import type { Bar, BarsScene } from './scene';
import { clamp } from '../camera';
import { ticksAround } from '../labels';
import { group, label, mark, round, textWidth, type Mark } from '../mark';
import type { Size } from '../view';
import { AXIS, blocks, heightsOf, isStack } from './blocks';

type Level = (bar: Bar) => number;

/** The left or the right edge of a bar. */
interface Edge {
  bar: Bar;
  at: number;
}

const MARGIN = 4;
const SHOWN_WIDTH = 7;
const FONT = 11;

/** Bars too thin to tell apart, merged into areas. Only the one being tried is still a bar. */
export function denseBars({ bars, best }: BarsScene, { width, height }: Size): Mark[] {
  const floor = height - AXIS;
  const x = scaleLinear([0, bars.length], [MARGIN, width - MARGIN]);
  const heights = heightsOf(bars, height);
  const y = (value: number) => round(heights(value));
  const slot = x(1) - x(0);
  const edges = bars.flatMap((bar, index) => [index, index + 1].map((at): Edge => ({ bar, at })));

  /** Between two levels, over the bars that pass a test. */
  const band = (low: Level, high: Level, test: (bar: Bar) => boolean) =>
    area<Edge>()
      .digits(1)
      .defined(({ bar }) => test(bar))
      .x(({ at }) => x(at))
      .y0(({ bar }) => heights(low(bar)))
      .y1(({ bar }) => heights(high(bar)));

  const price: Level = (bar) => bar.price;
  const value: Level = (bar) => bar.value;
  const overLeft: Level = (bar) => bar.price + bar.left;
  const areStacks = bars.every(
    (bar) => isStack(bar) && bar.reads.every(({ side }) => side !== 'inner') && bar.reads.length <= 2,
  );
  const isMax = areStacks && bars.every(({ combine }) => combine === 'max');
  const isTried = ({ state }: Bar) => state === 'tried' || state === 'shown';

  function areas(className: string, inState: (bar: Bar) => boolean): Mark[] {
    const layer = (tone: string, low: Level, high: Level, counts: (bar: Bar) => boolean = () => true) =>
      mark('path', {
        class: `${className} ${tone}`,
        d: band(low, high, (bar) => inState(bar) && counts(bar))(edges) ?? '',
      });
    if (!areStacks) return [layer('chosen', () => 0, value)];
    // Under max only the taller side is filled in.
    return [
      layer('chosen', () => 0, price),
      layer('lower', price, overLeft, (bar) => !isMax || bar.left > bar.right),
      layer('higher', isMax ? price : overLeft, value, (bar) => !isMax || bar.left <= bar.right),
    ];
  }

  function outline(tone: string, level: Level): Mark {
    return mark('path', { class: `outline ${tone}`, d: band(level, level, isTried).lineY1()(edges) ?? '' });
  }

  const index = bars.findIndex(({ state }) => state === 'shown');
  const shown = bars[index];
  const centred = (at: number, text: string, size: number) =>
    clamp(x(at + 0.5), textWidth(text, size) / 2, width - textWidth(text, size) / 2);
  const first = bars[0]!.k;
  const widest = max(bars, (bar) => textWidth(bar.label, FONT))!;
  const labelled = ticksAround(shown && first + index, first, first + bars.length - 1, slot, widest + 16);
  // The best value's label keeps to the half of the picture that the shown bar's label is not in.
  const onLeft = index > bars.length / 2;
  return [
    mark('rect', { class: 'slot', x: MARGIN, y: y(0), width: width - 2 * MARGIN, height: 1.5 }),
    group(
      undefined,
      areas('area skipped', ({ state }) => state === 'skipped'),
    ),
    group(undefined, areas('area', isTried)),
    group(
      undefined,
      isMax ? [outline('lower', overLeft), outline('higher', (bar) => bar.price + bar.right)] : [],
    ),
    group(
      undefined,
      best
        ? [
            mark('line', {
              class: 'level',
              x1: MARGIN,
              x2: width - MARGIN,
              y1: y(best.value),
              y2: y(best.value),
            }),
            label(
              onLeft ? MARGIN : width - MARGIN,
              y(best.value) - 9,
              best.label,
              `halo ${onLeft ? 'start' : 'end'}`,
              12,
            ),
          ]
        : [],
    ),
    group(
      undefined,
      shown
        ? [
            mark(
              'g',
              { class: 'bar shown', transform: `translate(${round(x(index + 0.5))} ${y(0)})` },
              blocks(shown, Math.max(slot, SHOWN_WIDTH), heights),
            ),
            label(centred(index, shown.text, 13), y(Math.max(0, shown.value)) - 9, shown.text, 'halo bold'),
          ]
        : [],
    ),
    group(
      undefined,
      labelled.map((k) => {
        const text = bars[k - first]!.label;
        return label(
          centred(k - first, text, FONT),
          floor + 13,
          text,
          k === first + index ? 'chosen bold' : 'muted',
          FONT,
        );
      }),
    ),
  ];
}
