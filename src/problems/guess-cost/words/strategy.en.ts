import { guess, higher, lower, span, strong } from '@/engine/rich';

export default {
  pricesTitle: 'Drag a price, and the best tree follows',
  money: (amount: number) => `$${amount}`,
  grain: 'node',
  start: (n: number, answer: number) =>
    `The table is full, and it says that 1…${n} costs ${strong(`$${answer}`)}. Now read off which guesses keep that promise.`,
  node(i: number, j: number, k: number, cost: number) {
    const sides = [
      k > i && `${lower('lower')} leaves ${lower(span(i, k - 1))}`,
      k < j && `${higher('higher')} leaves ${higher(span(k + 1, j))}`,
    ];
    return `On ${i}…${j} the best guess is ${guess(k)}, for ${strong(`$${cost}`)} at worst: ${sides.filter(Boolean).join(', and ')}.`;
  },
  leaf: (k: number, bill: number) =>
    `Only ${guess(k)} is left, so that guess is free. Getting here cost ${strong(`$${bill}`)}.`,
  end: (answer: number) =>
    `The tree is whole and finds every secret. Its dearest path, drawn heavy, costs ${strong(`$${answer}`)}: the answer.`,
};
