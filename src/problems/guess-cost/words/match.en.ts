import { guess, higher, lower, right, strong, wrong } from '@/engine/rich';

const money = (amount: number) => `$${amount}`;

export default {
  money,
  startSecret: (range: string) =>
    `A secret is hidden in ${range}. Pick a number: a wrong guess costs that many dollars, and the right one is free.`,
  startOpponent: (range: string) =>
    `Pick a number in ${range}. The opponent never lies, but gives whichever reply will cost you most.`,
  missed: (k: number, isLower: boolean, paid: number) =>
    `Not ${guess(k)}: the secret is ${isLower ? lower('lower') : higher('higher')}. You pay ${guess(money(paid))}. `,
  left: (range: string) => `That leaves ${strong(range)}.`,
  onlyOne: (k: number) => `Only ${strong(k)} is left, and guessing it is free.`,
  hint: (range: string, guesses: number[], cost: number) =>
    `On ${range}, guess ${guesses.map(guess).join(' or ')}. Keep playing well and the rest costs at most ${strong(money(cost))}.`,
  found: (k: number, bill: number) => `It is ${right(k)}. You paid ${strong(money(bill))}`,
  flawless: (answer: number) =>
    `, and every guess was a best one. Playing like this never costs more than ${strong(money(answer))}.`,
  overpaid: (answer: number, extra: number, k: number, better: number) =>
    `, ${wrong(`${money(extra)} more`)} than the ${money(answer)} that best play guarantees. The first slip was guessing ${guess(k)} instead of ${guess(better)}.`,
  lucky: (answer: number) =>
    `, with some luck: the guesses marked + risked more than they had to. Best play never pays over ${strong(money(answer))}.`,
  sound: right('✓ best'),
  slip: (loss: number, better: number) => `${wrong(`+${money(loss)}`)}, best: ${guess(better)}`,
};
