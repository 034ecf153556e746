import type { Candidate } from '@/engine/interval/recurrence';
import { grouped, guess, higher, lower, strong, wrong } from '@/engine/rich';
import type en from './cell.en';

const sum = ({ price, left, right, value }: Candidate) =>
  `${guess(price)} + max(${lower(left)}, ${higher(right)}) = ${strong(value)}`;

function either(guesses: number[]): string {
  const named = guesses.slice(0, 4).map(guess);
  return guesses.length > 4 ? `${named.join('、')} 等 ${guesses.length} 个数` : named.join(' 或 ');
}

export default {
  grains: { guess: '猜测', cell: '格子', diagonal: '对角线', column: '列', row: '行' },
  tableTitle: 'dp[i][j]：在 i…j 里稳赢要准备多少钱',
  wrongName: '算错的格子',
  barsTitle: (range) => `${range} 的每种猜法：价格加上较贵的一边`,
  treeIf: (k) => `先猜 ${k} 的决策树`,
  treeOf: (range) => `${range} 的决策树`,
  start: (n) => `只剩一个数时不用花钱，所以主对角线全是 0。我们要求的是右上角的 ${strong(`dp[1][${n}]`)}。`,
  base: (i) => `只剩 ${i} 一个数，一猜就中：dp[${i}][${i}] = ${strong(0)}。`,
  unwritten: (i, j) => `dp[${i}][${j}] 是区间 ${i}…${j} 的代价，现在还没算到它。`,
  tried(i, j, shown, best, tied) {
    const below = shown.k === i ? `不可能${lower('更小')}` : `${lower('更小')}还要 ${lower(shown.left)} 元`;
    const above =
      shown.k === j ? `不可能${higher('更大')}` : `${higher('更大')}还要 ${higher(shown.right)} 元`;
    const verdict = shown.value > best ? `比 ${best} 元贵` : tied ? '并列最省' : '目前最省';
    return `在 ${i}…${j} 里猜 ${guess(shown.k)}：谜底${below}，${above}。最坏共 ${sum(shown)} 元，${verdict}。`;
  },
  triedTooEarly: (i, j, shown, cell) =>
    `在 ${i}…${j} 里猜 ${guess(shown.k)}，要读的 ${wrong(`${cell} 还没填`)}，初始的 0 被当成了代价：${sum(shown)}。`,
  wrote: (i, j, shown, ties) =>
    `在 ${i}…${j} 试过的猜法里，猜 ${either(ties)} 最省，于是填入 dp[${i}][${j}] = ${strong(shown.value)}。`,
  written: (i, j, shown, ties) =>
    `${i}…${j} 要 ${strong(shown.value)} 元，先猜 ${either(ties)}。猜 ${guess(shown.k)} 时读 ${lower(`dp[${i}][${shown.k - 1}]`)} 和 ${higher(`dp[${shown.k + 1}][${j}]`)}：${sum(shown)}。`,
  mistaken: (i, j, value, truth, bestGuess) =>
    `dp[${i}][${j}] = ${wrong(`${value} 是错的`)}。${i}…${j} 真正的代价是 ${strong(truth)} 元，应该先猜 ${guess(bestGuess)}。`,
  answer: (n, value) => `这就是答案：带 ${strong(value)} 元，在 1…${n} 里一定能赢。`,
  wrongCells: (count) => `全表${wrong(`错了 ${grouped(count)} 格`)}。`,
  luckyAnswer: '这个答案碰巧是对的。',
} satisfies typeof en;
