import { wordsLoader, type Lang } from '@/engine/lang';
import type { Place } from './tree';
import type en from './words/en';

export type Cause = keyof typeof en;

/** What is wrong with a recurrence or its input, as a code. `explainError` puts it into words. */
export class RecurrenceError extends Error {
  place?: Place;
  /** The text that `place` is in. */
  field: 'recurrence' | 'input' = 'recurrence';
  /** The cell that was being worked out. */
  cell?: string;

  constructor(
    override readonly cause: Cause,
    readonly details: string[] = [],
  ) {
    super([cause, ...details].join(' '));
  }

  /** The innermost place stays. */
  at({ from, to }: Place): this {
    this.place ??= { from, to };
    return this;
  }
}

export function fail(cause: Cause, place?: Place, ...details: (string | number)[]): never {
  const error = new RecurrenceError(cause, details.map(String));
  throw place ? error.at(place) : error;
}

/** Gives a place to an error that has none. `work` must read no cell: rethrowing at each level of a deep one is slow. */
export function placed<T>(place: Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RecurrenceError ? error.at(place) : error;
  }
}

const LIMIT_CAUSES: Cause[] = ['length', 'nesting', 'digits', 'items', 'depth', 'cells', 'work', 'steps'];

export const isLimit = ({ cause }: RecurrenceError) => LIMIT_CAUSES.includes(cause);

const loadWords = wordsLoader(
  () => import('./words/en'),
  () => import('./words/zh'),
);

/** Plain text, which may quote the reader's own. It does not name the line. */
export function errorText({ cause, details, cell }: RecurrenceError, words: typeof en): string {
  const message = (words[cause] as (...details: string[]) => string)(...details);
  return cell ? words.in(cell, message) : message;
}

export const explainError = async (error: RecurrenceError, lang: Lang) =>
  errorText(error, await loadWords(lang));
