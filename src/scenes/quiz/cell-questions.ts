// The questions about one cell of any interval DP. Each wrong option is what one particular mistake gives.
import { needsOf, sidesOf } from '@/engine/interval/needs';
import type { Candidate, Lookup, Recurrence } from '@/engine/interval/recurrence';
import { plainText } from '@/engine/rich';
import type { Cell, Scene } from '@/engine/run';
import type { Read, TableScene } from '../table';
import { nameOf, signed, working } from '../words/arithmetic';
import { offer, type Option, type Question } from './question';
import type en from './quiz.en';

/** The moment just before the work on a cell. */
export interface Asking {
  rule: Recurrence;
  valueOf: Lookup;
  cell: Cell;
  step: number;
  words: typeof en;
}

const same = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];
const shortName = ([i, j]: Cell) => `[${i}][${j}]`;

function marking(scene: Scene, current: Cell | undefined, reads: Read[] = []): TableScene {
  return { ...(scene as TableScene), current, reads, isNext: undefined };
}

function readsOf({ cell, valueOf }: Asking, sides: readonly Cell[]): Read[] {
  return sides.map((side) => ({
    cell: side,
    side: side[0] === cell[0] ? 'lower' : 'higher',
    unwritten: valueOf(...side) === undefined,
  }));
}

export function whichCell(asking: Asking, previous: Cell | undefined, recursive: boolean): Question {
  const { rule, valueOf, cell, step, words } = asking;
  const { first, last } = rule;
  const missing = (other: Cell) => needsOf(rule, valueOf, other)[0];
  // A solver that is wrong on purpose does not wait for the cells it reads.
  const waits = !missing(cell);

  function mistakeIn(other: Cell): string | undefined {
    if (same(other, cell)) return undefined;
    if (valueOf(...other) !== undefined) return words.alreadyWritten(nameOf(other));
    const needed = missing(other);
    if (needed && waits) return words.tooEarly(nameOf(other), nameOf(needed));
    return (recursive ? words.notCalledYet : words.laterInOrder)(nameOf(other));
  }

  const [i, j] = previous ?? cell;
  const nearby: Cell[] = [
    cell,
    [i, j + 1],
    [i + 1, j + 1],
    [i - 1, j],
    [first, last],
    [last - 1, last],
    [i + 1, j],
    [i, j - 1],
  ];
  const options = nearby
    .filter(([from, to]) => first <= from && from <= to && to <= last)
    .map((other) => ({ label: shortName(other), mistake: mistakeIn(other) }));
  return {
    step,
    prompt: words.whichCell(previous && nameOf(previous)),
    options: offer(options, step),
    explanation: words.nextIs(nameOf(cell), waits),
    scene: (scene, answered) => ({
      ...marking(scene, answered ? cell : previous),
      // In a recursion these are the calls that wait, which the reader needs to know.
      isNext: recursive ? (scene as TableScene).isNext : undefined,
    }),
    judge: ([other]) => ({ mistake: mistakeIn(other!) }),
  };
}

export function whichReads(asking: Asking, k: number): Question {
  const { rule, cell, step, words } = asking;
  const [i, j] = cell;
  const sides = sidesOf(cell, k);
  const isSide = (other: Cell) => sides.some((side) => same(side, other));
  const option = (cells: Cell[], mistake?: string): Option => ({
    label: cells.map(shortName).join(' '),
    mistake,
  });
  const options = [
    option(sides),
    option(
      [
        [i, k],
        [k, j],
      ],
      words.keptK(k),
    ),
    option(
      [
        [i, j - 1],
        [i + 1, j],
      ],
      words.neighbours,
    ),
    sides.length === 2
      ? option(sides.slice(0, 1), words.oneSide[rule.combine === 'max' ? 'max' : 'sum'])
      : option(sidesOf(cell, i + j - k), words.otherEnd(k)),
  ];
  return {
    step,
    prompt: words.whichReads(nameOf(cell), words.choice[rule.combine](k)),
    options: offer(options, step + 1, 3),
    explanation: words.readsAre(k, i, j, readsOf(asking, sides)),
    scene: (scene, answered, tapped) => marking(scene, cell, readsOf(asking, answered ? sides : tapped)),
    judge(tapped) {
      const stray = tapped.find((other) => !isSide(other));
      if (!stray) return sides.every((side) => tapped.some((other) => same(side, other))) ? {} : undefined;
      return { mistake: stray[0] <= k && k <= stray[1] ? words.keptK(k) : words.notASide(nameOf(stray)) };
    },
  };
}

