// From a recording, through `explain`, to a run that any figure can play.
import type { Account } from '@/dp/history';
import type { Context } from '@/engine/problem';
import type { Run, StepSize } from '@/engine/frames';
import { isSameCell } from '@/engine/shape';
import type { Description } from '@/explain/description';
import { explain, loadWords as loadLessonWords, type TableRun } from '@/explain/explain';
import type { TableScene } from '@/views/table/scene';
import { answerOf } from '../findings/answer';
import { trueValueAt, type Fit } from '../findings/wrong-cell';
import type { RecordingHistory } from '../picture/history';
import { anchorOf } from '../picture/trace';
import { stopsOf } from '../steps';
import { NONE } from '../timeline/pairs';
import type { Words } from '../words';
import { callAt, callScenes, callTreeOf } from './calls';
import { guessesOf } from './guesses';
import { teller } from './sentences';
import { amendedTable, placesAt } from './table';
import { quote } from './text';
import { variablesAt } from './variables';

/** So many writes are asked whether they can be explained, and whether they have candidates. Long choices count for more. */
const SAMPLE = { writes: 8, candidates: 100 };

export interface Extras {
  /** The lesson's table for the same input, and how the reader's lies on it. */
  compared?: { lesson: TableRun; fit: Fit };
  /** For 374. */
  game?: { n: number; secret: number };
}

function stepSizesOf({ analysis, writes, trace }: RecordingHistory, { stepSizes: names }: Words): StepSize[] {
  const { read, guess, pass } = analysis.index.stops;
  const all = { read, guess, write: stopsOf(writes, trace.last), pass };
  const sizes = (['read', 'guess', 'write', 'pass'] as const).flatMap((size) =>
    all[size].length > 2 ? [{ name: names[size], stops: all[size] }] : [],
  );
  return read.length > 2 && read.length === trace.last + 1
    ? [{ name: names.read }, ...sizes.slice(1)]
    : [{ name: names.line }, ...sizes];
}

/** Whether a cell holds its last value, and that is not the lesson's. */
function wrongCells(
  history: RecordingHistory,
  { lesson, fit }: NonNullable<Extras['compared']>,
  step: number,
): TableScene['isWrong'] {
  const { analysis, placement, spots, trace } = history;
  const time = analysis.timeOf(step);
  return (i, j) => {
    const spot = placement.spotAt(i, j);
    const origin = spots.originAt(spot, analysis.timeOf(trace.last));
    const isTouched =
      origin !== NONE && (spots.isWrite(origin) ? origin <= time : isSameCell(fit.cell, [i, j]));
    const truth = isTouched ? trueValueAt(history, lesson, fit.indexing, [i, j]) : undefined;
    if (truth === undefined) return isTouched && isSameCell(fit.cell, [i, j]);
    return truth !== analysis.timeline.events.number(origin);
  };
}

