import type en from './work.en';

export default {
  title: '求 1…n 共试了多少次猜法（双对数坐标）',
  bruteForce: '暴力递归',
  memo: '记忆化',
  table: '填表',
  rightHalf: '只试右半（错误）',
  deque: '单调队列',
} satisfies typeof en;
