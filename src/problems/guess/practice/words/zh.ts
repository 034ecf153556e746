import { chosen, higher, lower } from '@/engine/rich';

export default {
  title: '猜数字大小',
  tab: '猜数字',
  statement: [
    `对方在 1…n 中选定了一个数 pick。你只知道 n，但可以调用 guess(${chosen('x')}) 来提问：谜底比 x ${lower('小')}时返回 −1，比 x ${higher('大')}时返回 1，猜中时返回 0。`,
    '请返回这个数。',
  ],
  bounds: '1 ≤ pick ≤ n ≤ 2³¹ − 1',
  tried: 'n ≤ 10 时的每一种情况，再逐步放大到 2³¹ − 1，其中有会让 32 位加法溢出的用例',
  hint: ['guess(x) 已经提供：谜底比 x 小返回 -1，', '比 x 大返回 1，猜中返回 0。'],
  mistakes: {
    'reversed-sign': {
      name: '把返回值的含义弄反了',
      why: `你的代码越猜离谜底越远。−1 说的是谜底比 x ${lower('小')}，而不是“猜小了”，这时应该收缩右端点。`,
    },
    stuck: {
      name: '区间不再缩小了',
      why: '你的代码在反复猜同一个数。猜错的 x 已经被排除，下一个区间不应再包含它：要么到 x − 1 为止，要么从 x + 1 开始。',
    },
    overflow: {
      name: '中点超出了 32 位整数',
      why: '你的代码猜了一个负数。left + right 超过了 2³¹ − 1，而 >> 和 | 只按 32 位计算。改成用 left 加上区间长度的一半。',
    },
  },
};
