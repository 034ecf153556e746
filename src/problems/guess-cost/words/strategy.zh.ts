import { guess, higher, lower, span, strong } from '@/engine/rich';
import type en from './strategy.en';

export default {
  pricesTitle: '上面是最优决策树，下面是价格，可以拖动',
  money: (amount) => `¥${amount}`,
  grain: '节点',
  start: (n, answer) => `表已经填满，1…${n} 的代价是 ${strong(answer)} 元。现在从表里读出：具体该怎么猜。`,
  node(i, j, k, cost) {
    const sides = [
      k > i && `${lower('更小')}就剩 ${lower(span(i, k - 1))}`,
      k < j && `${higher('更大')}就剩 ${higher(span(k + 1, j))}`,
    ];
    return `在 ${i}…${j} 里最好猜 ${guess(k)}，最坏 ${strong(cost)} 元：${sides.filter(Boolean).join('，')}。`;
  },
  leaf: (k, bill) => `只剩 ${guess(k)}，猜中不收钱。走到这里一共付了 ${strong(bill)} 元。`,
  end: (answer) => `树长全了，每个谜底都找得到。加粗的是最贵的一条路，共 ${strong(answer)} 元，正是答案。`,
} satisfies typeof en;
