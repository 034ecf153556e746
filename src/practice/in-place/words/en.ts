import { right, wrong } from '@/engine/rich';

export default {
  title: 'Type the recurrence',
  label: 'Recurrence',
  given: 'An example of the input:',
  check: 'Check',
  checking: 'Checking…',
  notLoaded: 'This could not be downloaded. Check your connection and try again.',
  needsScript: 'Checking it needs JavaScript.',
  passed: (total: number) => `Right on all ${total} tests.`,
  passedSome: (total: number, left: number) =>
    `Right on ${total} tests. It has too many cells or steps to be tried on the largest ${left === 1 ? 'one' : left}.`,
  wrong: (input: string, actual: string, expected: string) =>
    `For ${input} yours gives ${wrong(actual)}, but the answer is ${right(expected)}.`,
  unreadable: 'It cannot be tested yet.',
  failed: (input: string) => `It fails for ${input}.`,
  slow: (input: string) => `It takes too long for ${input}.`,
  table: 'The table of your recurrence',
  toCode: 'Now write it as code',
};
