import { FADE_IN, group, label, mark, round, type Mark, type Marks } from '../mark';
import { HEAD, type Places } from './places';
import { leftAfter, type BuildingScene, type Game } from './scene';

/** In ordinary steps: when a falling egg meets the ground. */
export const LANDING = 1.3;

const MOST_IN_A_ROW = 5;
const SHELL = 'M0 -10C5 -10 8.2 -2.5 8.2 2A8.2 8 0 0 1 -8.2 2C-8.2 -2.5 -5 -10 0 -10z';
const HALF_SHELL = 'M-8.2 2l3 -3.5l2.7 3.5l2.6 -4l2.6 4l2.7 -3.5l2.8 3.5A8.2 8 0 0 1 -8.2 2z';
const YOLK = 'M-14 10c0 -3 5 -4 14 -4s14 1 14 4z';

/** Around (0, 0), twice `radius` high. */
export const shell = (radius = 10, d = SHELL): Mark =>
  mark('path', { class: 'body', d, transform: radius === 10 ? undefined : `scale(${round(radius) / 10})` });

/** The eggs in hand, over the roof. */
export function basketMark({ eggs, floors, game }: BuildingScene, { left, right, y }: Places): Mark {
  const last = game?.made.at(-1);
  const whole = last ? leftAfter(last, game!.safe).eggs : eggs;
  const middle = (left + right) / 2;
  const at = [0, y(floors + 0.5) - HEAD] as const;
  const egg = (x: number, isWhole: boolean) =>
    group(`item ${isWhole ? 'held' : 'faded gone'}`, [shell()], { at: [x, 12], scale: 0.85, after: LANDING });
  if (eggs > MOST_IN_A_ROW || eggs === 0) {
    const count = { ...label(middle - 4, 13, `× ${whole}`, 'start bold'), after: LANDING };
    return group(undefined, [egg(middle - 16, true), count], { key: 'many', at });
  }
  const row = Array.from({ length: eggs }, (_, index) =>
    egg(middle + (index - (eggs - 1) / 2) * 18, index < whole),
  );
  return group(undefined, row, { key: eggs, at });
}

/** The latest drop: the egg leaves its window, falls, and lies on the ground whole or broken. */
export function fallMark({ made, safe }: Game, { lane, left, ground, y }: Places): Mark | undefined {
  const drop = made.at(-1);
  if (!drop) return undefined;
  const { broke } = leftAfter(drop, safe);
  const rest = ground - 10;
  const top = Math.min(rest, y(drop.floor));
  const falling = group('item chosen', [shell()], {
    at: [lane, rest],
    during: [0, LANDING],
    enter: [
      { at: [left + 8, top], scale: 0.5 },
      { at: [lane, top], time: 0.4 },
    ],
  });
  const landed: Marks = broke ? [mark('path', { class: 'area', d: YOLK }), shell(10, HALF_SHELL)] : [shell()];
  const appears = { during: [LANDING - 0.01, LANDING] as const, enter: FADE_IN };
  const trail = `M${left} ${round(top)}H${lane}V${round(Math.max(top, rest - 13))}`;
  return group(
    undefined,
    [
      mark('path', { class: 'trail', d: trail }, [], { during: [LANDING, LANDING + 0.4], enter: FADE_IN }),
      group(`item ${broke ? 'lower' : 'higher'}`, landed, { at: [lane, rest], ...appears }),
    ],
    { key: `${drop.floor} ${broke}`, passing: [falling] },
  );
}
