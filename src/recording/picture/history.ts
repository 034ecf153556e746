// A recording as the history of a table, which is all that `explain` asks for.
import type { Account, Lookup, TableHistory } from '@/dp/history';
import { isSameCell, type Cell, type Shape } from '@/engine/shape';
import { countUpTo } from '@/engine/stops';
import type { Trace } from '@/engine/trace';
import {
  deciding,
  mainChoice,
  partsIn,
  sourcesOf,
  withoutBranches,
  type Address,
  type CellRead,
  type Choice,
  type Derivation,
} from '@/recurrence/derivation';
import { isSequence, roughly, type Value } from '@/recurrence/value';
import type { Analysis } from '../analysis';
import { valueOf } from '../replay/operations';
import type { Replay } from '../replay/replay';
import { sourceOf, type Source } from '../replay/source';
import { STEP_KINDS, stepAt } from '../steps';
import type { Table } from '../tables/tables';
import { isInfinite } from '../tables/values';
import { NONE } from '../timeline/pairs';
import type { Words } from '../words';
import { withInfinities } from './infinities';
import { shapeOf } from './labels';
import { bindingsOfTurn } from './passes';
import { Placement } from './placement';
import { Spots } from './spots';
import { traceOf } from './trace';
import { nextWrite, readsBefore } from './writes';

const NEVER = 2 ** 31 - 1;
/** A cell's later writes are looked through this far, for the one that settles it. */
const MOST_REWRITES = 300;

/** `a or b or c` is a choice of the first that is true. */
function choiceIn(derivation: Derivation): Choice | undefined {
  const node = withoutBranches(derivation);
  const termsOf = (part: Derivation): Derivation[] =>
    part.kind === 'binary' && /^(or|\|)$/.test(part.operator)
      ? [...termsOf(part.left), ...(part.right ? [part.right] : [])]
      : [part];
  const terms = termsOf(node);
  if (terms.length < 2 || !terms.every(({ value }) => [0, 1].includes(Number(value))))
    return mainChoice(derivation);
  const candidates = terms.map((term) => ({ bindings: [], derivation: term }));
  return {
    kind: 'choice',
    reducer: 'any',
    candidates,
    value: node.value,
    winner: node.value ? terms.findIndex(({ value }) => value) : undefined,
  };
}

export class RecordingHistory implements TableHistory {
  readonly shape: Shape;
  readonly trace: Trace<unknown>;
  readonly writes: Int32Array;
  readonly largest: number;
  readonly placement: Placement;
  readonly spots: Spots;
  readonly replay: Replay;

  #answer?: { derivation?: Derivation };
  #latest?: { step: number; time: number; valueOf: Lookup };

  /** With `slice`, only that one is drawn. */
  constructor(
    readonly analysis: Analysis,
    tables: readonly Table[],
    words: Words,
    slice?: number,
  ) {
    const { index } = analysis;
    this.replay = analysis.replayOf(tables);
    this.spots = new Spots(this.replay, index.survey, tables);
    this.placement = new Placement(tables, slice);
    this.shape = shapeOf(this.placement, this.replay, this.spots, words);
    this.trace = traceOf(
      analysis,
      (step) => this.cellOfEvent(analysis.steps.events[step]!) ?? this.#firstCell(),
    );
    const own = tables.map((table) => index.tables[index.survey.tables.indexOf(table)]!);
    const writes =
      own.length === 1 ? own[0]!.writes : Int32Array.from(own.flatMap((each) => [...each.writes])).sort();
    this.writes =
      slice === undefined ? writes : writes.filter((step) => this.cellOfEvent(analysis.steps.events[step]!));
    this.largest = Math.max(0, ...own.map(({ largest }) => largest));
  }

  cellOfEvent(event: number): Cell | undefined {
    const spot = this.spots.ofEvent(event);
    return spot && this.placement.cellOf(spot);
  }

  readonly cellOf = (address: Address): Cell | undefined => {
    const spot = this.spots.ofSource(address as Source);
    return spot && this.placement.cellOf(spot);
  };

