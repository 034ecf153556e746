// The history of a table that a solver filled from a recurrence. A cell's tries are derived again when asked for.
import { cellsOf, type Cell, type Shape } from '@/engine/shape';
import type { Trace } from '@/engine/trace';
import { cellsIn, withConditions, type Address, type Derivation } from '@/recurrence/derivation';
import { ANSWER_ADDRESS, finished } from '@/recurrence/evaluator';
import { lineAt } from '@/recurrence/tree';
import { roughly, type Value } from '@/recurrence/value';
import { CallTree } from './calls';
import { CellHistory, NEVER } from './cells';
import type { DpTable } from './dp-table';
import type { Account, Phase, TableHistory, Lookup } from './history';
import { isExact } from './model';

/** The number k that a problem's own words and pictures give a try, where that is no loop's variable. */
export type Numbering = (cell: Cell, candidate: number, valueOf: Lookup) => number;

type Derived = Omit<Account, 'phase'> & { first?: number };

/** Stepping stays on one cell for a while, and a plan comes back to the same few hundred. */
const MOST_KEPT = { whole: 16, winners: 4000 };

export class SolverHistory extends CellHistory implements TableHistory {
  readonly shape: Shape;
  readonly calls?: CallTree;
  readonly writes: number[] = [];
  readonly exactAt: TableHistory['exactAt'];
  readonly cellOf: TableHistory['cellOf'];

  readonly #choices: Int32Array;
  readonly #numbering?: Numbering;
  readonly #whole = new Map<number, Derived>();
  readonly #winners = new Map<number, Derived>();
  #answer?: Derivation;

  constructor(
    readonly table: DpTable,
    readonly trace: Trace<unknown>,
    numbering?: Numbering,
  ) {
    super(table.shape);
    this.shape = table.shape;
    this.cellOf = table.arrangement.cellOf;
    this.#numbering = numbering;
    this.#choices = new Int32Array(this.size);
    if (trace.kinds.has('call') || trace.kinds.has('base')) this.calls = new CallTree(trace);
    let areExact = true;
    const note = (cell: Cell, choice: number, step: number) => {
      const value = table.valueOf(cell)!;
      areExact &&= isExact(value);
      this.write(cell, roughly(value), step);
      this.#choices[this.indexOf(...cell)] = choice;
    };
    trace.each(trace.kinds.has('return') ? 'return' : 'write', ({ at, choice }, step) => {
      // Without a memo a cell is solved many times. Its value is known from the first.
      if (this.stepOf(...at) < step) return;
      note(at, choice, step);
      this.writes.push(step);
    });
    const { rows, columns, has } = this.shape;
    for (let i = rows[0]; i <= rows[1]; i++) {
      for (let j = columns[0]; j <= columns[1]; j++)
        if (has(i, j) && this.stepOf(i, j) === NEVER && table.isBase([i, j])) note([i, j], i, 0);
    }
    this.exactAt = (step, cell) =>
      (areExact && has(...cell)) || this.stepOf(...cell) > step ? undefined : table.valueOf(cell);
  }

