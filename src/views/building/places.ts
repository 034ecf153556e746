import { clamp } from '../camera';
import { slotsFrom } from '../scales';
import type { Size } from '../view';
import type { BuildingScene } from './scene';

/** Above the roof, for the eggs in hand. Below the ground, for the drops' numbers and the captions. */
export const HEAD = 34;
const FOOT = 60;
/** The room that an egg falls through. */
const LANE = 34;
const WIDEST = 520;

export type Places = ReturnType<typeof placesOf>;

/** Floors go up and drops go across, so a strategy's nodes stand level with their floors. */
export function placesOf({ floors, drops: [first] }: BuildingScene, { width, height }: Size) {
  const margin = Math.max(0, (width - WIDEST) / 2);
  const ground = height - FOOT;
  const pitch = Math.min(34, (ground - HEAD) / Math.max(1, floors));
  const left = margin + LANE;
  const right = left + clamp(width * 0.2, 62, 92);
  const end = width - margin;
  const slot = Math.min(64, (end - right - 34) / Math.max(1, (first?.lastTurn ?? 1) - 0.8));
  return {
    lane: margin + LANE / 2 - 2,
    margin,
    left,
    right,
    end,
    ground,
    pitch,
    slot,
    x: (turn: number) => right + 24 + (turn - 1) * slot,
    /** The middle of a floor. */
    y: slotsFrom(ground, [1, Math.max(1, floors)], -pitch),
  };
}
