// The steps that are no work on a cell: a line that sets a variable, a read, a call. `explain` tells all the others.
import type { CallTree } from '@/dp/calls';
import { needsOf } from '@/dp/model';
import type { CellWork } from '@/dp/work';
import { sideTone, strong } from '@/engine/rich';
import type { Frame } from '@/engine/frames';
import { isSameCell, type Cell } from '@/engine/shape';
import { equation, nameIn, reasonFor } from '@/explain/terms';
import { cellsIn } from '@/recurrence/derivation';
import { shown, written } from '@/recurrence/formula';
import { cellAt } from '../findings/finding';
import type { RecordingHistory } from '../picture/history';
import { turnName } from '../picture/labels';
import { STEP_KINDS } from '../steps';
import { isInfinite } from '../tables/values';
import { NONE } from '../timeline/pairs';
import type { Words } from '../words';
import { callAt, callName } from './calls';
import { endingOf } from './report';
import { readsAt } from './table';
import { quote, valueText } from './text';
import { listText } from './variables';

const MOST_NAMED = 3;
/** In a larger table, the cells that read a selected one are not looked for. */
const MOST_READERS = 300;

type Told = Partial<Pick<Frame, 'sentence' | 'formula'>>;

export function teller(history: RecordingHistory, words: Words, tree?: CallTree) {
  const { analysis, replay, placement, trace } = history;
  const { timeline, steps, recording } = analysis;
  const { events } = timeline;

  /** What a line has set, and the working of the first where that rests on a cell. */
  function setting(step: number): Told {
    const [first, time] = [steps.events[step]!, analysis.timeOf(step)];
    const found = new Map<string, string | undefined>();
    for (let event = first; event <= time && found.size < MOST_NAMED; event++) {
      const { kind, name } = events.site(event);
      if (kind === 'local' || kind === 'item') found.set(name, valueText(events.value(event)));
      else if (events.isStore(event)) found.set(cellAt(timeline, event).name, valueText(events.value(event)));
      else if (/^(bind|fill|copy|insert|remove|resize)$/.test(kind))
        found.set(name, listText(timeline, events.objects[event]!, time));
    }
    const values = [...found].map(([name, value]) =>
      value === undefined ? quote(name) : `${quote(name)} = ${value}`,
    );
    const line = analysis.lineAt(step);
    return {
      sentence: values.length > 0 ? words.sets(line, values) : words.runs(line),
      formula: workingOf(first, [...found.keys()][0]),
    };
  }

  function workingOf(event: number, name = ''): string | undefined {
    const derivation = /^(local|write|return)$/.test(events.kind(event))
      ? replay.explain(event)?.derivation
      : undefined;
    return derivation && cellsIn(derivation).length > 0
      ? `${quote(name, 48)} = ${equation(derivation, shown(derivation.value))}`
      : undefined;
  }

  function calling(step: number, kind: string, { phase, shown: choice }: CellWork): Told {
    const event = steps.events[step]!;
    const name = callName(analysis, replay.roles, callAt(analysis, step));
    if (kind === 'call') {
      const times = tree!.timesSolved(tree!.trace.at(step).at, step - 1);
      return { sentence: times > 0 ? words.callsAgain(name, times) : words.calls(name), formula: undefined };
    }
    if (events.kind(event) === 'throw') return { sentence: words.throws(name), formula: undefined };
    const value = valueText(events.value(event));
    const sentence = (kind === 'reuse' ? words.reuse : kind === 'base' ? words.base : words.returns)(
      name,
      value,
    );
    if (phase === 'try' && !choice?.reads.length) return { sentence, formula: undefined };
    return phase === 'open'
      ? { sentence, formula: kind === 'return' ? workingOf(event, name) : undefined }
      : { sentence };
  }

  function ofStep(work: CellWork): Told {
    const { step, phase, cell, account } = work;
    if (step === 0) return { sentence: words.start(quote(recording.input.trim(), 80)), formula: undefined };
    if (step === trace.last)
      return { sentence: endingOf(analysis, words, false), ...(recording.fault && { formula: undefined }) };
    const event = steps.events[step]!;
    const [kind, line] = [STEP_KINDS[steps.kinds[step]!]!, analysis.lineAt(step)];
    if (events.has(event) && events.isMiss(event))
      return { sentence: words.misses(line, quote(cellAt(timeline, event).name)), formula: undefined };
    const isCall = kind !== 'line' && kind !== 'read' && kind !== 'store';
    const isBare = !!account.derivation && !account.choice && !reasonFor(account.derivation);
    if (isCall && (phase !== 'write' || isBare || kind === 'base')) return calling(step, kind, work);
    if (phase === 'write' && isBare)
      return {
        sentence: words.writes(line, `${nameIn(history, cell)} = ${strong(valueText(events.value(event)))}`),
      };
    if (phase !== 'open') return {};
    if (kind !== 'read') return setting(step);
    const { reads, isForCell } = readsAt(history, work);
    const read = `${quote(cellAt(timeline, event).name)} = ${valueText(events.value(event))}`;
    const isOwn = isSameCell(history.cellOfEvent(event), cell);
    const toned = (reads.length > 0 && !isOwn ? sideTone[reads.at(-1)!.side] : strong)(read);
    return {
      sentence: words.reads(line, toned, isForCell && !isOwn ? nameIn(history, cell) : undefined),
      formula: undefined,
    };
  }

  let readers: Map<string, Cell[]> | undefined;
  /** The cells whose last value was worked out from this one. */
  function readersOf(cell: Cell): Cell[] {
    if (!readers) {
      readers = new Map();
      const written = new Map(
        Array.from(history.writes.length > MOST_READERS ? [] : history.writes, (step) => [
          `${trace.at(step).at}`,
          trace.at(step).at,
        ]),
      );
      for (const reader of written.values()) {
        for (const read of needsOf(history.accountOf(reader, trace.last), history))
          readers.set(`${read}`, [...(readers.get(`${read}`) ?? []), reader]);
      }
    }
    return readers.get(`${cell}`) ?? [];
  }

  /** `sentence` is what `explain` says of the cell. */
  function ofCell({ step, cell, account }: CellWork, sentence: string): Told {
    const name = nameIn(history, cell);
    const origin = history.originAt(step, cell);
    if (origin === NONE)
      return {
        sentence: (history.stepOf(...cell) > trace.last ? words.neverWritten : words.unwritten)(name),
      };
    const result = `${name} = ${strong(valueText(events.value(origin)))}`;
    const isGiven =
      !history.spots.isWrite(origin) && (!account.derivation || cellsIn(account.derivation).length === 0);
    const isBare = !!account.derivation && !account.choice && !reasonFor(account.derivation);
    const maker = history.makerOf(origin, cell);
    const made =
      placement.isRolling && history.spots.isWrite(maker) ? history.spots.ofEvent(maker) : undefined;
    const working = made && made.turn !== cell[0] ? replay.explain(maker)?.derivation : undefined;
    const isCarried = origin < placement.spotAt(...cell).table.turns.froms[placement.spotAt(...cell).turn]!;
    const names = [...new Set(readersOf(cell).map((reader) => nameIn(history, reader)))];
    const parts = [
      isCarried
        ? words.carried(result)
        : isGiven
          ? words.initial(result)
          : isBare
            ? words.writes(account.line!, result)
            : sentence,
      working &&
        words.madeIn(
          turnName(replay, made!.table, made!.turn, words),
          written(
            history.accountOf(cell, step, true).choice?.candidates[
              history.accountOf(cell, step, true).choice!.winner ?? NONE
            ]?.derivation ?? working,
          ),
        ),
      isInfinite(analysis.index.infinities, events.number(origin)) &&
        words.infinite(valueText(events.value(origin))),
      !working && names.length > 0 && words.readBy(words.listed(names.slice(0, MOST_NAMED), names.length)),
    ];
    return {
      sentence: parts.filter(Boolean).join(words.betweenSentences),
      ...(isGiven && { formula: undefined }),
    };
  }

  return { ofStep, ofCell, readersOf };
}
