import { grouped } from '@/engine/rich';
import type { EditKind, NoFix } from '@/judge/fixes/edit';
import { RULES } from '@/judge/fixes/rules';
import type { Progress } from '@/judge/fixes/tester';

/** A name, and what to look for. Neither gives the change away. */
const kinds: Record<EditKind, [name: string, why: string]> = {
  'shared-rows': [
    'One list where there should be several',
    'Rows that look separate are the same list, so a write to one shows in the others.',
  ],
  'loop-direction': [
    'A loop runs the wrong way',
    'Its direction decides whether a cell is read before or after it changes. Which of the two do you need?',
  ],
  'loop-order': [
    'The loops are nested the wrong way round',
    'The outer loop decides what is settled first, and so what each cell can build on.',
  ],
  'keep-best': [
    'A result is overwritten',
    'Each turn replaces what the earlier turns found, so only the last one counts.',
  ],
  'memo-key': [
    'The memo’s key is incomplete',
    'Calls that have different answers share one key, so one gets the other’s answer.',
  ],
  'answer-cell': [
    'The answer is read from the wrong place',
    'The table can be right while the answer is in another of its cells. What does one cell stand for?',
  ],
  'stale-memo': [
    'The memo does not start empty',
    'It still holds an earlier test’s results, or was never set to “not known yet”.',
  ],
  'no-return': ['A result is not returned', 'It is worked out, and then dropped.'],
  brackets: ['Brackets are missing', 'The operators are applied in another order than the one you mean.'],
  'impossible-value': [
    'A dead end looks like a good option',
    'What is returned where there is no way must never win against a real way.',
  ],
  guard: ['A cell is read that may not exist', 'For some values, this index falls below 0.'],
  infinity: [
    'Infinity overflows',
    'The largest value of a type stands for “impossible”, and something is then added to it.',
  ],
  overflow: ['A number overflows', 'A value on the way to the answer is too large for its type.'],
  rounding: ['A division is not rounded', 'It can give a fraction where a whole number is needed.'],
  indentation: ['A line is in the wrong block', 'That changes how often it runs, or when.'],
  sort: ['The items are not in order', 'What follows needs them sorted by their value.'],
  size: ['A table is too small', 'It has no room for its last index.'],
  bound: [
    'A range starts or ends in the wrong place',
    'Work out its first and its last value on a small input.',
  ],
  sign: ['A number has the wrong sign', 'Check which way round it is meant.'],
  comparison: ['A comparison is off', 'Check which way it points, and what should happen at the boundary.'],
  'min-max': [
    'The options are combined the wrong way',
    'Should this be the least of them, the greatest, or their sum?',
  ],
  'start-value': [
    'A starting value is wrong',
    'What it holds before the first candidate must not change the result.',
  ],
  constant: ['A constant is wrong', 'Work out by hand what it should be in the smallest case.'],
  index: [
    'An index is off by one',
    'Check whether it counts from 0 or from 1, and whether an end is included.',
  ],
  'off-by-one': ['A value is off by one', 'Work it out by hand on the smallest case.'],
  operator: ['An operator is wrong', 'The right values are put together in the wrong way.'],
  'other-size': ['Two sizes are mixed up', 'That goes unnoticed for as long as they are equal.'],
  'base-case': [
    'A base case is missing',
    'The smallest subproblem needs a value of its own before others build on it.',
  ],
  option: ['An option is missing', 'There is one more way to reach this state.'],
  impossible: [
    'The impossible case is not handled',
    'Some inputs have no solution, and the code answers as if they had.',
  ],
  'early-return': [
    'A loop gives up too soon',
    'It stops at one candidate, when a later one could still work.',
  ],
  memo: ['Results are not remembered', 'The same subproblem is solved again and again.'],
  term: ['A sum has a term too many or too few', 'Check what this one step adds to the answer.'],
  variable: [
    'One name stands where another should',
    'Say aloud what each index and each table on this line means.',
  ],
  'statement-order': [
    'Two updates are in the wrong order',
    'One of them changes a value that the other uses.',
  ],
};

