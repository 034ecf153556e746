import type { Cell } from '@/engine/shape';
import type { ItemsScene } from '../items/scene';
import { bandOf, bracket, caption, ITEMS_VIEW, tallyMark, toneOf } from '../items/marks';
import { classes, fitDigits, group, label, mark, round, type Mark, type Marks } from '../mark';
import { slotsAround } from '../scales';
import type { View } from '../view';
import { fold } from './fold';

const WIDEST_SLOT = 74;
const NARROWEST_SLOT = 30;
/** The lines of text above and below the balloons. */
const ABOVE = 26;
const BELOW = 40;
const BURST = [{ scale: 0.6 }, { scale: 1.25 }];

function balloonShape(radius: number): Marks {
  const knot = round(radius / 6);
  return [
    mark('path', { class: 'string', d: `M0 ${round(radius * 1.15)}q${knot} ${knot * 1.5} 0 ${knot * 3}` }),
    mark('path', { class: 'body', d: `M0 ${round(radius * 1.1)}l${knot} ${knot * 1.3}h${-2 * knot}z` }),
    mark('ellipse', { class: 'body', rx: radius, ry: radius * 1.15 }),
  ];
}

function burstShape(radius: number): Mark {
  const corners = Array.from({ length: 20 }, (_, corner) => {
    const reach = radius * (corner % 2 ? 0.78 : 1.18);
    const angle = (corner * Math.PI) / 10;
    return `${round(reach * Math.sin(angle))},${round(reach * Math.cos(angle))}`;
  });
  return mark('polygon', { class: 'body', points: corners.join(' ') }, [], { enter: BURST });
}

function slotMarks([from, to]: Cell, scene: ItemsScene, radius: number, fontSize: number): Mark {
  const { items, range, move, played } = scene;
  if (from < to) return label(0, 0, '• • •', 'muted', 8);
  const [i, j] = move ? [move.i, move.j] : range;
  const value = label(0, 0, items[from]!, undefined, fontSize);
  if (played && from === move?.k) return group('item chosen', [burstShape(radius), value]);
  const isNeighbour = from === i - 1 || from === j + 1;
  const gone = played?.some(({ k }) => k === from);
  const tone = toneOf(from, played ? { ...scene, move: undefined } : scene);
  // The 1 at each end is no balloon, and never bursts.
  const isPost = from === 0 || from === items.length - 1;
  const side = radius * 1.3;
  const post = mark('rect', { x: -side / 2, y: -side / 2, width: side, height: side, rx: 4 });
  return group(classes('item', gone ? 'faded gone' : isNeighbour ? 'held' : tone), [
    ...(isPost ? [post] : balloonShape(radius)),
    value,
  ]);
}

export default {
  ...ITEMS_VIEW,
  layout(scene, size) {
    const { items, range, move, played, captions } = scene;
    const [i, j] = move ? [move.i, move.j] : range;
    const kept = move ? [move.k, i - 1, j + 1] : [i - 1, j + 1];
    const slots = fold(items.length - 1, kept, Math.floor(size.width / NARROWEST_SLOT));
    const slot = Math.min(WIDEST_SLOT, size.width / slots.length);
    const radius = Math.min(slot * 0.44, (bandOf(size, Infinity).height - ABOVE - BELOW) / 2.7);
    const middle = bandOf(size, ABOVE + BELOW + radius * 2.9).top + ABOVE + radius * 1.15;
    const foot = middle + radius * 1.65 + 9;
    const fontSize = fitDigits(String(Math.max(...items)).length, radius * 1.7, Math.max(12, radius * 0.75));
    const xOfSlot = slotsAround(size.width / 2, [0, slots.length - 1], slot);
    const x = (index: number) => xOfSlot(slots.findIndex(([, to]) => index <= to));

    const side = (from: number, to: number, coins: number, tone: string) =>
      from > to
        ? []
        : [
            bracket(x(from) - slot * 0.4, x(to) + slot * 0.4, foot + 12, -4, tone),
            caption((x(from) + x(to)) / 2, foot + 22, String(coins), tone, size),
          ];
    const top = middle - radius * 1.15 - 8;
    const sums = move && [
      bracket(x(i - 1), x(move.k), top, 5, 'chosen'),
      bracket(x(move.k), x(j + 1), top, 5, 'chosen'),
      caption(x(move.k), top - 10, played ? `+${move.price}` : captions[0]!, 'chosen', size),
      ...(played
        ? []
        : [...side(i, move.k - 1, move.left, 'lower'), ...side(move.k + 1, j, move.right, 'higher')]),
    ];

    return {
      marks: [
        group(
          undefined,
          slots.map(([from, to]) =>
            group(
              undefined,
              [
                slotMarks([from, to], scene, radius, fontSize),
                from === to && label(0, foot - middle, from, from === i || from === j ? 'bold' : 'muted', 11),
              ],
              { key: `${from} ${to}`, at: [x(from), middle] },
            ),
          ),
        ),
        group(undefined, sums ?? []),
        tallyMark(scene, size),
      ],
    };
  },
} satisfies View<ItemsScene>;
