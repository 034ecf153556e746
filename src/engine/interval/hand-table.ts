import type { Cell } from '../run';
import { needsOf } from './needs';
import { candidateOf, choicesOf, type Candidate, type Lookup, type Recurrence } from './recurrence';

/** A table filled in any order. It writes a cell only after all that the cell reads, so every value is true. */
export class HandTable {
  /** The largest value written so far, ignoring sign. */
  largest = 0;

  /** In the order written, with the best choice of each. */
  private readonly written = new Map<number, Candidate>();

  constructor(readonly rule: Recurrence) {}

  get count(): number {
    return this.written.size;
  }

  /** How many cells there are to write. */
  get total(): number {
    const rows = this.rule.last - this.rule.first;
    return (rows * (rows + 1)) / 2;
  }

  readonly valueOf: Lookup = (i, j) => (i === j ? this.rule.base?.(i) : this.choiceOn(i, j)?.value);

  choiceOn(i: number, j: number): Candidate | undefined {
    return this.written.get((i << 16) | j);
  }

  /** Writes a cell if it can. Returns the unwritten cells that stand in the way. */
  write([i, j]: Cell): Cell[] {
    const { rule, valueOf } = this;
    const needed = needsOf(rule, valueOf, [i, j]);
    if (needed.length > 0 || valueOf(i, j) !== undefined) return needed;
    const candidates = choicesOf(rule, i, j).map((k) => candidateOf(rule, valueOf, i, j, k));
    const best = Math[rule.goal](...candidates.map(({ value }) => value));
    this.written.set(
      (i << 16) | j,
      candidates.find(({ value }) => value === best)!,
    );
    this.largest = Math.max(this.largest, Math.abs(best));
    return [];
  }

  undo(): void {
    this.written.delete([...this.written.keys()].at(-1)!);
  }
}
