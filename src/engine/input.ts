import type { Bilingual } from './lang';

export type Input = Readonly<Record<string, number | readonly number[] | undefined>>;

/** One input, named as its link parameter. `min` and `max` bound a number, or each item of a list. */
export interface Field {
  name: string;
  min: number;
  max: number;
  /** Present on lists: the fewest and the most items. */
  items?: readonly [fewest: number, most: number];
  /** May be left empty. */
  optional?: boolean;
  /** Another field that settles this one. While that has a value, a lesson does not show this. */
  settledBy?: string;
}

/** Why an input or a link was refused. The figure puts it into words. */
export type Refusal =
  | { cause: 'empty' | 'not-a-number' | 'fraction' | 'out-of-range' | 'count'; field: Field; text: string }
  | { cause: 'unknown'; name: string; text: string; allowed: readonly string[] }
  | { cause: 'conflict'; message: Bilingual };

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.cause);
  }
}

/** Refuses an input for a reason that no single field's bounds can express. */
export function refuse(message: Bilingual): never {
  throw new Refused({ cause: 'conflict', message });
}
