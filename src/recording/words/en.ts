import { chosen, grouped, right, strong, wrong } from '@/engine/rich';
import type { Verdict } from '../findings/answer';

interface Ending {
  isPrinted: boolean;
  /** Only the reader's word says what the answer is. */
  isOwn: boolean;
  verdict: Verdict;
}

const count = (amount: number, noun: string) => `${grouped(amount)} ${noun}${amount === 1 ? '' : 's'}`;

function listed(items: readonly string[], total = items.length): string {
  const all = total > items.length ? [...items, `${grouped(total - items.length)} more`] : items;
  return all.length < 2 ? all.join('') : `${all.slice(0, -1).join(', ')} and ${all.at(-1)}`;
}

export default {
  stepSizes: { line: 'line', read: 'read', write: 'write', pass: 'pass of the outer loop', guess: 'guess' },
  tableTitle: (name: string) => `${name}, as the code fills it`,
  readTitle: (name: string) => `${name}, as the code reads it`,
  rollingTitle: (name: string) => `${name}, pass by pass`,
  firstTurn: 'start',
  turn: (number: number) => `pass ${number}`,
  trueTitle: (title: string) => `The true value. ${title}`,
  guessTitle: (calls: number) => `${count(calls, 'call')} to guess; the dot is the secret`,
  replies: {
    lower: { word: 'lower', meaning: '← the secret is lower' },
    higher: { word: 'higher', meaning: 'the secret is higher →' },
    right: { word: 'right', meaning: 'that is the secret' },
  },

  listed,
  betweenSentences: ' ',
  start: (input: string) =>
    input ? `The code is about to run on ${strong(input)}.` : 'The code is about to run.',
  sets: (line: number, values: string[]) => `Line ${line} sets ${listed(values.map(strong))}.`,
  reads: (line: number, read: string, target?: string) =>
    `Line ${line} reads ${read}${target ? `, for ${chosen(target)}` : ''}.`,
  misses: (line: number, cell: string) => `Line ${line} asks for ${wrong(cell)}, which is not there.`,
  runs: (line: number) => `Line ${line} runs.`,
  writes: (line: number, result: string) => `Line ${line} writes ${result}.`,
  guesses: (line: number, number: string, reply: 'lower' | 'higher' | 'right', isKnown: boolean) =>
    `Line ${line} guesses ${chosen(number)}${isKnown ? `, which was ${wrong('already ruled out')}` : ''}. ${reply === 'right' ? 'That is the secret' : `The secret is ${reply}`}.`,
  calls: (call: string) => `${chosen(call)} is called.`,
  callsAgain: (call: string, times: number) =>
    `${chosen(call)} is called again, and starts over: it has been solved ${times === 1 ? 'once' : `${grouped(times)} times`} already.`,
  base: (call: string, value: string) => `${call} returns ${strong(value)} at once.`,
  reuse: (call: string, value: string) =>
    `${call} is ${strong('in the memo')}, and returns ${strong(value)} with no work.`,
  returns: (call: string, value: string) => `${chosen(call)} returns ${strong(value)}.`,
  throws: (call: string) => `${call} ends with an exception.`,

  unwritten: (cell: string) => `${chosen(cell)} has not been written yet.`,
  neverWritten: (cell: string) => `The code never writes ${chosen(cell)}.`,
  initial: (result: string) => `${result} is the value that it began with.`,
  carried: (result: string) => `This pass leaves ${result} as it was.`,
  madeIn: (turn: string, working: string) =>
    `That value came from ${working}, in the row of ${chosen(turn)}.`,
  infinite: (value: string) => `It is drawn as ∞, and is really ${strong(value)}.`,
  readBy: (readers: string) => `It is read for ${readers}.`,

  result(answer: string, expected: string, { isPrinted, isOwn, verdict }: Ending) {
    const [gives, given] = [`The code ${isPrinted ? 'prints' : 'returns'}`, answer || 'nothing'];
    if (verdict === 'right') return `${gives} ${right(given)}, ${isOwn ? 'as expected' : 'which is right'}.`;
    if (verdict === 'wrong')
      return `${gives} ${wrong(given)}, but ${isOwn ? `${right(expected)} is expected` : `the answer is ${right(expected)}`}.`;
    return `${gives} ${strong(given)}.${expected && ` Expected: ${strong(expected)}.`}`;
  },
  tooManySteps: (events: number) =>
    `There are ${wrong('too many steps to record')}, so this plays the first ${grouped(events)} events. Try a smaller input.`,
  endless: (line: number, repeats: boolean) =>
    `The ${wrong(`loop on line ${line} ${repeats ? 'never ends' : 'does not end'}`)}${repeats ? ': it goes round and round with the same values' : ', though the input is small'}. This plays up to where it was stopped.`,
  neverHits: (name: string, line: number) =>
    `${wrong(`${name} never finds an earlier key`)} on line ${line}. Its keys are arrays, and two arrays are different keys even when they hold the same items.`,
  stopped(kind: string, line?: number, detail?: string) {
    const where = line ? ` on line ${line}` : '';
    if (kind === 'time') return `The code ${wrong('runs out of time')}${where}. This plays up to that point.`;
    if (kind === 'memory') return `The code ${wrong('runs out of memory')}${where}.`;
    if (kind === 'output') return `The code ${wrong('prints too much')}${where}.`;
    if (kind === 'recursion') return `The ${wrong('recursion goes too deep')}${where}.`;
    return `The code ${wrong('stops')}${where}${detail ? `: ${detail}` : '.'}`;
  },
  atFinding: (name: string) => `${wrong(`${name}.`)} `,
  findingNames: {
    'early-read': 'Read too early',
    'wrong-cell': 'First wrong cell',
    'out-of-range': 'Out of range',
    'shared-rows': 'Rows that are one list',
    unfilled: 'Never filled',
    reused: 'Used twice in one pass',
    'memo-key': 'Another call’s answer',
    stuck: 'The range stops shrinking',
  },
  findings: {
    earlyRead: (line: number, cell: string, got: string | undefined, writeLine: number, value: string) =>
      `Line ${line} reads ${wrong(cell)} before it is written, and gets ${wrong(got ?? 'nothing')}. Only later does line ${writeLine} make it ${strong(value)}.`,
    outOfRange: (line: number, cell: string, list: string, length: number) =>
      `Line ${line} asks for ${wrong(cell)}, but ${list} ${length === 0 ? 'is empty' : `has only the indices 0…${length - 1}`}.`,
    wrongCell: (line: number, cell: string, value: string, truth: string, isWritten: boolean) =>
      `Line ${line} ${isWritten ? 'leaves' : 'reads'} ${wrong(`${cell} = ${value}`)}${isWritten ? '' : ', which nothing writes'}, but its true value is ${right(truth)}.`,
    wraps: (line: number, cell: string, other: string, value: string) =>
      `Line ${line} reads ${wrong(cell)}. A negative index counts from the end, so it gets ${strong(`${other} = ${value}`)}, and that goes into the answer.`,
    sharedRows: (line: number, first: string, second: string) =>
      `Line ${line} makes ${wrong(`${first} and ${second} the same list`)}, so a write to one row changes the other too. Make a new list for each row.`,
    unfilled: (line: number, cell: string, value: string) =>
      `The answer comes from ${wrong(`${cell}, which is never written`)}. Line ${line} reads the ${strong(value)} that it began with.`,
    reused: (line: number, cell: string, reader: string, turn: string) =>
      `On the way to the answer, line ${line} works out ${strong(reader)} from ${wrong(cell)}, which the same pass (${chosen(turn)}) had already changed.`,
    memoKey: (line: number, call: string, cell: string, storedBy: string) =>
      `Line ${line} answers ${strong(call)} from ${wrong(cell)}, which holds the result of ${wrong(storedBy)}. The memo’s key does not tell the two apart.`,
    stuck: (line: number, guess: string) =>
      `Line ${line} guesses ${wrong(guess)}, which was already ruled out, so this guess cannot shrink the range.`,
  },
  indexing: (cell: string, row: string, column: string, first?: number) =>
    `Your ${strong(cell)} is the range ${strong(`${row}…${column}`)}${first === undefined ? '' : `, counting items from ${first}`}.`,
  sameCell: (cell: string, ours: string) => `Your ${strong(cell)} is this site’s ${strong(ours)}.`,
  byPass: (name: string, ours: string, isColumn: boolean) =>
    `After each pass, your ${strong(name)} is one ${isColumn ? 'column' : 'row'} of this site’s ${strong(ours)}.`,
  sorted: (lists: string) => `Your code sorts, so this site’s table is filled for ${strong(lists)}.`,
  inLesson: (sentence: string) => `By this site’s recurrence: ${sentence}`,
  cellsAgree: ' Every cell that it uses is right, so look at what the code does with them.',
  noFit: 'No way of indexing fits your table to this site’s, so no cell is called wrong.',
};
