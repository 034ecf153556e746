import type en from './words.en';

export default {
  title: '预测赢家',
  tab: '预测赢家',
  statement: [
    '两个人轮流从一排数 nums 里取数。每次只能取最左或最右的一个，计入自己的得分，直到取完。',
    '双方都采用最优策略。请返回先手的得分是否不低于后手。',
  ],
  bounds: '1 到 20 个数，每个在 0…10⁷ 之间',
  tried: '长度从 1 到 20 的数组，其中有平局，也有 0',
  hint: ['在 nums[i..j] 上，', '先取的一方最多能领先多少分？'],
  mistakes: {
    'larger-end': {
      name: '每次都取较大的一端',
      why: '取走较大的一端，可能把更大的数让给对手。两端都要试，再减去对手接下来能领先的分数。',
    },
    'tie-loses': {
      name: '把平局算成了输',
      why: '得分相同时算先手赢。比较时用 ≥，不是 >。',
    },
  },
} satisfies typeof en;
