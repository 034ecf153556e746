import { guess, strong } from '@/engine/rich';
import type en from './halving.en';

export default {
  halvingTitle: (worst) => `二分：最坏 ${worst} 元`,
  bestTitle: (worst) => `最优策略：最坏 ${worst} 元`,
  same: (range, worst) => `在 ${range} 里，二分恰好就是最省的：最坏 ${strong(worst)} 元。`,
  dearer: (halving, best) =>
    `二分先猜 ${guess(halving.opening)}，最坏要付 ${strong(halving.worst)} 元；最优策略先猜 ${guess(best.opening)}，最多只付 ${strong(best.worst)} 元。`,
  secret: (secret, halving, best) =>
    `谜底是 ${strong(secret)}：二分付 ${strong(halving)} 元，最优策略付 ${strong(best)} 元。${halving < best ? '“最优”比的是最坏情况，并非每个谜底都更省。' : ''}`,
  chart: { title: '在 1…n 里猜，最坏要付多少', unit: '¥', halving: '二分', best: '最优' },
} satisfies typeof en;
