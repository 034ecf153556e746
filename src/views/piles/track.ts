// Where the piles stand. The rest of the view is the same for a line and for a ring.
import { pathThrough, type Point } from '../mark';
import { slotsAround } from '../scales';

export interface Track {
  /** The place of pile t, which may be a fraction, moved `inward`: down from a line, or towards a ring's centre. */
  at(t: number, inward?: number): Point;
  /** The room that one pile has along the track. */
  slot: number;
  /** How tall a pile may be drawn. */
  tallest: number;
  /** Where the price of a merge is written. */
  heading(i: number, j: number): Point;
}

export interface Band {
  width: number;
  top: number;
  height: number;
}

const MARGIN = 10;
/** The room outside a ring, for its piles. */
export const RING_MARGIN = 32;
const WIDEST_SLOT = 96;

export function lineTrack(count: number, { width, top, height }: Band): Track {
  const slot = Math.min(WIDEST_SLOT, (width - 2 * MARGIN) / count);
  const tallest = Math.min(76, height - 100);
  const ground = top + (height + tallest - 44) / 2;
  const x = slotsAround(width / 2, [1, count], slot);
  return {
    at: (t, inward = 0) => [x(t), ground + inward],
    slot,
    tallest,
    heading: (i, j) => [x((i + j) / 2), ground - tallest - 18],
  };
}

/** Clockwise, with the first pile just above the left. */
export function ringTrack(count: number, { width, top, height }: Band): Track {
  const radius = Math.min(width, height) / 2 - RING_MARGIN;
  const centre: Point = [width / 2, top + height / 2];
  return {
    at(t, inward = 0) {
      const angle = Math.PI * (1 + (2 * t - 1) / count);
      return [
        centre[0] + (radius - inward) * Math.cos(angle),
        centre[1] + (radius - inward) * Math.sin(angle),
      ];
    },
    slot: (2 * Math.PI * radius) / count,
    tallest: Math.max(24, radius / 3),
    heading: () => centre,
  };
}

/** A bracket along the track, which gathers the piles i…j. */
export function bracketPath({ at, slot }: Track, i: number, j: number, inward: number): string {
  const reach = 0.5 - Math.min(0.2, 6 / slot);
  const [from, to] = [i - reach, j + reach];
  const pieces = Math.ceil(((to - from) * slot) / 12);
  const along = Array.from({ length: pieces + 1 }, (_, index) =>
    at(from + ((to - from) * index) / pieces, inward),
  );
  return pathThrough([at(from, inward - 5), ...along, at(to, inward - 5)]);
}
