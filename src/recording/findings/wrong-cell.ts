// Lays a reader's table on the one that a lesson fills for the same input, to find its first wrong cell.
import { inspect } from '@/dp/work';
import { cellsOf, indicesOf, isSameCell, type Cell } from '@/engine/shape';
import type { TableRun } from '@/explain/explain';
import type { Analysis } from '../analysis';
import type { RecordingHistory } from '../picture/history';
import { keyAt } from '../tables/axes';
import { answerOf } from './answer';
import type { FindingOf } from './finding';
import { allIndexings, trueCell, trueIndices, type Indexing } from './indexing';
import { amongFinite, passesForReal, tracedFrom } from './infinite';
import { answeredCells, isCompared, ownIndices, readsOf, settledCells, type Settled } from './settled';

/** An indexing is judged on this many cells, and on the reads of this many. */
const SAMPLE = { cells: 300, readers: 40 };
/** The share of a program's reads that the true recurrence must make too. */
const SAME_READS = 0.6;
/** With fewer cells that are worked out, a table says too little of how it is indexed. */
const FEWEST_TO_TELL = 6;
const MOST_CELLS = 20_000;

export interface Fit {
  indexing: Indexing;
  /** How many of the program's reads the true recurrence makes too. */
  sameReads: number;
  /** Undefined if every cell agrees with the true table. */
  wrong?: FindingOf<'wrong-cell'>;
  /** Where that is in the reader's table. */
  cell?: Cell;
}

/** `small`: there is too little to go by. `none`: no way fits, or two fit equally and disagree about what is wrong. */
export type Fitting = Fit | 'small' | 'none';

/** What a reader's cell should hold. Undefined for infinity, which code has many ways to write. */
export function trueValueAt(history: RecordingHistory, lesson: TableRun, indexing: Indexing, own: Cell) {
  const cell = trueCell(indexing, ownIndices(history, own, indexing.byPass), lesson.history);
  const isKnown = isCompared(history, own, indexing.byPass) && lesson.history.shape.has(...cell);
  const value = isKnown ? lesson.history.at(lesson.last)(...cell) : undefined;
  return Number.isFinite(value) ? value : undefined;
}

/** Only a table of whole indices that is filled once, or a row that is filled in passes, is compared. */
export function isFittable({ index, steps }: Analysis): boolean {
  const { axes = [], turns, kind, isPair } = index.survey.tables[0] ?? {};
  if (axes.length === 0 || kind === 'scalars' || isPair) return false;
  const passes = turns!.tos.length;
  return (
    (axes.length === 1 || passes === 1) &&
    axes.flat().every((axis) => typeof axis !== 'string') &&
    axes.reduce((cells, { length }) => cells * length, passes) <= MOST_CELLS &&
    steps.events.length <= 2 * MOST_CELLS
  );
}

