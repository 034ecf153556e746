import { chosen, higher, lower } from '@/engine/rich';

export default {
  title: 'Guess Number Higher or Lower',
  tab: 'Guess number',
  statement: [
    `A secret number, pick, is fixed somewhere in 1…n. You are given only n and a function to ask: guess(${chosen('x')}) is −1 when the secret is ${lower('lower')} than x, 1 when it is ${higher('higher')}, and 0 when x is the secret.`,
    'Return the secret.',
  ],
  bounds: '1 ≤ pick ≤ n ≤ 2³¹ − 1',
  tried: 'every secret for every n up to 10, then ranges up to 2³¹ − 1, where a 32-bit sum overflows',
  hint: ['guess(x) is given: -1 if the secret is', 'lower than x, 1 if higher, 0 if it is x.'],
  mistakes: {
    'reversed-sign': {
      name: 'The sign is reversed',
      why: `Your guesses move away from the secret. −1 describes the secret, not the guess: it is ${lower('lower')} than x, so the right end has to come down.`,
    },
    stuck: {
      name: 'The range has stopped shrinking',
      why: 'Your code asks the same number again and again. A wrong guess x is ruled out, so the next range has to leave it out: it ends at x − 1, or starts at x + 1.',
    },
    overflow: {
      name: 'The midpoint overflows 32 bits',
      why: 'Your code guessed a negative number. left + right has passed 2³¹ − 1, and >> and | work on 32 bits. Add half the distance to left instead.',
    },
  },
};
