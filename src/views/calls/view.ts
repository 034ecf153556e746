import type { CallsScene } from '@/scenes/calls';
import { aim, seenBy, type Framing } from '../camera';
import { group, label, mark, type Mark, type Marks } from '../mark';
import type { Size, View } from '../view';
import { callMark } from './nodes';
import { foldedLayout, ROW, TOP, wholeLayout } from './places';
import { tally } from './tally';

const COUNTER = 24;
const ROOMY = 560;

function counterMark({ log, step, words }: CallsScene, { width }: Size): Mark {
  const { calls, solved, reused } = log.totalsAt(step);
  return mark('g', { class: 'counter', 'data-calls': calls }, [
    mark('rect', { width, height: COUNTER }),
    label(0, 10, words.calls(calls), 'bold start', 16),
    label(width, 11, words.work(solved, reused), 'muted end', 12),
  ]);
}

function contentOf(scene: CallsScene, room: Size): Omit<Framing, 'closest'> & { marks: Marks } {
  const whole = wholeLayout(scene, room);
  // A folded tree ends as one row, which would hide the repeats.
  if (!whole && scene.done) return tally(scene, room);
  const { placed, content, spine } = whole ?? foldedLayout(scene, room);
  const depth = Math.max(0, scene.stack.length - 1);
  const marks = [
    group(
      'stack',
      spine === undefined
        ? []
        : [
            mark('rect', { x: -33, y: TOP - 36, width: 66, height: depth * ROW + 56, rx: 10 }),
            label(0, TOP - 26, scene.words.stack, 'muted', 11),
          ],
      { at: [spine ?? 0, 0] },
    ),
    // Deepest first, so that no line crosses a caller.
    group(undefined, placed.map((each) => callMark(each, scene)).reverse()),
  ];
  return spine === undefined
    ? { marks, content }
    : { marks, content, scale: room.width < ROOMY ? 1 : 1.15, target: [spine, TOP + depth * ROW] };
}

export default {
  name: { en: 'Calls', zh: '递归树' },
  weight: 1.4,
  layout(scene, viewport) {
    const { marks, ...framing } = contentOf(scene, viewport);
    const { width, height } = framing.content;
    const scale = framing.scale ?? Math.min(1.25, viewport.width / width, viewport.height / height);
    const zoom = aim({ ...framing, scale, closest: 2.5 }, viewport);
    return { marks: [seenBy(zoom.camera, marks), counterMark(scene, viewport)], zoom };
  },
} satisfies View<CallsScene>;