/** What each way of misremembering the recurrence makes of a choice. */
function slipsOn({ price, left, right, value }: Candidate, { rule, words }: Asking): [number, string][] {
  const { slips } = words;
  const both = left + right;
  const byCombine: Record<Recurrence['combine'], [number, string][]> = {
    max: [
      [price + both, slips.addedSides],
      [price + Math.min(left, right), slips.cheaperSide],
      [value - price, slips.forgotPrice],
    ],
    sum: [
      [price + Math.max(left, right), slips.largerSide],
      [both, slips.forgotPrice],
      [price, slips.forgotSides],
    ],
    subtract: [
      [price + both, slips.addedLead],
      [both - price, slips.reversedSign],
      [price, slips.forgotSides],
    ],
  };
  return [...byCombine[rule.combine], [value + price, slips.priceTwice], [value + 1, slips.arithmetic]];
}

export function whatValue(asking: Asking, candidate: Candidate, reveal: number): Question {
  const { rule, cell, step, valueOf, words } = asking;
  const { k, price, value } = candidate;
  const reads = readsOf(asking, sidesOf(cell, k));
  const given = reads.map((read) => ({ ...read, value: valueOf(...read.cell) }));
  const wrong = slipsOn(candidate, asking).map(([result, mistake]) => ({ label: signed(result), mistake }));
  return {
    step,
    prompt: words.whatValue[rule.combine](k, price, words.given(given)),
    options: offer([{ label: signed(value) }, ...wrong], step + 2),
    explanation: words.valueIs(working(candidate, rule), signed(value)),
    reveal,
    scene: (scene) => marking(scene, cell, reads),
  };
}

/** `tried` holds a best choice. Two of the best are offered when they tie. */
export function whichBest(asking: Asking, tried: readonly Candidate[], reveal: number): Question {
  const { rule, cell, step, words } = asking;
  const best = Math[rule.goal](...tried.map(({ value }) => value));
  const ranked = tried.toSorted((a, b) => Math.abs(a.value - best) - Math.abs(b.value - best));
  const ties = ranked.filter(({ value }) => value === best);
  const others = ranked.slice(ties.length);
  const options = [...ties.slice(0, 2), ...others.slice(0, 1), ...others.slice(-1)].map((candidate) => ({
    label: plainText(working(candidate, rule)),
    mistake: candidate.value === best ? undefined : words.notBest[rule.goal](signed(candidate.value)),
  }));
  return {
    step,
    prompt: words.whichBest(nameOf(cell)),
    options: offer(options, step + 3, 3),
    explanation: words.bestIs(nameOf(cell), working(ties[0]!, rule), signed(best), ties.length),
    reveal,
    scene: (scene) => marking(scene, cell),
  };
}

/** For a table of one cell, which no solver has to write. */
export function whatBase({ rule, cell, step, valueOf, words }: Asking): Question {
  const value = valueOf(...cell)!;
  const price = rule.price(...cell, cell[0]);
  const isFree = rule.combine === 'max';
  const options = [
    { label: signed(value) },
    isFree
      ? { label: signed(price), mistake: words.slips.paidForRight }
      : { label: '0', mistake: words.slips.forgotPrice },
    { label: signed(value + 1), mistake: words.slips.nothingToAdd },
  ];
  return {
    step,
    prompt: words.whatBase(nameOf(cell), price),
    options: offer(options, price),
    explanation: words.baseIs(nameOf(cell), signed(value)),
    reveal: step,
    scene: (scene) => ({ ...marking(scene, cell), valueOf: () => undefined }),
  };
}
