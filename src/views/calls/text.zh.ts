import type en from './text.en';

export default {
  empty: '空区间',
  returned: (value) => `返回 ${value}`,
  waiting: '在调用栈上',
  reused: '直接查表得到',
  latest: (most) => `每层最多列出最近的 ${most} 次调用`,
} satisfies typeof en;
