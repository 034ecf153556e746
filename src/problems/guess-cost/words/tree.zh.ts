import { abridged, guess, higher, lower, strong } from '@/engine/rich';
import type en from './tree.en';

export default {
  money: (amount) => `¥${amount}`,
  caption: '谜底是这个数时共付多少元；点一个看整局',
  game(secret, misses, prices, total) {
    if (misses.length === 0) return `谜底是 ${strong(secret)}：第一次就猜中，付 ${strong(0)} 元。`;
    const short = misses.length > 4;
    const turns = misses.map(
      (k) =>
        `${guess(k)}${short ? '\u00a0' : ' '}${secret < k ? lower(short ? '↓' : '更小') : higher(short ? '↑' : '更大')}`,
    );
    const sum = short || prices.length === 1 ? '' : `${prices.map(guess).join(' + ')} = `;
    return `谜底是 ${strong(secret)}：依次猜 ${abridged(turns, (count) => `（中间略去 ${count} 次）`)
      .join('、')
      .replace(/、(（.*）)、/, '$1')}，再猜 ${secret} 命中，不收钱。共付 ${sum}${strong(total)} 元。`;
  },
} satisfies typeof en;
