import type { Fact, Trace } from '../trace';
import type { Write } from './facts';
import { smallestBest, type Lookup, type Recurrence } from './recurrence';

const NEVER = 2 ** 31 - 1;

/** Each cell's value and the step that wrote it. That is enough to show the table at any step. */
export class Ledger {
  /** The steps that write a cell, rising. */
  readonly writes: number[] = [];
  /** The largest value, ignoring sign. */
  largest = 0;

  private readonly width: number;
  private readonly values: Float64Array;
  private readonly steps: Int32Array;
  private readonly choices: Int16Array;

  constructor(
    readonly rule: Recurrence,
    trace: Trace<Fact, unknown>,
  ) {
    this.width = rule.last + 1;
    this.values = new Float64Array(this.width ** 2);
    this.steps = new Int32Array(this.width ** 2).fill(NEVER);
    this.choices = new Int16Array(this.width ** 2);
    for (let i = rule.first; rule.base && i <= rule.last; i++) this.note(i, i, i, rule.base(i), 0);
    trace.each('write', (fact, step) => {
      const { i, j, k, value } = fact as Write;
      this.note(i, j, k, value, step);
      this.writes.push(step);
    });
  }

  private note(i: number, j: number, k: number, value: number, step: number): void {
    const index = i * this.width + j;
    this.values[index] = value;
    this.steps[index] = step;
    this.choices[index] = k;
    this.largest = Math.max(this.largest, Math.abs(value));
  }

  /** 0 for a base case, and past every step for a cell that is never written. */
  stepOf(i: number, j: number): number {
    return i > j ? 0 : this.steps[i * this.width + j]!;
  }

  /** The choice that the solver itself settled on. */
  choiceOf(i: number, j: number): number {
    return this.choices[i * this.width + j]!;
  }

  /** The table as it stands after `step`. */
  at(step: number): Lookup {
    const { width, steps, values } = this;
    return (i, j) => (i > j ? 0 : steps[i * width + j]! <= step ? values[i * width + j] : undefined);
  }

  /** The choice that a plan makes on each range written by `step`. */
  chooserAt(step: number): Lookup {
    const valueOf = this.at(step);
    // A cell written from unwritten ones may match no choice afterwards.
    return (i, j) =>
      valueOf(i, j) === undefined
        ? undefined
        : (smallestBest(this.rule, valueOf, i, j) ?? this.choiceOf(i, j));
  }
}
