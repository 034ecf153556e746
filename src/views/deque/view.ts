import { scaleLinear } from 'd3-scale';
import type { DequeScene } from './scene';
import { clamp } from '../camera';
import {
  edge,
  HIDDEN,
  type Route,
  classes,
  fitDigits,
  group,
  label,
  mark,
  pathThrough,
  round,
  type Mark,
  type Marks,
} from '../mark';
import { slotsAround } from '../scales';
import type { Size, View } from '../view';

const LEFT = 44;
const TOP = 40;
/** Under the curves: the guesses, their totals and the deque. */
const FOOT = 138;
const CHIP = { width: 46, height: 40, gap: 6 };

interface Plot {
  slot: number;
  floor: number;
  x(k: number): number;
  y(cost: number): number;
}

function plotOf({ guesses }: DequeScene, { width, height }: Size): Plot {
  const slot = Math.min(72, (width - LEFT - 4) / Math.max(1, guesses.length));
  const floor = height - FOOT;
  const highest = Math.max(1, ...guesses.flatMap(({ left, right }) => [left, right]));
  const first = guesses[0]?.k ?? 0;
  return {
    slot,
    floor,
    x: slotsAround((LEFT + width - 4) / 2, [first, first + guesses.length - 1], slot),
    y: scaleLinear([0, highest], [floor - 8, TOP + 12]),
  };
}

/** The lower side has round dots and the higher side square ones, so that colour is not the only difference. */
function dot(x: number, y: number, r: number, side: 'left' | 'right'): Mark {
  return mark('rect', { x: x - r, y: y - r, width: 2 * r, height: 2 * r, rx: side === 'left' ? r : 1 });
}

function curve({ guesses, current }: DequeScene, side: 'left' | 'right', { x, y, slot }: Plot): Mark {
  const tone = side === 'left' ? 'lower' : 'higher';
  const other = side === 'left' ? 'right' : 'left';
  const dots = guesses
    .filter(({ k }) => slot >= 10 || k === current)
    .flatMap((guess): Marks => {
      const r = guess.k === current ? 5.5 : 3;
      const [across, down] = [x(guess.k), y(guess[side])];
      const above = guess[side] > guess[other] || (guess[side] === guess[other] && side === 'right');
      return [
        dot(across, down, r, side),
        guess.k === current &&
          label(
            across + (above ? 0 : 17 * (side === 'left' ? -1 : 1)),
            down - (above ? 15 : 7),
            guess[side],
            `${tone} bold halo`,
          ),
      ];
    });
  const d = pathThrough(guesses.map((guess) => [x(guess.k), y(guess[side])]));
  return group(`curve ${tone}`, [mark('path', { d }), ...dots]);
}

function windowMarks(
  { guesses, crossing, labels }: DequeScene,
  { x, slot, floor }: Plot,
  width: number,
): Marks {
  if (crossing === undefined) return [];
  const [from, to] = [x(guesses[0]!.k) - slot / 2, x(crossing) + slot / 2];
  return [
    mark('rect', {
      class: 'window',
      x: from,
      y: TOP - 18,
      width: to - from,
      height: floor - TOP + 62,
      rx: 6,
    }),
    mark('line', { class: 'level', x1: to, x2: to, y1: TOP - 18, y2: floor + 44 }),
    label(clamp(to - 6, 130, width), TOP - 8, `${labels.window} ≤ k₀ = ${crossing}`, 'end bold', 12),
  ];
}

/** The guesses under the axis, and the total of each one that can still win. */
function rowMarks(
  { guesses, crossing = 0, current, entries, labels }: DequeScene,
  { x, slot, floor }: Plot,
): Marks {
  const digits = Math.max(2, ...guesses.map(({ value }) => String(value).length));
  const size = fitDigits(digits, slot - 3, 13);
  const dense = size < 9.5;
  const kept = new Set(entries.filter(({ leaving }) => !leaving).map(({ k }) => k));
  const isClear = (k: number) => k === current || Math.abs(k - (current ?? -Infinity)) * slot > digits * 9;
  const shown = dense
    ? guesses.filter(({ k }, index) => (k === current || index % Math.ceil(44 / slot) === 0) && isClear(k))
    : guesses;
  return [
    label(0, floor + 13, labels.guess, 'start muted', 12),
    label(0, floor + 33, labels.cost, 'start muted', 12),
    ...shown.flatMap(({ k, value }) => {
      const className = k === current ? 'chosen bold' : kept.has(k) ? 'bold' : 'muted';
      return [
        label(x(k), floor + 13, k, k === current ? className : 'muted', dense ? 12 : size),
        (k === current || (!dense && k <= crossing + 1)) &&
          label(x(k), floor + 33, value, className, dense ? 12 : size),
      ];
    }),
  ];
}

