import type en from './text.en';

export default {
  headers: ['候选', '这一步本身', '左半段', '右半段', '合计', '状态'],
  waiting: '还没试',
  skipped: '跳过',
  tried: '试过',
  shown: '当前',
  count: (listed, all) => (listed < all ? `共 ${all} 个候选，这里列出 ${listed} 个。` : `共 ${all} 个候选。`),
  best: (label) => `目前最优：${label}。`,
} satisfies typeof en;