  /** The event whose value a cell is drawn with. */
  originAt(step: number, [i, j]: Cell): number {
    return this.shape.has(i, j)
      ? this.spots.originAt(this.placement.spotAt(i, j), this.#moment(step).time)
      : NONE;
  }

  at(step: number): Lookup {
    return this.#moment(step).valueOf;
  }

  exactAt(step: number, cell: Cell): Value | undefined {
    const { events } = this.analysis.timeline;
    const origin = this.originAt(step, cell);
    if (origin === NONE) return undefined;
    const number = events.number(origin);
    return isInfinite(this.analysis.index.infinities, number)
      ? number * Infinity
      : valueOf(events.value(origin));
  }

  stepOf(i: number, j: number): number {
    if (!this.shape.has(i, j)) return NEVER;
    const { steps } = this.analysis;
    const spot = this.placement.spotAt(i, j);
    const write = this.spots.firstWriteOf(spot);
    if (write !== NONE) return stepAt(steps, write);
    const origin = this.spots.originAt(spot, NEVER);
    if (origin === NONE) return NEVER;
    if (this.spots.originAt(spot, NONE) !== NONE) return 0;
    const from = spot.table.turns.froms[spot.turn]!;
    return origin > from ? stepAt(steps, origin) : stepAt(steps, from - 1) + 1;
  }

  answer(): Derivation | undefined {
    return (this.#answer ??= { derivation: this.replay.answer() }).derivation;
  }

  /** Where a pass's winner names no item, as in `dp[a - coin] + 1`, the items that the pass uses say what it took. */
  derivationOf(address: Address): Derivation | undefined {
    const { events, memory } = this.analysis.timeline;
    const derivation = this.replay.derivationOf(address as Source);
    const cell = derivation && this.placement.isRolling ? this.cellOf(address) : undefined;
    const choice = cell && choiceIn(derivation!);
    if (
      choice?.winner === undefined ||
      choice.candidates[choice.winner]!.bindings.length > 0 ||
      this.#keptBy(derivation!, cell!)
    )
      return derivation;
    // A value that only moves along, as in max(dp[j], dp[j - 1]), takes nothing in.
    if (
      choice.reducer !== 'any' &&
      withoutBranches(choice.candidates[choice.winner]!.derivation).kind === 'cell'
    )
      return derivation;
    const namesItem = partsIn(derivation!, deciding).some(
      (part) => part.kind === 'term' && (part.item ?? part.name).endsWith(']'),
    );
    const own = bindingsOfTurn(this.replay, this.placement.tables[0]!, cell![0], true);
    const indexed = this.replay
      .explain((address as Source).version)!
      .inputs.flatMap(({ name, index, from, time }) => {
        const origin = typeof from === 'number' ? memory.originOf(from, index, time) : NONE;
        return origin === NONE ? [] : [[`${name}[${index}]`, valueOf(events.value(origin))] as const];
      });
    const items = own.length > 0 ? own : indexed;
    if (namesItem || items.length === 0 || (address as Source).slot === undefined) return derivation;
    const candidates = [{ bindings: [...new Map(items)], derivation: derivation! }];
    return { kind: 'choice', reducer: choice.reducer, candidates, winner: 0, value: derivation!.value };
  }

  /** With `winnerOnly`, a value that passes only kept is told by the write that made it. */
  accountOf(cell: Cell, step: number, winnerOnly = false): Account {
    let origin = this.originAt(step, cell);
    if (origin === NONE) return { cell, phase: 'unwritten' };
    if (winnerOnly) origin = this.makerOf(origin, cell);
    return {
      ...this.#accountOfWrite(origin, cell),
      tries: undefined,
      phase: this.stepOf(...cell) === 0 ? 'base' : 'written',
    };
  }

  accountAt(step: number): Account {
    const event = this.analysis.steps.events[step]!;
    if (step === this.trace.last) {
      const sources = this.answer() ? sourcesOf(this.answer()!) : [];
      const goal = sources.map(({ address }) => this.cellOf(address)).find(Boolean);
      return this.accountOf(goal ?? this.#cellBefore(step), step);
    }
    const write = event === NONE ? NONE : nextWrite(this.spots, event);
    const cell = this.cellOfEvent(write);
    if (!cell) return { cell: this.#cellBefore(step), phase: 'open' };
    const last = this.#settling(write, cell);
    const account = this.#accountOfWrite(last, cell);
    const isTried = account.choice && account.tries!.some((each) => each.step === step);
    const phase = last === event ? 'write' : isTried ? 'try' : 'open';
    // A write that a later one builds on, and that adds no candidate, is told by itself.
    if (write === event && phase === 'open')
      return { ...this.#accountOfWrite(write, cell), tries: undefined, phase: 'write' };
    return { ...account, phase, tries: phase === 'write' && !account.choice ? undefined : account.tries };
  }

  /** The write that made a cell's value, which later passes may only have kept. */
  makerOf(origin: number, cell: Cell): number {
    for (let left = MOST_REWRITES; left > 0 && this.placement.isRolling; left--) {
      const derivation = this.replay.explain(origin)?.derivation;
      const kept = derivation && this.#keptBy(derivation, cell);
      if (!kept) break;
      origin = sourceOf(kept).version;
    }
    return origin;
  }

  /** The read of a cell's own earlier value, if a derivation comes to just that. */
  #keptBy(derivation: Derivation, cell: Cell): CellRead | undefined {
    const [only, other] = sourcesOf(derivation);
    const isOwn =
      only && !other && only.value === derivation.value && this.cellOf(only.address)?.[1] === cell[1];
    return isOwn && sourceOf(only).version !== NONE ? only : undefined;
  }

  #moment(step: number) {
    if (this.#latest?.step === step) return this.#latest;
    const { timeline, index } = this.analysis;
    const time = this.analysis.timeOf(Math.min(step, this.trace.last));
    const lookup: Lookup = (i, j) => {
      const origin = this.shape.has(i, j) ? this.spots.originAt(this.placement.spotAt(i, j), time) : NONE;
      if (origin === NONE) return undefined;
      const number = timeline.events.number(origin);
      if (!Number.isNaN(number)) return isInfinite(index.infinities, number) ? number * Infinity : number;
      const value = valueOf(timeline.events.value(origin));
      return isSequence(value) ? 0 : roughly(value) || 0;
    };
    return (this.#latest = { step, time, valueOf: lookup });
  }

  #firstCell(): Cell {
    return [0, Math.max(0, this.placement.tables[0]?.diagonal ?? 0)];
  }

  #cellBefore(step: number): Cell {
    const written = this.writes[Math.max(0, countUpTo(this.writes, step) - 1)];
    return written === undefined ? this.#firstCell() : this.trace.at(written).at;
  }

  /** The last of the writes, one after another, that a best-so-far or a running total makes to one cell. */
  #settling(write: number, cell: Cell): number {
    const { events, calls } = this.analysis.timeline;
    let last = write;
    for (let left = MOST_REWRITES; left > 0 && events.kind(last) !== 'return'; left--) {
      const after = calls.after(last, calls.owners[last]!);
      const next = after === NONE ? NONE : nextWrite(this.spots, after, true);
      if (!isSameCell(this.cellOfEvent(next), cell)) break;
      last = next;
    }
    const explained = last === write ? undefined : this.replay.explain(last);
    const choice = explained && choiceIn(explained.derivation);
    return choice?.candidates.some((each) => explained!.times.get(each) === write) ? last : write;
  }

  #accountOfWrite(write: number, cell: Cell): Omit<Account, 'phase'> {
    const { timeline, steps, findings } = this.analysis;
    const { events, calls } = timeline;
    const event = events.kind(write) === 'return' ? timeline.workOf(calls.owners[write]!) : write;
    const line = events.site(event).line || undefined;
    const explained = this.replay.explain(event);
    if (!explained)
      return {
        cell,
        line,
        needs: readsBefore(this.spots, write).flatMap((read) =>
          [this.cellOfEvent(read)].filter((each) => !!each),
        ),
      };

    const { derivation, times } = explained;
    const choice = choiceIn(derivation);
    const written = stepAt(steps, write);
    const tries = (choice?.candidates ?? [undefined])
      .map((each, candidate) => ({ candidate, step: stepAt(steps, (each && times.get(each)) ?? write) }))
      .sort((a, b) => a.step - b.step);
    // The last candidate is told at its last read, and its write tells the winner.
    const last = tries.at(-1);
    const isFree =
      (tries.at(-2)?.step ?? 0) < written - 1 && STEP_KINDS[steps.kinds[written - 1]!] === 'read';
    if (choice && last?.step === written && isFree) last.step--;
    const isEarly = ({ address }: CellRead) => {
      const [{ version, time }, spot] = [address as Source, this.spots.ofSource(address as Source)];
      return !!spot && (version === NONE || !events.isStore(version)) && this.spots.firstWriteOf(spot) > time;
    };
    const hasEarlyRead = findings.some(({ kind }) => kind === 'early-read');
    const shown = withInfinities(derivation, this.analysis.index.infinities);
    return {
      cell,
      line,
      derivation: shown,
      choice: shown === derivation ? choice : choiceIn(shown),
      tries,
      isEarly: hasEarlyRead ? isEarly : undefined,
    };
  }
}
