import type en from './story.en';

export default {
  cell: '格子',
  diagonal: '对角线',
  unwritten: (cell) => `现在还没算到 ${cell}。`,
  planTitle: (move, moves) => `最优方案：第 ${move} 步，共 ${moves} 步`,
} satisfies typeof en;
