import type en from './text.en';

export default {
  range: (range) => `区间 ${range}`,
  guess: (k) => `猜 ${k}`,
  unknown: '还没有值',
  current: '当前',
} satisfies typeof en;
