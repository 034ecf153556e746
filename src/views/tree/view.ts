import type { PlanNode } from '@/engine/interval/plan';
import { span } from '@/engine/rich';
import type { TreeScene } from '@/scenes/tree';
import { clamp } from '../camera';
import { arriving, classes, FADE_IN, fitDigits, group, label, mark, type Mark, type Point } from '../mark';
import type { Size, View } from '../view';

const WIDEST_SLOT = 76;
const TALLEST_ROW = 62;
const FOOT = 44;

interface Places {
  slot: number;
  radius: number;
  /** The height of the number line. */
  line: number;
  x(k: number): number;
  of(node: PlanNode): Point;
}

/** A node's x is its number, so a search tree needs no other layout and nothing can overlap. */
function placesOf({ nodes, depth }: TreeScene, { width, height }: Size): Places {
  const { i, j } = nodes[0]!;
  const slot = Math.min(WIDEST_SLOT, (width - 12) / (j - i + 1));
  const rows = Math.max(depth ?? 0, ...nodes.map((node) => node.depth)) + 1;
  const line = height - FOOT;
  const row = Math.min(TALLEST_ROW, (line - 6) / rows);
  const radius = Math.min(16, slot * 0.66, row * 0.45);
  const top = (line - rows * row) * 0.7 + row / 2;
  const x = (k: number) => width / 2 + (k - (i + j) / 2) * slot;
  return {
    slot,
    radius,
    line,
    x,
    of: (node) => [x(node.k ?? (node.i + node.j) / 2), top + node.depth * row],
  };
}

function toneOf(node: PlanNode, { pivot, path, secret }: TreeScene): string {
  if (secret !== undefined) return path.includes(node) ? 'guess' : 'faded';
  if (node === pivot && node.k !== undefined) return 'guess';
  if (pivot?.k === undefined || node.i < pivot.i || node.j > pivot.j) return 'plain';
  return node.j < pivot.k ? 'lower' : 'higher';
}

function edgeMark(node: PlanNode, scene: TreeScene, places: Places): Mark {
  const [x1, y1] = places.of(node.parent!);
  const [x2, y2] = places.of(node);
  const heavy = scene.path.includes(node);
  const tone = toneOf(node, scene);
  const reply = node.j < node.parent!.k! ? 'lower' : 'higher';
  const className = classes('edge', tone !== 'guess' ? tone : heavy ? reply : 'plain', heavy && 'heavy');
  return mark('line', { class: className, x1, y1, x2, y2 }, [], {
    key: `${x1} ${y1} ${x2} ${y2}`,
    enter: FADE_IN,
  });
}

function nodeMark(node: PlanNode, scene: TreeScene, places: Places): Mark {
  const { i, j, k, parent } = node;
  const { radius, slot } = places;
  const at = places.of(node);
  const motion = { at, enter: arriving(parent ? places.of(parent) : at, at) };
  const tone = toneOf(node, scene);
  if (k === undefined) {
    const width = Math.max((j - i + 1) * slot - 6, radius * 1.5);
    const text = span(i, j);
    return group(
      `node open ${tone}`,
      [
        mark('rect', { x: -width / 2, y: -radius * 0.8, width, height: radius * 1.6, rx: radius * 0.8 }),
        label(0, 0, text, undefined, fitDigits(text.length, width - 4, Math.min(13, radius * 1.1))),
      ],
      { key: text + ' open', ...motion },
    );
  }
  const text = scene.labelOf?.(k) ?? String(k);
  const side = radius * 1.66;
  return mark(
    'g',
    {
      class: classes('node', i === j && 'leaf', tone, scene.path.includes(node) && 'heavy'),
      'data-guess': k,
    },
    [
      i === j
        ? mark('rect', { x: -side / 2, y: -side / 2, width: side, height: side, rx: side / 5 })
        : mark('circle', { r: radius }),
      label(0, 0, text, undefined, fitDigits(text.length, radius * 1.45, Math.min(13.5, radius * 1.15))),
    ],
    { key: k, ...motion },
  );
}

function noteMarks({ notes }: TreeScene, { slot, line, x }: Places): Mark[] {
  const all = [...notes];
  const sizeOf = (form: 'text' | 'short') =>
    fitDigits(Math.max(...all.map(([, note]) => note[form].length)), slot - 6, 13);
  const form = sizeOf('text') >= 11 ? 'text' : 'short';
  return all.map(([k, note]) => ({
    ...label(x(k), line + 14, note[form], note.strong ? 'bold' : 'muted', sizeOf(form)),
    key: k,
  }));
}

export default {
  name: { en: 'Tree', zh: '决策树' },
  short: true,
  layout(scene, viewport) {
    const { nodes, secret } = scene;
    const { i, j } = nodes[0]!;
    const places = placesOf(scene, viewport);
    const { slot, line, x } = places;
    const choose = (k: number) => (scene.notes.has(k) ? { secret: k } : undefined);
    return {
      marks: [
        group(undefined, [
          secret !== undefined &&
            mark('rect', {
              class: 'chosen',
              x: x(secret) - slot / 2,
              y: 0,
              width: slot,
              height: line + 26,
              rx: 6,
            }),
          mark('line', { class: 'axis', x1: x(i - 0.5), x2: x(j + 0.5), y1: line, y2: line }),
          label(viewport.width / 2, line + 35, scene.caption, 'muted', 12),
        ]),
        group(undefined, noteMarks(scene, places)),
        group(
          undefined,
          nodes.slice(1).map((node) => edgeMark(node, scene, places)),
        ),
        group(
          undefined,
          nodes.map((node) => nodeMark(node, scene, places)),
        ),
      ],
      ...(scene.choosable && {
        pick: ([across], hovering) => (hovering ? undefined : choose(i + Math.round((across - x(i)) / slot))),
        move: (focus, dx, dy) => ({
          secret: focus.secret === undefined ? i : clamp(focus.secret + dx + dy, i, j),
        }),
      }),
    };
  },
} satisfies View<TreeScene>;
