import type en from './en';

const standing = (lead: number) =>
  lead === 0 ? '打平' : `${lead > 0 ? '领先' : '落后'} ${Math.abs(lead)} 分`;

export default {
  halvingTrees: '二分与最优策略的对比',
  guessing: {
    name: '玩一局',
    against: '和谁玩',
    secret: '固定谜底',
    opponent: '刁钻对手',
    numbers: '可以猜的数',
    turns: '猜测记录',
    columns: { range: '剩余区间', guess: '猜', reply: '回答', paid: '付', review: '最坏情况' },
    replies: { lower: '← 更小', higher: '更大 →', right: '猜中' },
    bill: '已付',
    undo: '悔一步',
    hint: '提示',
    restart: '再来一局',
    replay: (bill) => `回放 ${bill} 那一局`,
  },
  takeEnds: {
    name: '和不会失误的对手下一局',
    row: '这排数',
    undo: '悔一步',
    hint: '提示',
    bestEnd: (item, end, lead) =>
      `取${end === 'left' ? '左' : '右'}端的 ${item}。之后步步最优，结果是${standing(lead)}。`,
    eitherEnd: (lead) => `两端一样好。之后步步最优，结果是${standing(lead)}。`,
    restart: '重来',
    needsScript: '要开启 JavaScript 才能玩。',
    you: (score) => `你：${score}`,
    opponent: (score) => `对手：${score}`,
    take: (item, end) => `取走${end === 'left' ? '左' : '右'}端的 ${item}`,
    yours: (item) => `${item}，归你`,
    theirs: (item) => `${item}，归对手`,
    moves: '你走的每一步',
    review: (item, lost) => `取 ${item}：${lost ? `亏了 ${lost} 分` : '最优'}`,
    start: '你是先手，从任意一端取一个数。',
    round: (item, lost, reply) =>
      `你取了 ${item}，${lost ? `最终的分差要比取另一端亏 ${lost} 分` : '这步最优'}。${reply === undefined ? '' : `对手取了 ${reply}。`}`,
    over: (yours, theirs, best) =>
      `终局 ${yours} 比 ${theirs}，你${yours >= theirs ? '赢' : '输'}了。${yours - theirs === best ? '没有更好的下法了。' : `如果步步最优，结果是${standing(best)}。`}`,
  },
} satisfies typeof en;
