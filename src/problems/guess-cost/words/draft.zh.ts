import { guess, higher, lower, right, strong, wrong } from '@/engine/rich';
import type en from './draft.en';

export default {
  title: '你的决策树',
  challengeTitle: '要挑战的决策树',
  caption: '点一个数，就在它所在的区间里猜它',
  start: (range) => `每种回答都要想好对策，让最坏情况花得最少。${strong(`在 ${range} 里先猜几？`)}`,
  next: (after, isLower, range, paid) =>
    `如果谜底比 ${guess(after)} ${isLower ? lower('更小') : higher('更大')}，到这里已经付了 ${paid} 元。${strong(`在 ${range} 里猜几？`)}`,
  flawless: (worst) => `这个策略最坏付 ${strong(worst)} 元，${right('没有更省的了')}。`,
  lost: (worst, answer, k, range, better) =>
    `这个策略最坏付 ${wrong(worst)} 元，最优的只要 ${strong(answer)} 元。第一处亏钱的选择是在 ${range} 里猜 ${guess(k)}，换成 ${guess(better)} 试试。`,
  beatIt: (worst) => `来挑战一下：这个策略最坏付 ${strong(worst)} 元。${strong('你能搭出更省的吗？')}`,
  matchIt: (worst) =>
    `来挑战一下：这个策略最坏付 ${strong(worst)} 元，已经是最省的。${strong('你能从头搭出一样省的吗？')}`,
  against: (toBeat, lead) =>
    lead === 0 ? '你和对方打平。' : `对方要 ${toBeat} 元，${lead > 0 ? right('你赢了') : '你还差一点'}。`,
} satisfies typeof en;
