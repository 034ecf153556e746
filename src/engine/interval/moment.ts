import type { Cell } from '../run';
import type { Ledger } from './ledger';
import { candidateOf, choicesOf, isBase, type Candidate, type Lookup } from './recurrence';

/** The work on one range, as it stands at one step. */
export interface Moment {
  /**
   * `open`: nothing tried yet. `try`: a choice is being tried. `write`: the cell was just written.
   * `written`, `base` and `unwritten` describe a cell that the reader asked about.
   */
  phase: 'open' | 'try' | 'write' | 'written' | 'base' | 'unwritten';
  step: number;
  i: number;
  j: number;
  /** The table at this step. */
  valueOf: Lookup;
  /** Every choice the range has. */
  candidates: Candidate[];
  /** Those that the solver has tried so far. */
  tried: Candidate[];
  /** The one being tried, or the one that won. */
  shown?: Candidate;
  /** The best value among those tried, and every choice tried that reaches it. */
  best?: number;
  ties: number[];
  /** The sides of `shown` that had not been written when it read them. */
  unwritten: Cell[];
}

/** `triedSoFar` lists the choices in the order tried; in the phase `try`, the last is the current one. */
export function momentOf(
  ledger: Ledger,
  phase: Moment['phase'],
  step: number,
  [i, j]: Cell,
  triedSoFar: readonly number[],
): Moment {
  const { rule } = ledger;
  const settled = phase === 'write' || phase === 'written';
  const asRead = ledger.at(settled ? ledger.stepOf(i, j) : step);
  const candidates = isBase(rule, i, j)
    ? []
    : choicesOf(rule, i, j).map((k) => candidateOf(rule, asRead, i, j, k));
  const wasTried = new Set(triedSoFar);
  const tried = candidates.filter(({ k }) => wasTried.has(k));
  const best = tried.length > 0 ? Math[rule.goal](...tried.map(({ value }) => value)) : undefined;
  const ties = tried.filter(({ value }) => value === best).map(({ k }) => k);
  const k = settled ? ties[0] : phase === 'try' ? triedSoFar.at(-1) : undefined;
  const sides: Cell[] =
    k === undefined
      ? []
      : [
          [i, k - 1],
          [k + 1, j],
        ];
  return {
    phase,
    step,
    i,
    j,
    valueOf: ledger.at(step),
    candidates,
    tried,
    shown: tried.find((candidate) => candidate.k === k),
    best,
    ties,
    unwritten: sides.filter((side) => asRead(...side) === undefined),
  };
}

/** Explains a cell that the reader points at. `triesOf` lists the choices the solver tried on it. */
export function inspect(
  ledger: Ledger,
  step: number,
  cell: Cell,
  triesOf: (cell: Cell) => readonly number[],
): Moment {
  if (isBase(ledger.rule, ...cell)) return momentOf(ledger, 'base', step, cell, []);
  if (ledger.stepOf(...cell) > step) return momentOf(ledger, 'unwritten', step, cell, []);
  return momentOf(ledger, 'written', step, cell, triesOf(cell));
}
