import { guess, higher, lower, strong } from '@/engine/rich';
import type en from './recursion.en';

export default {
  firstGuess: '第一次猜的数',
  money: (amount) => `${amount} 元`,
  asks: (range, k, side) =>
    `在 ${range} 里猜 ${guess(k)}，要是谜底${side === 'lower' ? lower('更小') : higher('更大')}呢？`,
  returns: (range, k, value) =>
    `${range} 里猜 ${guess(k)} 最省，于是返回 ${strong(value)} 元。这个结果没有记下来。`,
} satisfies typeof en;
