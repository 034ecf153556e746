import { aim } from '../camera';
import { FADES, group, label, mark, type Mark, type Marks } from '../mark';
import type { Camera, Picture, View, Viewport } from '../view';
import { foldedLayout } from './folded';
import { treeMarks } from './nodes';
import { overview } from './overview';
import { layoutOf, type TreeLayout } from './places';
import type { GameTreeScene } from './scene';
import { typedPicture } from './typed/picture';
import { RADIUS, STAGES } from './values';

/** Below this width the levels are labelled without their players' names. */
const ROOMY = 480;
const SWITCH_WIDTH = 130;
const GUTTER = { roomy: 70, narrow: 34, notes: 64 };

/** A lane for each level, with whose turn it is at its left end and the path's note at its right. */
function laneMarks(
  { levels }: TreeLayout,
  scene: GameTreeScene,
  { k, y: top }: Camera,
  width: number,
  gutter: number,
) {
  const pitch = Math.min(...levels.slice(1).map(({ y }, level) => (y - levels[level]!.y) * k));
  const height = Math.min(pitch, Math.max(2 * (RADIUS + 4) * k, 30));
  const line = Math.min(14, height / 2);
  const lanes = (marksOf: (level: number, lane: (x: number, width: number) => Mark) => Marks) =>
    levels.map(({ y, turn }, level) => {
      const lane = (x: number, across: number) =>
        mark('rect', { class: `turn ${turn}`, x, y: -height / 2, width: across, height, rx: 7 });
      return group(undefined, marksOf(level, lane), {
        key: level,
        at: [0, top + y * k],
        morph: true,
        ...FADES,
      });
    });
  const named = gutter === GUTTER.roomy;
  return {
    under: lanes((_level, lane) => [lane(0, width)]),
    over: lanes((level, lane) => {
      const { turn } = levels[level]!;
      const note = (scene.path[level] && scene.windowOf?.(scene.path[level])) ?? [];
      const lineAt = (index: number) => (index - (note.length - 1) / 2) * line;
      return [
        lane(0, gutter),
        label(6, named ? -7 : 0, turn, 'bold start', named ? 13 : 11.5),
        named && label(6, 7, scene.players![turn], 'muted start', 11.5),
        scene.windowOf && lane(width - GUTTER.notes, GUTTER.notes),
        ...note.map((text, index) =>
          label(
            width - GUTTER.notes + 5,
            lineAt(index),
            text,
            level === scene.path.length - 1 ? 'start bold' : 'start',
            Math.min(12.5, line),
          ),
        ),
      ];
    }),
  };
}

function foldedPicture(scene: GameTreeScene, viewport: Viewport, unfolded: TreeLayout): Picture {
  const { nodes, scale, numberLine } = foldedLayout(scene, viewport);
  const { drop, spread } = STAGES;
  const line = group(undefined, numberLine, {
    key: 'line',
    during: [spread[1] - 0.6, spread[1] + 0.4],
    ...FADES,
  });
  return {
    title: scene.folded!.title,
    marks: [
      group(undefined, [line], { exits: [drop[1], drop[1] + 1] }),
      group(undefined, treeMarks(nodes, scene, scale, false, unfolded.tags, unfolded.scale), {
        during: spread,
      }),
      group(undefined, [], { exits: [drop[1], drop[1] + 1] }),
    ],
  };
}

export default {
  weight: 1.9,
  layout(scene, viewport) {
    if (scene.typed) return typedPicture(scene, viewport);
    const options: Picture['options'] = scene.folded
      ? { shows: ['plan', 'game'], at: [viewport.width - SWITCH_WIDTH, 0] }
      : undefined;
    const gutter = viewport.width >= ROOMY ? GUTTER.roomy : GUTTER.narrow;
    const gutters = [gutter, scene.windowOf ? GUTTER.notes : 0] as const;
    const near = layoutOf(scene, viewport, gutters);
    if (scene.folded && viewport.show !== 'game') return { ...foldedPicture(scene, viewport, near), options };
    scene = { ...scene, folded: undefined };
    // The first step and the last are about the whole tree.
    const layout = near.whole || scene.path.length > 1 ? near : overview(scene, viewport, gutters);
    const { nodes, content, scale, whole, fits, tags } = layout;
    const { at } = nodes.find(({ data }) => data === scene.path.at(-1)) ?? nodes[0]!;
    const zoom = aim({ content, scale, target: at, closest: 2.5 }, viewport);
    const { k, x, y } = zoom.camera;
    // Each node is scaled by itself. Under a camera that zoomed while they moved, they would swing wide.
    for (const node of nodes) node.at = [x + k * node.at[0], y + k * node.at[1]];
    const { under, over } = laneMarks(layout, scene, zoom.camera, viewport.width, gutter);
    return {
      marks: [
        group(undefined, under),
        group(undefined, treeMarks(nodes, scene, k, whole, tags)),
        group(undefined, over),
      ],
      // A tree that is all in sight needs no controls.
      zoom: fits ? undefined : zoom,
      options,
    };
  },
} satisfies View<GameTreeScene>;
