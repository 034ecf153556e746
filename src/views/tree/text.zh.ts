import type en from './text.en';

export default {
  chosen: (range, choice) => `${range}：选 ${choice}`,
  open: (range) => `${range}：还没确定`,
  onPath: '在加粗的路径上',
  folded: '下面的分支从略',
} satisfies typeof en;
