import type en from './text.en';

export default {
  deque: '单调队列，从队尾到队首。',
  curves: '每种猜法两边各自的代价。',
  state: '状态',
  inWindow: '在窗口内',
  current: '当前',
  dropped: '刚出队',
} satisfies typeof en;
