// Code has many ways to write infinity: a large number, −1, even 0. Such a cell is wrong only where it passes for a real value.
import { cellsOf, type Cell } from '@/engine/shape';
import type { TableRun } from '@/explain/explain';
import { sourcesOf } from '@/recurrence/derivation';
import type { RecordingHistory } from '../picture/history';
import type { Settled } from './settled';

/** An overflow turns infinity into a number at least this large, of the other sign. */
const WRAPPED = 1e9;

/** Whether a value lies among 0 and the finite ones of a true table. */
export function amongFinite({ history, last }: TableRun): (value: number) => boolean {
  const valueAt = history.at(last);
  const values = [0, ...cellsOf(history.shape).map((cell) => valueAt(...cell)!)].filter(Number.isFinite);
  return (value) => values.some((each) => each <= value) && values.some((each) => each >= value);
}

/** The cells that the answer's value came from, each with those that its own came from. */
export function tracedFrom(history: RecordingHistory, settled: Settled[], answered: Settled[]) {
  const { placement, trace } = history;
  const byCell = new Map(settled.map((each) => [`${each.cell}`, each]));
  const settledAt = (cell: Cell) =>
    byCell.get(`${cell}`) ??
    (placement.isRolling ? byCell.get(`${placement.down.length - 1},${cell[1]}`) : undefined);
  const traced = new Map(answered.map((each): [Settled, Settled[]] => [each, []]));
  for (const [reader, sources] of traced) {
    const { derivation } = history.accountOf(reader.cell, trace.last, true);
    for (const { address } of derivation ? sourcesOf(derivation) : []) {
      const cell = history.cellOf(address);
      const source = cell && settledAt(cell);
      if (!source || source === reader) continue;
      sources.push(source);
      if (!traced.has(source)) traced.set(source, []);
    }
  }
  return traced;
}

/** Whether a cell that should be infinite holds what the code takes for a real value. */
export function passesForReal(
  cell: Settled,
  sources: Settled[],
  truthOf: (cell: Settled) => number | undefined,
  isAmongFinite: (value: number) => boolean,
): boolean {
  const { value } = cell;
  if (sources.length === 0) return isAmongFinite(value);
  if (sources.every((source) => Number.isFinite(truthOf(source)))) return Number.isFinite(value);
  const hasWrapped = value * Math.sign(truthOf(cell)!) < -WRAPPED;
  return sources.every((source) => source.value !== value) && (hasWrapped || isAmongFinite(value));
}