const stages: Record<Progress['stage'], (done: number, total: number) => string> = {
  compiling: () => 'Compiling the changes to try…',
  preparing: () => 'Finding inputs that your code fails…',
  singles: (done, total) => `Trying change ${done + 1} of ${total}…`,
  ranking: () => 'No single change passes. Choosing pairs…',
  pairs: (done, total) => `Trying pair ${grouped(done + 1)} of ${grouped(total)}…`,
  checking: (done, total) =>
    `One looks promising. Checking it: ${grouped(done)} of ${grouped(total)} inputs…`,
};

const reasons: Record<NoFix['reason'], (tried: number) => string> = {
  'no-edit': (tried) =>
    tried > 0
      ? `${grouped(tried)} changes, in one place or in two, were tried, and none passes the tests.`
      : 'There is nothing here that a small change could mend.',
  'out-of-time': (tried) =>
    `${grouped(tried)} changes were tried before time ran out, and none passes the tests.`,
  'too-slow': () =>
    'One change gives the expected answers on the small inputs, but the code then runs out of time on a large one. It needs a faster method as well.',
  rare: () => 'The code fails on so few inputs that a change could pass by luck, so none is offered.',
  'few-inputs': () =>
    `With fewer than ${RULES.fewestInputs} inputs to test on, a change could pass by luck, so none is offered.`,
  'too-long': () => 'The program is too long to search. Keep only the solution and what it uses.',
};

export default {
  find: 'Find my mistake',
  offer: 'Looks for a small change that passes the tests, and tells it one hint at a time.',
  stages,

  lookAt: 'Look at',
  passes(changes: number, passed: number, isEvery: boolean, isSecondProgram: boolean) {
    const inputs = isEvery
      ? `all ${grouped(passed)} inputs within the bounds`
      : `all ${grouped(passed)} inputs tried`;
    const outcome = isSecondProgram
      ? `agrees with the second program on ${inputs}`
      : `passes the tests: ${inputs}`;
    return `With ${changes > 1 ? 'two small changes' : 'one small change'} there, your code ${outcome}.`;
  },
  next: 'Next hint',
  coming: ['The kind of mistake', 'The change'],
  kinds,
  parting: {
    sets: (cell: string, mine: string, fixed: string, line: number) =>
      `On this input, line ${line} sets ${cell} to ${mine}. With the change, that is ${fixed}.`,
    is: (cell: string, mine: string, fixed: string) =>
      `On this input, ${cell} is ${mine}. With the change, it is ${fixed}.`,
    returns: (call: string, mine: string, fixed: string) =>
      `On this input, ${call} returns ${mine}. With the change, it returns ${fixed}.`,
    unwritten: (cell: string, fixed: string) =>
      `On this input, no step sets ${cell}. With the change, it is set to ${fixed}.`,
    extra: (cell: string, mine: string, line: number) =>
      `On this input, line ${line} sets ${cell} to ${mine}. With the change, no step sets it.`,
  },
  show: 'Show that step',
  removed: (line: number) => `Line ${line} now: `,
  added: 'With the change: ',
  apply: 'Apply',
  applied: 'The change is in your code.',
  undo: 'Undo',

  none: 'No fix found',
  reasons,
  notSearched: 'The Java file ended before it had looked for one. Run it again, and let it finish.',
  widen: 'Wider bounds under “Inputs to try” may help.',
  best: (answer: string) => `One best solution gives ${answer}.`,
  idea: 'If your code takes the step that looks best each time, this input is a counterexample: the idea needs changing, not a line.',
  growing: {
    atNumber: (name: string, at: string) => `Your answers part from the expected ones at ${name} = ${at}.`,
    atItem: (name: string, at: string, nth: number) =>
      `Take ${name} one item at a time: your answers part from the expected ones at item ${nth} (${at}).`,
    upTo: (name: string) => `${name}, up to`,
    expected: 'Expected',
    second: 'Second program',
    actual: 'Your answer',
  },
};