/** `known` is the indexing that the same code was found to have on another input. */
export function fitTable(history: RecordingHistory, lesson: TableRun, known?: Indexing): Fitting {
  const { analysis, placement } = history;
  const { goals, last } = lesson;
  const { shape } = lesson.history;
  const byPass = known?.byPass ?? (placement.isRolling && shape.kind !== 'row');
  // On so small an input the passes cannot be told apart, and the row ends as the table's last.
  if (known?.byPass && !placement.isRolling) {
    const [down, across] = known.shift as Cell;
    known = { ...known, shift: known.swapped ? [down, shape.columns[1]] : [shape.rows[1], across] };
  }
  const { axes } = placement.tables[0]!;
  const final = lesson.history.at(last);
  const isYesOrNo =
    goals.length > 0 && typeof lesson.history.accountOf(goals[0]!, last).derivation?.value === 'boolean';
  // A whole program may print several.
  const answers = answerOf(analysis.recording).split(/\s+/).map(Number);
  /** As where it is the largest cell, or counts cells. */
  const readsMany = new Set(goals.map(String)).size > 1;
  const tries = new Map<string, ReturnType<typeof inspect>['choices']>();
  const choicesOf = (cell: Cell) =>
    tries.get(`${cell}`) ?? tries.set(`${cell}`, inspect(lesson.history, last, cell).choices).get(`${cell}`)!;

  const settled = settledCells(history, byPass);
  const written = settled.filter(({ isWritten }) => isWritten);
  const stride = Math.ceil(written.length / SAMPLE.cells);
  const reads = new Map(
    written.filter((_, nth) => nth % stride === 0).map((each) => [each, readsOf(history, each.cell)]),
  );
  const worked = [...reads.keys()].filter((each) => reads.get(each)!.length > 0);
  const links = worked.slice(0, SAMPLE.readers).flatMap((each) =>
    reads.get(each)!.map(([row, column]) => {
      // What earlier passes left is the row before, whichever of them wrote it.
      const read: Cell = [byPass ? Math.max(row, each.cell[0] - 1) : row, column];
      // And it is in this row too, if this pass leaves it as it is.
      const kept: Cell = [each.cell[0], column];
      const isKept =
        byPass && history.originAt(history.trace.last, kept) === history.originAt(history.trace.last, read);
      return {
        from: (isKept ? [read, kept] : [read]).map((cell) => ownIndices(history, cell, byPass)),
        to: each.at,
      };
    }),
  );
  const sample = [...new Set([...worked, ...settled])].slice(0, SAMPLE.cells);
  const answered = answeredCells(history).flatMap(
    (read) => settled.find(({ cell }) => isSameCell(read, cell)) ?? [],
  );
  /** The cell that the code takes its answer from. */
  const result = answered.findLast(({ value }) => answers.includes(value)) ?? answered.at(-1);
  const isAmongFinite = amongFinite(lesson);
  let traced: Map<Settled, Settled[]> | undefined;

  /** With no one cell to go by, the answers must read the same cells, or the tables end at the same place. */
  function coincides(indexing: Indexing): boolean {
    const theirs = new Set(answered.map(({ at }) => `${trueCell(indexing, at, lesson.history)}`));
    const ours = new Set(goals.filter((goal) => shape.labels?.table?.(goal) === indexing.table).map(String));
    if (theirs.size === ours.size && [...ours].every((goal) => theirs.has(goal))) return ours.size > 0;
    const ends = trueIndices(
      indexing,
      axes.map((axis) => keyAt(axis, axis.length - 1) as number),
    );
    const trueEnds = indicesOf(shape, cellsOf(shape).at(-1)!);
    return (
      `${ends}` === `${trueEnds}` &&
      settled.every(({ at, value }) => !value || shape.has(...trueCell(indexing, at, lesson.history)))
    );
  }

  function judged(indexing: Indexing) {
    const placed = (at: number[]) => trueCell(indexing, at, lesson.history);
    const isGoal = readsMany
      ? coincides(indexing)
      : !!result && goals.some((goal) => isSameCell(goal, placed(result.at)));
    let [agreeing, inside, strays] = [0, 0, 0];
    for (const each of sample) {
      const cell = placed(each.at);
      if (!shape.has(...cell)) strays += Number(!!reads.get(each)?.length && each.value !== 0);
      else if (each.isWritten) inside++;
      if (shape.has(...cell) && each.value !== 0 && each.value === final(...cell)) agreeing++;
    }
    const sameReads = links.filter(({ from, to }) => {
      const cell = placed(to);
      const isRead = (at: number[]) =>
        choicesOf(cell).some((choice) => choice.reads.some((each) => isSameCell(each.cell, placed(at))));
      return shape.has(...cell) && from.some(isRead);
    }).length;
    const isAlike = links.length > 0 ? sameReads >= SAME_READS * links.length : agreeing > 0 || isGoal;
    const truthOf = ({ at }: Settled) => (shape.has(...placed(at)) ? final(...placed(at)) : undefined);
    const wrong = settled.find((each) => {
      const truth = truthOf(each) ?? each.value;
      if (Math.abs(truth) !== Infinity || truth === each.value) return truth !== each.value;
      // Code may leave anything in an impossible cell that it never builds on.
      const sources = (traced ??= tracedFrom(history, settled, answered)).get(each);
      return !!sources && passesForReal(each, sources, truthOf, isAmongFinite);
    });
    // Wrong values can look right one cell along. So the code must take its answer from the goal, unless
    // its table is right throughout.
    const isPlaced = wrong ? isGoal : strays === 0 && (isGoal || agreeing > 2);
    const fits = isAlike && isPlaced && 2 * strays <= inside;
    // A table of minima and one of maxima read the same cells.
    const latest = indexing.table ? worked.findLast(({ at }) => shape.has(...placed(at))) : undefined;
    const choosesAlike =
      !!latest &&
      inspect(history, history.trace.last, latest.cell).reducer ===
        inspect(lesson.history, last, placed(latest.at)).reducer;
    const score =
      settled.length * Number(choosesAlike) +
      agreeing -
      strays +
      2 * Number(isGoal) +
      (4 * sameReads) / (links.length || 1);
    return { indexing, fits, score, wrong, sameReads };
  }

  const failure = worked.length < FEWEST_TO_TELL ? 'small' : 'none';
  // A few cells of a row or a rectangle fit many meanings.
  if (!known && failure === 'small' && shape.kind !== 'triangle') return failure;
  const [best, ...others] = known
    ? [judged(known)]
    : allIndexings(shape, axes.length + Number(byPass))
        .map((indexing) => judged(byPass ? { ...indexing, byPass } : indexing))
        .filter(({ fits }) => fits)
        .sort((a, b) => b.score - a.score);
  if (!best || others.some(({ score, wrong }) => score === best.score && wrong !== best.wrong))
    return failure;
  const { indexing, wrong, sameReads } = best;
  if (!wrong) return { indexing, sameReads };

  // A table may hold something else by design, such as a player's total where the lesson has the lead. It is
  // known to mean the same if its own cell is the answer, or is given as −1. An answer of yes or no is in no cell, and then the
  // wrong value must be that of a choice, or one that nothing wrote, unless both tables hold only yes and no.
  const cell = trueCell(indexing, wrong.at, lesson.history);
  const isSlip = !wrong.isWritten || choicesOf(cell).some(({ value }) => value === wrong.value);
  const givesUp = answers.includes(-1) && !!result && !isAmongFinite(result.value);
  const meansTheSame = isYesOrNo
    ? settled.every(({ value }) => value === 0 || value === 1)
    : (!!result && answers.includes(result.value)) || givesUp || (answers.includes(NaN) && isSlip);
  if (!known && !meansTheSame) return failure;
  const name = history.shape.labels!.name!(wrong.cell);
  return {
    indexing,
    sameReads,
    cell: wrong.cell,
    wrong: {
      kind: 'wrong-cell',
      indexing,
      event: wrong.event,
      name,
      indices: ownIndices(history, wrong.cell),
      trueCell: cell,
      trueValue: isYesOrNo ? Boolean(final(...cell)) : final(...cell)!,
    },
  };
}

/**
 * Code that sorts its items is fitted to a true table for each order. It took them in one under which it is right
 * throughout, or else in the one whose reads are most like its own and under which it stays right for longest.
 */
export function likeliest<Each extends { fitting: Fitting }>(fitted: Each[]): Each {
  const fitOf = ({ fitting }: Each) => (typeof fitting === 'object' ? fitting : undefined);
  const rankOf = (fit?: Fit) =>
    !fit ? [-1, 0] : fit.wrong ? [fit.sameReads, fit.wrong.event] : [Infinity, 0];
  const [best, ...others] = fitted
    .map((each) => ({ each, rank: rankOf(fitOf(each)), truth: fitOf(each)?.wrong?.trueValue }))
    .sort((a, b) => b.rank[0]! - a.rank[0]! || b.rank[1]! - a.rank[1]!);
  const isDisputed = others.some(({ rank, truth }) => `${rank}` === `${best!.rank}` && truth !== best!.truth);
  return isDisputed ? { ...fitted[0]!, fitting: 'none' } : best!.each;
}
