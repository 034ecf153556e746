import { guess, higher, lower, strong } from '@/engine/rich';

export default {
  firstGuess: 'first guess',
  money: (amount: number) => `$${amount}`,
  asks: (range: string, k: number, side: 'lower' | 'higher') =>
    `On ${range}, what if ${guess(k)} is wrong and the secret is ${{ lower, higher }[side](side)}? `,
  returns: (range: string, k: number, value: number) =>
    `The cheapest guess on ${range} is ${guess(k)}, so the call returns ${strong(`$${value}`)}. Nothing writes that down.`,
};
