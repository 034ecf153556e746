import { grouped, strong, wrong } from '@/engine/rich';
import type { Shape } from '@/engine/shape';
import type { Reducer } from '@/recurrence/tree';
import type { Standing } from '../description';

const count = (amount: number, noun: string) => `${grouped(amount)} ${noun}${amount === 1 ? '' : 's'}`;

type Reason = { names: string; numbers?: string };

const reasonOf = ({ names, numbers }: Reason) => (numbers ? `${names} (${numbers})` : names);
const extreme = (reducer: Reducer) => (reducer === 'min' ? 'smallest' : 'largest');

export default {
  cell: 'cell',
  diagonal: 'diagonal',
  column: 'column',
  row: 'row',
  beginning: (range?: string) =>
    `Only the base cases are known so far. ${range ? `Longer ranges follow from them, up to ${strong(range)}` : 'Every other value follows from them'}.`,
  unwritten: (cell: string) => `${cell} has not been worked out yet.`,
  planTitle: (move: number, moves: number) => `The best plan: move ${move} of ${moves}`,
  tableTitles: { choices: 'The best choice in each cell', plan: 'The best plan, from cell to cell' },
  /** For a table that has no words of its own. `result` is a cell with its value. */
  plain: {
    stepName: 'choice',
    tableTitle: ([table, ...indices]: Shape['names']) =>
      `The table ${table}, by ${indices
        .filter(Boolean)
        .join(', ')
        .replace(/, (?!.*,)/, ' and ')}`,
    barsTitle: (cell: string, reducer: Reducer | undefined, by: string) =>
      `${reducer ? `The ${reducer === 'sum' ? 'terms' : 'candidates'} for` : 'What makes up'} ${cell}${by && `, by ${by}`}`,
    start: (goal?: string) =>
      `The base cases are known from the start, and every other cell follows from them.${goal ? ` The goal is ${strong(goal)}.` : ''}`,
    on: (cell: string) => `For ${cell}: `,
    because: (cell: string, reason: Reason, line?: number) =>
      `For ${cell}, ${reasonOf(reason)}${line ? `, so line ${line} applies` : ''}: `,
    early: (cell: string, read: string) => `${cell} reads ${wrong(`${read}, which is not written yet`)}: `,
    constant: 'the constant',
    comesTo: (value: string) => `it comes to ${strong(value)}.`,
    gives: (choice: string, value: string, standing: Standing | undefined, reducer: Reducer, best: string) =>
      `${choice} gives ${strong(value)}${
        standing
          ? {
              best: `, the ${extreme(reducer)} so far`,
              tie: `, a tie for the ${extreme(reducer)}`,
              worse: `, ${reducer === 'min' ? 'more' : 'less'} than ${best}`,
            }[standing]
          : ''
      }.`,
    adds: (choice: string, value: string, total?: string) =>
      `${choice} adds ${strong(value)}${total ? `, which makes ${total} so far` : ''}.`,
    tests: (choice: string, value: string, settles: boolean) =>
      `${choice} gives ${strong(value)}, which ${settles ? 'settles it' : 'settles nothing'}.`,
    base: (result: string, reason?: Reason) =>
      `${result} is a base case${reason ? `, since ${reasonOf(reason)}` : ''}.`,
    write: (result: string) => `That makes ${result}.`,
    so: (result: string) => `${result}.`,
    noCandidate: (result: string) => `${result}, with no candidate to choose from.`,
    summed: (terms: number, total: string, result: string) =>
      `${result}: ${terms === 1 ? 'the only term is' : `the ${grouped(terms)} terms add up to`} ${total}.`,
    unsettled: (areTrue: boolean, result: string) =>
      `${result}, since ${areTrue ? 'every' : 'no'} candidate is true.`,
    settled: (choice: string, value: string, result: string) => `${choice} gives ${value}, so ${result}.`,
    kept: (choice: string, result: string) => `${result}, by way of ${choice}.`,
    won: (choice: string, reducer: Reducer, value: string, ties: number, result: string) =>
      `${choice} gives the ${extreme(reducer)}, ${value}${ties ? `, as ${ties === 1 ? 'does 1 other' : `do ${grouped(ties)} others`}` : ''}, so ${result}.`,
    unexplained: (result: string, reads: string[], hasMore: boolean, line?: number) =>
      `${line ? `Line ${line} sets ` : ''}${result}${reads.length > 0 ? `, after reading ${reads.join(', ')}${hasMore ? ' and more' : ''}` : ''}.`,
    answer: (value: string, cell?: string) => ` The answer is ${cell ? `${cell} = ` : ''}${strong(value)}.`,
  },
  traced: {
    whole: (answer: string, cells: number, isWhole: boolean) =>
      cells === 0 && isWhole
        ? `The answer, ${strong(answer)}, comes from no cell of this table.`
        : `The answer, ${strong(answer)}, goes back through ${count(cells, 'cell')}${isWhole && cells > 1 ? ' to where it started' : ''}.`,
    chose: (choices: readonly string[]) => ` It chose ${choices.join('; ')}.`,
    matched: (items: readonly string[]) => ` It matched ${items.join(', ')}.`,
    took: (items: readonly string[]) => ` It took in ${items.join('; ')}.`,
    stops: (names: string[], hasMore: boolean) =>
      ` The trace ${wrong(`stops at ${names.join(', ')}${hasMore ? ' and more' : ''}`)}: where that value came from is not known.`,
    cut: (most: number) =>
      ` The trace ${wrong(`stops after ${grouped(most)} cells`)}, though there are more.`,
  },
  calls: {
    stepSizes: ['line', 'subproblem', 'first choice'] as [string, string, string],
    title: 'Recursion tree',
    stack: 'call stack',
    memo: 'memo',
    tally: 'How many times each range i…j was solved',
    calls: (calls: number) => count(calls, 'call'),
    work: (solved: number, reused: number) =>
      `${grouped(solved)} solved${reused ? `, ${count(reused, 'memo hit')}` : ''}`,
    start: (range: string) =>
      `One call on ${strong(range)} starts it all. Each call tries its choices in turn, and calls itself on what they leave.`,
    first: (range: string) => `${range} is new, so work on it begins.`,
    again: (range: string, before: number) =>
      `${range} has been solved ${strong(before === 1 ? 'once' : `${grouped(before)} times`)} already, but nothing was kept, so the work starts over.`,
    empty: (value: string) => `The range is empty, so the call returns ${strong(value)} at once.`,
    single: (range: string, value: string) =>
      `Only ${range} is left, so the call returns ${strong(value)} at once.`,
    reuse: (range: string, value: string) =>
      `${range} is ${strong('in the memo')}, so the call returns ${strong(value)} with no work at all.`,
    end: (value: string, calls: number, solved: number, reused: number) =>
      `The first call returns ${strong(value)} after ${strong(count(calls, 'call'))}. It solved ${count(solved, 'subproblem')}, once each${reused ? `, and the memo answered ${count(reused, 'call')}` : ''}.`,
    wasted: (value: string, calls: number, solved: number, ranges: number) =>
      `The first call returns ${strong(value)} after ${strong(count(calls, 'call'))}. Only ${ranges} different ranges needed work, yet they were solved ${strong(`${grouped(solved)} times`)}.`,
  },
};
