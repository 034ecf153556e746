// The questions about which cells come next and which are read. Each wrong option is one particular mistake.
import { distinctCells, type Read, type Try } from '@/dp/model';
import { sideOf } from '@/dp/sides';
import type { CellWork } from '@/dp/work';
import { sideTone } from '@/engine/rich';
import type { Option, Question } from '@/engine/frames';
import { isSameCell, type Cell } from '@/engine/shape';
import type { TableScene } from '@/views/table/scene';
import type { Subject } from '../subject';
import { bindingsOf, nameIn } from '../terms';
import { offer } from './offer';
import { choiceName, missingReads } from './terms';
import type en from './words/en';

/** A cell, just before the work on it. */
export interface Topic {
  subject: Subject;
  cell: Cell;
  step: number;
  table: TableScene;
  words: typeof en.quiz;
}

/** A try that reads more is no question to answer by tapping. */
const MOST_READS = 4;

export const nameOf = ({ subject }: Topic, cell: Cell) => nameIn(subject.history, cell);
const shortName = (topic: Topic, cell: Cell) =>
  (topic.table.shape.labels?.table ?? topic.table.shape.labels?.name)
    ? nameOf(topic, cell)
    : nameOf(topic, cell).replace(/^[^[]*/, '');

export function readsIn({ table, cell }: Topic, { reads }: Try): Read[] {
  return reads.filter(
    (read, index) =>
      table.shape.has(...read.cell) &&
      !isSameCell(read.cell, cell) &&
      reads.findIndex((other) => isSameCell(other.cell, read.cell)) === index,
  );
}

export function marking({ table }: Topic, current: Cell | undefined, reads: Read[] = []): TableScene {
  return { ...table, current, reads, isNext: undefined, weighing: undefined, plans: undefined };
}

export function whichCell(topic: Topic, previous: Cell | undefined): Question {
  const { subject, table, cell, step, words } = topic;
  const { history, goal, goals, own } = subject;
  const { shape, valueOf } = table;
  const missing = (other: Cell) => missingReads(history, other, valueOf)[0];
  // A solver that is wrong on purpose does not wait for the cells it reads.
  const waits = !missing(cell);

  function mistakeIn(other: Cell): string | undefined {
    const name = nameOf(topic, other);
    if (isSameCell(other, cell)) return undefined;
    if (valueOf(...other) !== undefined) return words.alreadyWritten(name);
    const needed = missing(other);
    if (needed && waits) return words.tooEarly(name, nameOf(topic, needed));
    if (history.calls) return words.notCalledYet(name);
    return (history.stepOf(...other) > history.trace.last ? words.neverWritten : words.laterInOrder)(name);
  }

  const [i, j] = previous ?? cell;
  const last = shape.columns[1];
  const nearby: Cell[] = [
    cell,
    [i, j + 1],
    [i + 1, j + 1],
    [i - 1, j],
    goals[0] ?? goal,
    [last - 1, last],
    [i + 1, j],
    [i, j - 1],
    [cell[0], cell[1] + 1],
  ];
  const options = nearby
    .filter((other) => shape.has(...other))
    .map((other) => ({ label: shortName(topic, other), mistake: mistakeIn(other) }));
  return {
    step,
    prompt: words.whichCell(
      previous && nameOf(topic, previous),
      shape.kind === 'triangle' && own.tried !== undefined,
    ),
    options: offer(options, step),
    explanation: words.nextIs(nameOf(topic, cell), waits),
    // In a recursion the cells pointed out are the calls that wait, which the reader needs to know.
    scene: (answered) => ({
      ...marking(topic, answered ? cell : previous),
      isNext: history.calls && table.isNext,
    }),
    judge: ([other]) => ({ mistake: mistakeIn(other!) }),
  };
}

/** A choice as a question names it, without giving its cells away. */
export function askedName(
  { subject, words }: Topic,
  { choices, account }: CellWork,
  asked: Try,
): string | undefined {
  if (choices.length === 1 && asked.bindings.length === 0 && !subject.own.choice) return undefined;
  return choiceName(subject, asked) ?? words.option(choices.indexOf(asked) + 1, account.line);
}

/** Undefined if the choice reads no cell of the table, or too many. */
export function whichReads(topic: Topic, work: CellWork, asked: Try): Question | undefined {
  const { table, cell, step, words } = topic;
  const { shape } = table;
  const { i, j, k, bindings } = asked;
  const reads = readsIn(topic, asked);
  if (reads.length === 0 || reads.length > MOST_READS) return undefined;
  const cells = reads.map((read) => read.cell);
  const isRead = (other: Cell) => cells.some((each) => isSameCell(each, other));
  const holdsK = ([from, to]: Cell) => from <= k && k <= to;
  const dependsOnK = shape.kind === 'triangle' && bindings.length === 1 && bindings[0]![1] === k;
  // The choice takes item k out of a range and leaves its two sides, so a slip can be named in those terms.
  const removesK = dependsOnK && `${asked.reads.map((read) => read.cell)}` === `${[i, k - 1, k + 1, j]}`;
  const named = bindingsOf(asked);
  const option = (some: Cell[], mistake?: string): Option[] => {
    const drawn = distinctCells(some).filter((each) => shape.has(...each));
    const isRight = drawn.length === cells.length && drawn.every(isRead);
    return drawn.length === some.length && some.length > 0 && isRight === !mistake
      ? [{ label: drawn.map((each) => shortName(topic, each)).join(' '), mistake }]
      : [];
  };
  const [before, below, above, across]: Cell[] = [
    [i, j - 1],
    [i + 1, j],
    [i - 1, j],
    [i - 1, j - 1],
  ];
  const others = work.tried
    .slice(-MOST_READS)
    .reverse()
    .map((other) => readsIn(topic, other).map((read) => read.cell));
  const options = [
    option(cells),
    removesK
      ? option(
          [
            [i, k],
            [k, j],
          ],
          words.keptK(named),
        )
      : [],
    dependsOnK ? option([before!, below!], words.neighbours(bindings[0]![0])) : [],
    cells.length > 1 ? option(cells.slice(0, 1), words.slips.oneRead) : [],
    ...others.map((some) => option(some, words.otherChoice)),
    ...[before!, below!, above!, across!].map((near) =>
      isRead(near) ? [] : option([near], words.notRead(nameOf(topic, near))),
    ),
    asked.reads.some((read) => isSameCell(read.cell, cell)) ? [] : option([cell], words.itself),
  ].flat();
  const toned = reads.map(({ cell, side }) => sideTone[side](nameOf(topic, cell)));
  const markOf = (tapped: Cell): Read => {
    const value = table.valueOf(...tapped);
    const side =
      reads.find((read) => isSameCell(read.cell, tapped))?.side ?? sideOf({ at: cell, reads: [tapped] }, 0);
    // What an empty cell holds is known only if it is read.
    return {
      cell: tapped,
      side,
      value: value ?? 0,
      ...(value === undefined && { unwritten: true, text: '' }),
    };
  };
  const empty = asked.reads.find((read) => !shape.has(...read.cell));
  return {
    step,
    prompt: words.whichReads(nameOf(topic, cell), askedName(topic, work, asked), work.account.line),
    options: offer(options, step + 1, 3),
    explanation: removesK
      ? words.leaves(named, cell, cells, toned, empty && (empty.text ?? empty.value))
      : words.readsAre(toned),
    scene: (answered, tapped) => marking(topic, cell, answered ? reads : tapped.map(markOf)),
    judge(tapped) {
      const stray = tapped.find((other) => !isRead(other));
      if (!stray)
        return cells.every((each) => tapped.some((other) => isSameCell(each, other))) ? {} : undefined;
      if (!removesK) return { mistake: words.notRead(nameOf(topic, stray)) };
      return { mistake: holdsK(stray) ? words.keptK(named) : words.notASide(nameOf(topic, stray), named) };
    },
  };
}
