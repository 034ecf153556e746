import { originOf } from '@/engine/interval/call-log';
import { grouped, span } from '@/engine/rich';
import type { CallsScene } from '@/scenes/calls';
import { classes, FADE_IN, group, label, mark, type Mark, type Marks } from '../mark';
import { ROW, TOP, type Placed } from './places';

const HALF = 15;
/** How far above a call the line runs that joins it to its siblings. */
const BUS = ROW - HALF - 9;
const HUES = 5;

function box(width: number, half: number, className?: string, shift = 0): Mark {
  const [x, y] = [shift - width / 2, shift - half];
  return mark('rect', { class: className, x, y, width, height: 2 * half, rx: Math.min(6, width / 4) });
}

function badgeMark(text: string, right: number): Mark {
  const width = text.length * 5.8 + 6;
  return group('times', [box(width, 6), label(0, 0, text, undefined, 9.5)], {
    at: [right - width / 2, -HALF - 3],
  });
}

function bodyOf({ call, width, folded }: Placed, { step, words }: CallsScene, times: number): Marks {
  const { kind, i, j } = call;
  if (i > j) return [mark('circle', { r: width / 2 })];
  if (kind === 'base') return [box(width, 10), label(0, 0, i, undefined, 11.5)];
  const note = folded ?? (kind === 'reuse' ? words.memo : call.end <= step && `= ${call.value}`);
  return [
    folded !== undefined && box(width, HALF, 'under', 2.5),
    box(width, HALF),
    label(0, note ? -5.5 : 0, span(i, j), 'range', 12),
    note !== false && label(0, 7.5, note, undefined, 9.5),
    times > 1 && badgeMark(`×${grouped(times)}`, width / 2 + 2),
  ];
}

export function callMark(placed: Placed, scene: CallsScene): Mark {
  const { call, parent, x, depth, waiting } = placed;
  const { i, j, kind, start } = call;
  const { stack, fact, log, step } = scene;
  const open = stack[depth]?.start === start;
  const origin = parent && originOf(call, parent.call);
  const isRead = fact?.kind === 'try' && parent?.call.start === stack.at(-1)!.start && origin?.k === fact.k;
  const times = log.timesSolved(i, j, step);
  const className = classes(
    'call',
    kind !== 'call' && kind,
    log.isRepeated(i, j, step) && `repeat hue-${(i + 3 * (j - i)) % HUES}`,
    open && 'open',
    open && depth === stack.length - 1 && 'current',
    isRead && `read ${origin.side}`,
  );
  return mark(
    'g',
    { class: className, 'data-call': `${i},${j}` },
    [
      group('links', [
        parent && mark('path', { d: `M0 0V${-BUS}H${Math.round(parent.x - x)}v-9` }),
        !!waiting && mark('path', { class: 'waiting', d: `M0 ${-BUS}h46v${BUS - 10}` }),
        !!waiting && label(46, 0, `+${waiting}`, 'muted', 11),
      ]),
      // A choice is named once, over its first side.
      origin?.side === 'lower' && label(-3, -BUS + 8, origin.k, 'guess bold end', 10.5),
      ...bodyOf(placed, scene, times),
    ],
    { key: start, at: [x, TOP + depth * ROW], enter: FADE_IN },
  );
}
