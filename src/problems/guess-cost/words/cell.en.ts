import type { Candidate } from '@/engine/interval/recurrence';
import { grouped, guess, higher, lower, strong, wrong } from '@/engine/rich';

const sum = ({ price, left, right, value }: Candidate) =>
  `${guess(price)} + max(${lower(left)}, ${higher(right)}) = ${strong(`$${value}`)}`;

function either(guesses: number[]): string {
  const named = guesses.slice(0, 4).map(guess);
  if (guesses.length > 4) return `${named.join(', ')} and ${guesses.length - 4} more`;
  return named.length > 1 ? `${named.slice(0, -1).join(', ')} or ${named.at(-1)}` : named.join('');
}

export default {
  grains: { guess: 'guess', cell: 'cell', diagonal: 'diagonal', column: 'column', row: 'row' },
  tableTitle: 'dp[i][j]: the money that is sure to win on i…j',
  wrongName: 'wrong value',
  barsTitle: (range: string) => `First guesses on ${range}: price plus the worse side`,
  treeIf: (k: number) => `Decision tree if you open with ${k}`,
  treeOf: (range: string) => `Decision tree for ${range}`,
  start: (n: number) =>
    `A single number costs nothing to find, so the main diagonal starts at 0. The goal is ${strong(`dp[1][${n}]`)}, in the top right corner.`,
  base: (i: number) => `Only ${i} is left, so you guess it and are right: dp[${i}][${i}] = ${strong('$0')}.`,
  unwritten: (i: number, j: number) => `dp[${i}][${j}], the cost of ${i}…${j}, has not been worked out yet.`,
  tried(i: number, j: number, shown: Candidate, best: number, tied: boolean) {
    const below =
      shown.k === i
        ? `nothing is ${lower('lower')}`
        : `${lower('lower')} still costs ${lower(`$${shown.left}`)}`;
    const above =
      shown.k === j
        ? `nothing is ${higher('higher')}`
        : `${higher('higher')} still costs ${higher(`$${shown.right}`)}`;
    const verdict =
      shown.value > best ? `dearer than $${best}` : tied ? 'a tie for the best' : 'the best so far';
    return `On ${i}…${j}, guess ${guess(shown.k)}: ${below}, ${above}. At worst that is ${sum(shown)}, ${verdict}.`;
  },
  triedTooEarly: (i: number, j: number, shown: Candidate, cell: string) =>
    `On ${i}…${j}, guess ${guess(shown.k)} reads ${wrong(`${cell}, which is not written yet`)}, and takes its 0 for a cost: ${sum(shown)}.`,
  wrote: (i: number, j: number, shown: Candidate, ties: number[]) =>
    `The cheapest guess tried on ${i}…${j} is ${either(ties)}, so write dp[${i}][${j}] = ${strong(`$${shown.value}`)}.`,
  written: (i: number, j: number, shown: Candidate, ties: number[]) =>
    `${i}…${j} costs ${strong(`$${shown.value}`)}, opening with ${either(ties)}. Guess ${guess(shown.k)} reads ${lower(`dp[${i}][${shown.k - 1}]`)} and ${higher(`dp[${shown.k + 1}][${j}]`)}: ${sum(shown)}.`,
  mistaken: (i: number, j: number, value: number, truth: number, bestGuess: number) =>
    `dp[${i}][${j}] = ${wrong(`$${value} is wrong`)}. The true cost of ${i}…${j} is ${strong(`$${truth}`)}, opening with ${guess(bestGuess)}.`,
  answer: (n: number, value: number) => ` That is the answer: ${strong(`$${value}`)} always wins on 1…${n}.`,
  wrongCells: (count: number) =>
    ` ${wrong(count === 1 ? '1 cell is wrong' : `${grouped(count)} cells are wrong`)} in all.`,
  luckyAnswer: ' This answer happens to be right.',
};
