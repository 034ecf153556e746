import { guess, higher, lower, right, strong } from '@/engine/rich';
import type en from './quiz.en';

export default {
  whichMid: (from, to) => `现在 left = ${from}，right = ${to}。${strong('mid 是多少？')}`,
  midIs: (from, to, mid) => `mid = ${from} + ⌊(${to} − ${from}) / 2⌋ = ${guess(mid)}。`,
  whichReply: (secret, mid) => `谜底是 ${secret}。${strong(`guess(${mid}) 返回什么？`)}`,
  replyIs(mid, reply) {
    if (reply === 0) return `${guess(mid)} 正是谜底，所以返回 ${right(0)}。`;
    const [side, sign] = reply < 0 ? [lower('更小'), lower('−1')] : [higher('更大'), higher(1)];
    return `谜底比 ${guess(mid)} ${side}，所以返回 ${sign}。`;
  },
  whichMove: (mid, reply) => `guess(${guess(mid)}) 返回了 ${reply}。${strong('代码接下来做什么？')}`,
  moveIs(mid, reply) {
    if (reply === 0) return `0 表示猜中，直接 ${right(`return ${mid}`)}。`;
    return reply < 0
      ? `谜底比 ${guess(mid)} 小，所以 ${lower(`right = ${mid - 1}`)}。`
      : `谜底比 ${guess(mid)} 大，所以 ${higher(`left = ${mid + 1}`)}。`;
  },
  slips: {
    overflow: '这是 left + right 在 32 位整数里溢出后的结果。',
    roundedUp: '你向上取整了。那样写也行，但这份代码是向下取整。',
    forgotLeft: '这只是 left 到 right 距离的一半，还得加上 left。',
    halfOfRight: '这是 right 的一半，没把 left 算进去。',
    pastMiddle: '比中点多了 1。',
    reversedSign: '符号反了。返回值说的是谜底在哪边，不是你猜的数在哪边。',
    notFound: '只有猜中才返回 0。',
    missedIt: '猜错了才返回 −1 或 1。',
    searchedOn: '这样会把谜底排除掉。',
    wrongHalf: '符号看反了，留下的那一半里没有谜底。',
    keptMid: 'mid 已经排除了，还留着它，区间就可能不再缩小。',
  },
} satisfies typeof en;