  readonly choiceOf = (i: number, j: number): number => {
    const choice = this.#choices[this.indexOf(i, j)]!;
    return (
      (this.stepOf(i, j) > 0 ? this.#numbering?.([i, j], choice, this.at(NEVER - 1)) : undefined) ?? choice
    );
  };

  /** The steps of all the tries, past and to come, on the cell that is being worked on at `step`. */
  triesAround(step: number): number[] {
    const { trace, calls } = this;
    const isTry = (at: number) => at > 0 && at <= trace.last && trace.kindAt(at) === 'try';
    if (calls) return calls.stepsIn(calls.workingAt(step)).filter(isTry);
    while (isTry(step - 1)) step--;
    const steps = [];
    for (; isTry(step); step++) steps.push(step);
    return steps;
  }

  accountAt(step: number): Account {
    if (step === 0 || this.writes.length === 0) {
      const cells = cellsIn(this.answer(), withConditions).map(({ address }) => this.cellOf(address));
      const goal = cells.find((cell) => cell && this.shape.has(...cell));
      return { ...this.accountOf(goal ?? cellsOf(this.shape).at(-1)!, step), phase: 'open' };
    }
    const { kind, at } = this.trace.at(step);
    const phase = kind === 'try' ? kind : kind === 'write' || kind === 'return' ? 'write' : 'open';
    return this.#account(this.calls?.workingAt(step).at ?? at, phase, step);
  }

  accountOf(cell: Cell, step: number, winnerOnly = false): Account {
    const written = this.stepOf(...cell);
    const phase = written === 0 ? 'base' : written > step ? 'unwritten' : 'written';
    if (written === NEVER) return { cell, phase };
    if (written === 0 && this.shape.has(...cell))
      return { ...this.#kept(this.#winners, MOST_KEPT.winners, cell), phase };
    if (written === 0) return { ...this.#derive(cell, (address) => this.table.valueAt(address)), phase };
    if (!winnerOnly) return this.#account(cell, phase, written);
    const k = this.#choices[this.indexOf(...cell)]!;
    let derived = this.#kept(this.#winners, MOST_KEPT.winners, cell, [k, k]);
    // Only the least or the greatest is settled by one candidate alone.
    if (derived.first !== undefined && !['min', 'max'].includes(derived.choice!.reducer))
      derived = this.#kept(this.#whole, MOST_KEPT.whole, cell);
    return { ...derived, phase, winner: this.#winnerIn(derived) };
  }

  truthOf(cell: Cell): Account {
    const { evaluator, arrangement } = this.table;
    evaluator.work = 0;
    finished(evaluator.valueOf(arrangement.addressOf(cell)));
    return { ...this.#derive(cell, (address) => evaluator.known(address)), phase: 'written' };
  }

  answer(): Derivation {
    const miss = (address: Address) => this.table.valueAt(address) ?? 0;
    return (this.#answer ??= this.table.evaluator.derive(ANSWER_ADDRESS, { miss }).derivation);
  }

  derivationOf(address: Address): Derivation | undefined {
    const cell = this.cellOf(address);
    return cell && this.accountOf(cell, this.trace.last, true).derivation;
  }

  #account(cell: Cell, phase: Phase, step: number): Account {
    if (this.stepOf(...cell) === 0) return { ...this.accountOf(cell, step), phase };
    const derived = this.#kept(this.#whole, MOST_KEPT.whole, cell);
    const first = derived.first ?? 0;
    const tries = this.triesAround(step).map((at) => {
      const { choice, value } = this.trace.at(at);
      return { candidate: choice - first, step: at, value };
    });
    return { ...derived, phase, tries, winner: this.#winnerIn(derived) };
  }

  #winnerIn({ cell, choice, first = 0 }: Derived): number | undefined {
    return choice && choice.winner === undefined ? undefined : this.#choices[this.indexOf(...cell)]! - first;
  }

  /** A cell's derivation, from the table as it stood when the cell was written. */
  #kept(cache: Map<number, Derived>, most: number, cell: Cell, window?: Cell): Derived {
    const key = this.indexOf(...cell);
    if (!cache.has(key)) {
      const written = this.stepOf(...cell);
      const read = (address: Address) => {
        // After a read that came too early, a rule may go on to a cell that is not drawn.
        const from = this.cellOf(address);
        return from && this.stepOf(...from) >= written ? undefined : this.table.valueAt(address);
      };
      if (cache.size >= most) cache.delete(cache.keys().next().value!);
      cache.set(key, this.#derive(cell, read, window));
    }
    return cache.get(key)!;
  }

  #derive(cell: Cell, read: (address: Address) => Value | undefined, window?: Cell): Derived {
    const { evaluator, arrangement } = this.table;
    const needs: Cell[] = [];
    const miss = (address: Address) => {
      const from = this.cellOf(address);
      if (from) needs.push(from);
      return read(address) ?? 0;
    };
    const { derivation, choice, first, rule } = evaluator.derive(
      arrangement.addressOf(cell),
      { miss },
      window,
    );
    return {
      cell,
      derivation,
      choice,
      first,
      needs,
      numberOf: (candidate) =>
        this.#numbering?.(cell, candidate, this.at(NEVER - 1)) ?? (first ?? 0) + candidate,
      isEarly: ({ address }) => read(address) === undefined,
      line: lineAt(evaluator.recurrence.text, rule.from),
      place: { from: rule.from, to: rule.to },
    };
  }
}
