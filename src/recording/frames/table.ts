// What a recording adds to the table that `explain` draws.
import { readsOf, type Read } from '@/dp/model';
import { sideOf } from '@/dp/sides';
import type { CellWork } from '@/dp/work';
import type { Frame } from '@/engine/frames';
import { isSameCell, type Cell } from '@/engine/shape';
import { countUpTo } from '@/engine/stops';
import { cellsIn, withConditions } from '@/recurrence/derivation';
import { harmless } from '@/recurrence/formula';
import type { TableScene } from '@/views/table/scene';
import type { RecordingHistory } from '../picture/history';
import { sourceOf } from '../replay/source';
import { NONE } from '../timeline/pairs';
import { valueText } from './text';

const MOST_ARROWS = 4;

/** Between tries: the cells read so far for the one that is under way, and whether they are known to be for its cell. */
export function readsAt(
  history: RecordingHistory,
  { step, account, choices, cell }: CellWork,
): { reads: Read[]; isForCell: boolean } {
  const { timeline, steps, findings } = history.analysis;
  const { events, memory } = timeline;
  const event = steps.events[step]!;
  const isNow = ({ part }: Read) => sourceOf(part!).time === event;
  const all = account.derivation
    ? readsOf(
        cellsIn(account.derivation, withConditions).filter((part) => sourceOf(part).time === event),
        account,
        history,
      )
    : [];
  const within = choices
    .find(({ reads }) => reads.some(isNow))
    ?.reads.filter(({ part }) => sourceOf(part!).time <= event);
  if (within ?? all[0])
    return { reads: within?.sort((a, b) => Number(isNow(a)) - Number(isNow(b))) ?? all, isForCell: true };
  const isRead = events.has(event) && (events.kind(event) === 'read' || events.isMiss(event));
  const source = isRead && {
    table: '',
    indices: [],
    slot: memory.slotOf(event),
    time: event,
    version: memory.originBefore(event),
  };
  const read = source && history.cellOf(source);
  if (!read) return { reads: [], isForCell: false };
  const unwritten = findings.some((each) => each.kind === 'early-read' && each.event === event);
  const value = events.value(event);
  const isForCell = !!account.needs?.some((each) => isSameCell(each, read));
  return {
    reads: [
      {
        cell: read,
        side: isForCell ? sideOf({ at: cell, reads: [read] }, 0) : 'inner',
        value: events.number(event) || 0,
        text: events.isMiss(event) ? '?' : typeof value === 'string' ? valueText(value) : undefined,
        unwritten,
      },
    ],
    isForCell,
  };
}

/** Where the cells that a step points out are read in the source. */
export function placesAt(history: RecordingHistory, work: CellWork, isSelected: boolean): Frame['places'] {
  const reads = work.phase === 'open' && !isSelected ? readsAt(history, work).reads : work.reads;
  return reads.flatMap(({ part, side, unwritten, earlier }) =>
    part?.place && !earlier ? [{ ...part.place, tone: unwritten ? ('wrong' as const) : side }] : [],
  );
}

export function amendedTable(
  scene: TableScene,
  history: RecordingHistory,
  work: CellWork,
  isSelected: boolean,
): TableScene {
  const { analysis, placement, spots } = history;
  const { events } = analysis.timeline;
  const { step, phase, account, cell } = work;
  const time = analysis.timeOf(step);
  const isOpen = phase === 'open' && !isSelected;
  const isAtWork = !isOpen || (step > 0 && (account.derivation ?? account.needs) !== undefined);
  const unexplained = (account.needs ?? []).map((read): Read => ({ cell: read, side: 'inner', value: 0 }));
  const all = isOpen ? readsAt(history, work).reads : account.derivation ? scene.reads : unexplained;
  const reads = all.filter((read) => !isAtWork || !isSameCell(read.cell, cell));
  // A cell that waits for its write is blank, but has a value all the same for whoever reads it.
  const peeked = (i: number, j: number) =>
    reads.find(
      (read) => !read.unwritten && read.part && sourceOf(read.part).slot && isSameCell(read.cell, [i, j]),
    );
  const froms = placement.isRolling ? placement.tables[0]!.turns.froms : undefined;
  function textOf(i: number, j: number): string | undefined {
    const origin = history.originAt(step, [i, j]);
    if (origin === NONE) return peeked(i, j)?.text;
    const value = events.value(origin);
    return typeof value === 'string' && Number.isNaN(events.number(origin))
      ? harmless(value)
      : scene.textOf?.(i, j);
  }
  const isBlank = ({ cell: read }: { cell: Cell }) => scene.valueOf(...read) === undefined;
  return {
    ...scene,
    valueOf: reads.some(isBlank) ? (i, j) => scene.valueOf(i, j) ?? peeked(i, j)?.value : scene.valueOf,
    textOf,
    current: isAtWork && history.shape.has(...cell) ? cell : undefined,
    reads: reads.length > MOST_ARROWS ? reads.map((read) => ({ ...read, earlier: true })) : reads,
    latestRow: froms && Math.max(0, countUpTo(froms, time) - 1),
    isKept: froms && ((i, j) => i > 0 && spots.firstWriteOf(placement.spotAt(i, j)) === NONE),
  };
}
