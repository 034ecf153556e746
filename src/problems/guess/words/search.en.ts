import { grouped, guess, higher, lower, right, strong, wrong } from '@/engine/rich';

const guesses = (count: number) => (count === 1 ? '1 guess' : `${count} guesses`);
const remain = (count: number) => `${strong(grouped(count))} ${count === 1 ? 'number' : 'numbers'}`;

export default {
  grains: ['line', 'round'] as [string, string],
  lineTitle: (calls: number) => `${guesses(calls)} so far. The dot is the secret.`,
  bitsTitle: 'Two ways to find mid, in 32 bits',
  signClear: 'The sign bit is 0: the sum fits.',
  signSet: 'The sum spills into the sign bit.',
  replies: {
    lower: { word: 'lower', meaning: '← the secret is lower' },
    higher: { word: 'higher', meaning: 'the secret is higher →' },
    right: { word: 'right', meaning: 'that is the secret' },
  },
  start: (n: number) =>
    `The secret is somewhere from ${strong('left = 1')} to ${strong(`right = ${grouped(n)}`)}. Every step will keep it between the two.`,
  middle: (from: number, to: number, mid: number) =>
    from === to
      ? `Only ${guess(grouped(mid))} is left, so ask about it.`
      : `Ask about ${guess(grouped(mid))}, the middle of ${grouped(from)}…${grouped(to)}.`,
  overflow: (unsafe: number, mid: number) =>
    `In 32 bits (left + right) >> 1 ${wrong(`overflows to −${grouped(-unsafe)}`)}. The safe formula gives ${guess(grouped(mid))}.`,
  reply: (reply: number) =>
    ` The reply is ${reply === 0 ? `${right(0)}: ${right('that is the secret')}` : reply < 0 ? `${lower('−1')}: the secret is ${lower('lower')}` : `${higher(1)}: the secret is ${higher('higher')}`}.`,
  lower: (mid: number, count: number) =>
    `${guess(grouped(mid))} and everything above it are ruled out, so ${lower(`right = ${grouped(mid - 1)}`)}. That leaves ${remain(count)}.`,
  higher: (mid: number, count: number) =>
    `${guess(grouped(mid))} and everything below it are ruled out, so ${higher(`left = ${grouped(mid + 1)}`)}. That leaves ${remain(count)}.`,
  found: (mid: number, calls: number, n: number, most: number) =>
    `Return ${right(grouped(mid))}, found in ${strong(guesses(calls))}. No secret in 1…${grouped(n)} takes more than ${most}.`,
};
