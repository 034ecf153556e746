import type { Fact } from '../trace';
import type { TableFact, Write } from './facts';

/** A call on i…j began, and will make calls of its own. */
export interface Enter extends Fact {
  kind: 'call';
  i: number;
  j: number;
}

/** A call on i…j was answered at once: by a base case, or from the memo. */
export interface Answer extends Fact {
  kind: 'base' | 'reuse';
  i: number;
  j: number;
  value: number;
}

/** Every call is one `Enter` or one `Answer`, and a `Write` ends the latest open `Enter`. */
export type CallFact = Enter | Answer | TableFact;

/** A recursive solver: it returns the value of its range. */
export type CallSteps = Generator<CallFact, number>;

export function entered(i: number, j: number): Enter {
  return { kind: 'call', anchor: 'call', i, j };
}

/** Yields the one step of a call that does no work, and returns its value. */
export function* answered(
  kind: Answer['kind'],
  i: number,
  j: number,
  value: number,
  anchor: string = kind,
): CallSteps {
  yield { kind, anchor, i, j, value };
  return value;
}

/** Ends a call whose value is kept nowhere. */
export function returned(i: number, j: number, k: number, value: number): Write {
  return { kind: 'write', anchor: 'return', i, j, k, value };
}