const toChip: Route = ([x1, y1], [x2, y2]) =>
  `M${round(x1)} ${round(y1)}L${round(x2)} ${round(y2 - CHIP.height / 2)}`;

function dequeMarks(
  { entries, current, labels }: DequeScene,
  { x, floor }: Plot,
  { width, height }: Size,
): Marks {
  const chipWidth = Math.max(CHIP.width, ...entries.map(({ key }) => String(key).length * 8 + 10));
  const pitch = chipWidth + CHIP.gap;
  const room = Math.floor((width - 16) / pitch);
  // A long deque shows both of its ends, where everything happens.
  const half = Math.floor((room - 1) / 2);
  const chips =
    entries.length <= room ? entries : [...entries.slice(0, half), undefined, ...entries.slice(-half)];
  const span = Math.max(chips.length * pitch, 200);
  const middle = height - 42;
  const across = slotsAround(width / 2, [0, chips.length - 1], pitch);
  const [left, right] = [(width - span) / 2 - 4, (width + span) / 2 + 4];
  return [
    mark('rect', { class: 'tray', x: left, y: middle - 26, width: right - left, height: 52, rx: 9 }),
    label(left, height - 7, `${labels.deque}: ${labels.back}`, 'start muted', 12),
    label(right, height - 7, labels.front, 'end muted', 12),
    ...chips.flatMap((entry, index): Marks => {
      if (!entry) return [label(across(index), middle, '…', 'muted')];
      const { k, key, leaving } = entry;
      const at = [across(index), middle] as const;
      const node = `chip-${k}`;
      const foot = { node: `guess-${k}`, at: [x(k), floor + 44] } as const;
      return [
        group(undefined, [], { key: foot.node, ...foot, exit: HIDDEN }),
        !leaving && edge('edge plain', foot, { node, at }, toChip),
        group(
          classes('chip', leaving ? 'leaving' : k === current && 'current'),
          [
            mark('rect', {
              x: -chipWidth / 2,
              y: -CHIP.height / 2,
              width: chipWidth,
              height: CHIP.height,
              rx: 6,
            }),
            label(0, -9, `k=${k}`, undefined, 11),
            label(0, 8, key, 'bold'),
            leaving &&
              mark('line', {
                x1: -chipWidth / 2,
                y1: CHIP.height / 2,
                x2: chipWidth / 2,
                y2: -CHIP.height / 2,
              }),
          ],
          { key: k, node, at, enter: [{ at: foot.node, opacity: 0 }], exit: HIDDEN },
        ),
      ];
    }),
  ];
}

export default {
  weight: 1.4,
  layout(scene, viewport) {
    const { guesses, labels } = scene;
    const { width } = viewport;
    const plot = plotOf(scene, viewport);
    const curves = guesses.length > 0 ? [curve(scene, 'left', plot), curve(scene, 'right', plot)] : [];
    return {
      marks: [
        group(undefined, windowMarks(scene, plot, width)),
        group(undefined, [
          group('curve higher', [
            dot(5, 8, 4, 'right'),
            label(14, 8, labels.higher, 'start higher bold', 12),
          ]),
          group('curve lower', [
            dot(width - 5, 8, 4, 'left'),
            label(width - 14, 8, labels.lower, 'end lower bold', 12),
          ]),
          mark('line', { class: 'axis', x1: 0, x2: width, y1: plot.floor, y2: plot.floor }),
          ...curves,
        ]),
        group(undefined, rowMarks(scene, plot)),
        group(undefined, dequeMarks(scene, plot, viewport)),
      ],
    };
  },
} satisfies View<DequeScene>;