/** The run, and the views that it fills. */
export async function explainRecording(
  history: RecordingHistory,
  words: Words,
  context: Context,
  { compared, game }: Extras = {},
): Promise<{ run: Run; views: string[] }> {
  const { analysis, placement, replay, writes } = history;
  const { recording, steps, timeline } = analysis;
  const { tables } = placement;
  const tree = steps.isRecursive ? await callTreeOf(analysis, context) : undefined;
  const callsAt =
    tree && callScenes(analysis, replay.roles, tree, (await loadLessonWords(context.lang)).calls);
  const guesses = game && guessesOf(analysis, game.n, game.secret, words);
  const told = teller(history, words, tree);
  const wrong =
    tables.length === 1 && tables[0] === analysis.index.survey.tables[0] ? compared?.fit.wrong : undefined;
  const wrongCell = wrong && history.cellOfEvent(wrong.event);
  const trueBars =
    wrong &&
    compared!.lesson.frameAt(compared!.lesson.last, {
      cell: wrong.trueCell,
    }).scenes.bars;

  /** The cells of the calls that are open. */
  function waitingAt(step: number): TableScene['isNext'] {
    const { calls } = timeline;
    const open = tree!
      .stackAt(step)
      .slice(-200)
      .map(({ start }) => callAt(analysis, start));
    const cells = open.map(
      (call) => history.cellOfEvent(calls.resultOf(call)) ?? history.cellOfEvent(calls.index.stores[call]!),
    );
    const waiting = new Set(cells.map(String));
    return (i, j) => waiting.has(`${i},${j}`);
  }

  const amend: Description['amend'] = (frame, { work, focus, table }) => {
    const { step, cell, account } = work;
    const line = focus.cell ? (account.line ?? 0) : analysis.lineAt(step);
    const isOnWrong =
      wrong && (focus.cell ? isSameCell(wrongCell, cell) : steps.events[step] === wrong.event);
    const readers = () => new Set(told.readersOf(cell).map(String));
    function scene(): TableScene {
      const read = focus.cell && !focus.traced ? readers() : undefined;
      return {
        ...amendedTable(table(), history, work, !!focus.cell),
        isNext: tree && !focus.cell ? waitingAt(step) : undefined,
        isReader: read && ((i, j) => read.has(`${i},${j}`)),
        isWrong: wrong && wrongCells(history, compared!, step),
      };
    }
    const guessed = focus.cell ? undefined : guesses?.sentenceAt(step);
    const own = {
      ...frame,
      ...(focus.cell
        ? told.ofCell(work, frame.sentence)
        : guessed
          ? { sentence: guessed }
          : told.ofStep(work)),
    };
    // The report tells a finding in full. Its step only names it.
    const found = analysis.findings.filter(({ event }) => !focus.cell && event === steps.events[step]);
    return {
      ...own,
      sentence: found.map(({ kind }) => words.atFinding(words.findingNames[kind])).join('') + own.sentence,
      withoutTable: undefined,
      anchor: anchorOf(line),
      line: line || undefined,
      places: focus.traced ? undefined : placesAt(history, work, !!focus.cell),
      variables: variablesAt(analysis, analysis.timeOf(step)),
      scenes: {
        ...frame.scenes,
        table: scene,
        ...(isOnWrong &&
          trueBars && { bars: () => ({ ...trueBars(), title: words.trueTitle(trueBars().title) }) }),
        ...(guesses && { line: () => guesses.sceneAt(step) }),
        ...(callsAt && { calls: () => callsAt(step) }),
      },
    };
  };

  const titleOf = placement.isRolling
    ? words.rollingTitle
    : writes.length > 0
      ? words.tableTitle
      : words.readTitle;
  const run = await explain(history, context, {
    words: { tableTitle: titleOf(quote(words.listed(tables.map(({ name }) => name)))) },
    stepSizes: stepSizesOf(history, words),
    amend,
  });
  const sample: Account[] = [];
  const stride = Math.max(1, Math.floor(writes.length / SAMPLE.writes) - 1);
  for (
    let at = writes.length - 1, left = SAMPLE.candidates;
    at >= 0 && left > 0 && sample.length < SAMPLE.writes;
    at -= stride
  ) {
    sample.push(history.accountAt(writes[at]!));
    left -= sample.at(-1)!.choice?.candidates.length ?? 0;
  }
  const isExplained = sample.length > 0 && sample.every(({ derivation }) => derivation);
  const hasTable = tables.length > 0 && !guesses;
  const hasBars =
    !!trueBars ||
    sample.some(
      ({ choice, derivation }) =>
        (choice?.candidates.length ?? 0) > 1 || (!tree && derivation?.kind === 'binary'),
    );
  const views = { line: guesses, table: hasTable, bars: hasTable && hasBars, calls: callsAt };
  return {
    run: {
      ...run,
      answer: recording.fault ? '' : answerOf(recording).replace(/^"(.*)"$/s, '$1'),
      shape: hasTable ? run.shape : undefined,
      hasFormulas: !guesses,
      isTraceable: hasTable && run.isTraceable,
      quiz: hasTable && isExplained ? run.quiz : undefined,
      // The order in which the cells are written is the program's own.
      fill: undefined,
    },
    views: Object.keys(views).filter((id) => views[id as keyof typeof views]),
  };
}
