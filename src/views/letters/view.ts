import { bandOf, bracket, caption, ITEMS_VIEW, tallyMark } from '../items/marks';
import type { ItemsScene, Move } from '../items/scene';
import { FADE_IN, group, label, mark, round, type Mark } from '../mark';
import { slotsAround } from '../scales';
import type { View } from '../view';
import { slotsOf } from './slots';

const SLOT = { narrowest: 20, widest: 48 };

/** A move that reads the range between its ends has paired them. */
const isPair = ({ reads }: Move<string>) => reads[0]?.side === 'inner';
const keeps = (move: Move<string>) => (isPair(move) || move.i === move.j ? [move.i, move.j] : []);

export default {
  ...ITEMS_VIEW,
  layout(scene, size) {
    const { items, range, move, played, captions } = scene;
    const moves = played ?? (move ? [move] : []);
    const slots = slotsOf(
      items.length,
      move ? [move.i, move.j] : range,
      Math.floor((size.width - 4) / SLOT.narrowest),
    );
    const band = bandOf(size, 190);
    const slot = Math.min(SLOT.widest, (size.width - 4) / slots.length);
    const width = slot - Math.min(5, slot / 8);
    const height = Math.min(Math.max(26, width * 1.1), band.height * 0.3);
    const top = band.top + band.height - height - 42;
    const xOfSlot = slotsAround(size.width / 2, [0, slots.length - 1], slot);
    const x = (index: number) => xOfSlot(slots.indexOf(index));
    const kept = new Set(moves.flatMap(keeps));
    const dropped = new Set(moves.filter((each) => keeps(each).length === 0).map(({ k }) => k));
    const read = move?.reads[0];
    const holds = ([i, j]: readonly [number, number], index: number) => i <= index && index <= j;

    function toneOf(index: number): string {
      if (kept.has(index)) return 'chosen';
      if (read && holds(read.cell, index)) return played ? 'plain' : read.side;
      return !move && holds(range, index) ? 'plain' : 'faded';
    }

    function card(index: number | undefined, at: number): Mark {
      if (index === undefined)
        return { ...label(xOfSlot(at), top + height / 2, '…', 'muted'), key: `gap ${at}` };
      const [right, bottom] = [round(width / 2), round(height / 2)];
      const isEnd = move ? index === move.i || index === move.j : range.includes(index);
      return group(
        undefined,
        [
          group(`item ${toneOf(index)}`, [
            mark('rect', { x: -right, y: -bottom, width, height, rx: Math.min(7, width / 5) }),
            label(0, 0, items[index]!, undefined, Math.min(20, width * 0.72, height * 0.6)),
          ]),
          (isEnd || slot >= 8 * `${index}`.length) &&
            label(0, bottom + 9, index, isEnd ? 'bold' : 'muted', 10.5),
          dropped.has(index) &&
            mark('path', { class: 'strike', d: `M${4 - right} ${bottom - 4}L${right - 4} ${4 - bottom}` }),
        ],
        { key: index, at: [xOfSlot(at), top + height / 2] },
      );
    }

    /** Wider pairs arch higher, so nested ones never cross. */
    function arch({ i, j }: Move<string>): Mark {
      const across = x(j) - x(i);
      const rise = (top - band.top - 6) * (across / (slot * Math.max(3, slots.length - 1))) ** 0.6;
      const d = `M${round(x(i))} ${round(top - 3)}a${round(across / 2)} ${round(rise)} 0 0 1 ${round(across)} 0`;
      return mark('path', { class: 'pair', d }, [], { key: `${i},${j}`, enter: FADE_IN });
    }

    function remainder(): Mark[] {
      const inside = slots.filter(
        (index): index is number => index !== undefined && !!read && holds(read.cell, index),
      );
      if (played || !read || inside.length === 0) return [];
      const [from, to, y] = [x(inside[0]!), x(inside.at(-1)!), top + height + 22];
      return [
        bracket(from - width / 2, to + width / 2, y, -5, read.side),
        caption((from + to) / 2, y + 11, captions[0]!, read.side, size),
      ];
    }

    return {
      marks: [
        group(
          undefined,
          moves.filter((each) => isPair(each) && slots.includes(each.i) && slots.includes(each.j)).map(arch),
        ),
        group(undefined, slots.map(card)),
        group(undefined, remainder()),
        tallyMark(scene, size, top + height + 16),
      ],
    };
  },
} satisfies View<ItemsScene<string>>;
