// The strategy as a decision tree on its side: down after a break, up after a survival.
import { uncrowded } from '../labels';
import {
  classes,
  edge,
  FADES,
  group,
  label,
  mark,
  pathThrough,
  round,
  textWidth,
  type Anchor,
  type Mark,
} from '../mark';
import { LANDING, shell } from './eggs';
import type { Places } from './places';
import type { BuildingScene, Drop } from './scene';

const SMALLEST_EGG = 8;
const FONT = 11;

const toneOf = ({ floor, parent }: Drop) => (!parent ? 'chosen' : floor < parent.floor ? 'lower' : 'higher');

/** An egg for every drop. In a game, those that can no longer come are faded. */
function eggMarks({ drops, game }: BuildingScene, { x, y }: Places, radius: number): Mark[] {
  const last = game?.made.at(-1);
  const made = new Set(game?.made);
  const isAhead = ({ floor }: Drop) =>
    !last || (last.low <= floor && floor <= last.high && floor < last.floor === game!.safe < last.floor);
  const lookOf = (drop: Drop) => (made.has(drop) ? 'chosen' : isAhead(drop) ? toneOf(drop) : 'faded');
  const timingOf = (drop: Drop) => ({ after: last && !made.has(drop) ? LANDING : 0 });
  const anchorOf = ({ floor, turn }: Drop): Anchor => ({ node: `${floor}`, at: [x(turn), y(floor)] });
  const edges = drops.flatMap((drop) => {
    const look = made.has(drop) ? `${toneOf(drop)} heavy` : lookOf(drop);
    return drop.parent
      ? edge(`edge ${look}`, anchorOf(drop.parent), anchorOf(drop), undefined, timingOf(drop))
      : [];
  });
  const eggs = drops.map((drop) =>
    group(
      `item ${lookOf(drop)}`,
      [shell(radius), label(0, radius / 8, drop.floor, undefined, Math.min(13, radius * 1.05))],
      { key: drop.floor, ...anchorOf(drop), ...timingOf(drop), ...FADES },
    ),
  );
  return [group(undefined, edges), group(undefined, eggs)];
}

/** Too many drops for eggs: lines alone, with numbers for the game's drops or else for the first egg's. */
function lineMarks({ drops, game, eggs }: BuildingScene, { x, y, pitch, end }: Places): Mark[] {
  const point = (turn: number, floor: number) => `${round(x(turn))} ${round(y(floor))}`;
  const paths = { lower: '', higher: '' };
  // What follows such a drop is one line: a climb floor by floor, or a tree too flat to see.
  const isLine = (drop: Drop) => drop.eggs === 1 || (drop.high - drop.low) * pitch < 2;
  for (const drop of drops) {
    const { parent, turn, floor, lastTurn, high } = drop;
    if (parent && isLine(parent)) continue;
    const side = parent && floor < parent.floor ? 'lower' : 'higher';
    if (parent) paths[side] += `M${point(parent.turn, parent.floor)}L${point(turn, floor)}`;
    if (isLine(drop))
      paths[drop.eggs === 1 ? 'higher' : side] +=
        `M${point(turn, floor)}L${point(lastTurn, drop.eggs === 1 ? high : floor)}`;
  }
  const made = game?.made ?? [];
  // Of a straight run of drops, the ends are enough.
  const corners = made.filter((drop, index) => drop.parent?.eggs !== 1 || index === made.length - 1);
  const wanted =
    made.length > 0
      ? [...corners].reverse()
      : drops.filter((drop) => drop.eggs === eggs && (eggs > 1 || !drop.parent));
  const boxOf = ({ turn, floor }: Drop) => {
    const width = textWidth(`${floor}`, FONT) + 8;
    return { x: Math.min(x(turn), end - width / 2), y: y(floor), width, height: 17 };
  };
  const named = uncrowded(wanted, boxOf).map((drop) => {
    const { width, height, ...at } = boxOf(drop);
    const box = { x: -width / 2, y: -height / 2 + 1, width, height: height - 2, rx: 7 };
    const look = made.length > 0 ? 'chosen' : toneOf(drop);
    return group(`item ${look}`, [mark('rect', box), label(0, 0, drop.floor, undefined, FONT)], {
      key: drop.floor,
      at: [at.x, at.y],
    });
  });
  const route = pathThrough(corners.map(({ turn, floor }) => [x(turn), y(floor)]));
  return [
    ...Object.entries(paths).map(([tone, d]) =>
      mark('path', { class: classes('edge', route ? 'faded' : tone), d }),
    ),
    mark('path', { class: 'edge chosen heavy', d: route }),
    group(undefined, named),
  ];
}

export function strategyMark(scene: BuildingScene, places: Places): Mark {
  const { pitch, slot } = places;
  // Neighbouring floors are never the same drop of a game, so an egg may be nearly two floors high.
  const radius = Math.min(14, pitch * 0.9, Math.hypot(pitch, slot) * 0.47);
  return radius >= SMALLEST_EGG
    ? group(undefined, eggMarks(scene, places, radius), { key: 'eggs' })
    : group(undefined, lineMarks(scene, places), { key: 'lines' });
}
