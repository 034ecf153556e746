import { grouped, guess, higher, lower, right, strong, wrong } from '@/engine/rich';
import type en from './search.en';

export default {
  grains: ['一行', '一轮'],
  lineTitle: (calls) => `已猜 ${calls} 次，圆点是谜底`,
  bitsTitle: '用 32 位整数求 mid 的两种写法',
  signClear: '符号位是 0：和没有溢出。',
  signSet: '和进位到了符号位，成了负数。',
  replies: {
    lower: { word: '更小', meaning: '← 谜底更小' },
    higher: { word: '更大', meaning: '谜底更大 →' },
    right: { word: '猜中', meaning: '猜中了' },
  },
  start: (n) =>
    `谜底在 ${strong('left = 1')} 和 ${strong(`right = ${grouped(n)}`)} 之间。往后每一步，都要让它留在这两端之间。`,
  middle: (from, to, mid) =>
    from === to
      ? `只剩 ${guess(grouped(mid))}，就猜它。`
      : `猜 ${grouped(from)}…${grouped(to)} 的中点 ${guess(grouped(mid))}。`,
  overflow: (unsafe, mid) =>
    `按 32 位算，(left + right) >> 1 会${wrong(`溢出成 −${grouped(-unsafe)}`)}；安全的写法得到 ${guess(grouped(mid))}。`,
  reply: (reply) =>
    `接口返回 ${reply === 0 ? `${right(0)}：${right('猜中了')}` : reply < 0 ? `${lower('−1')}：谜底${lower('更小')}` : `${higher(1)}：谜底${higher('更大')}`}。`,
  lower: (mid, count) =>
    `${guess(grouped(mid))} 和比它大的数都排除了，所以 ${lower(`right = ${grouped(mid - 1)}`)}。还剩 ${strong(grouped(count))} 个数。`,
  higher: (mid, count) =>
    `${guess(grouped(mid))} 和比它小的数都排除了，所以 ${higher(`left = ${grouped(mid + 1)}`)}。还剩 ${strong(grouped(count))} 个数。`,
  found: (mid, calls, n, most) =>
    `返回 ${right(grouped(mid))}，一共${strong(`猜了 ${calls} 次`)}。在 1…${grouped(n)} 里，不管谜底是几，最多只要 ${most} 次。`,
} satisfies typeof en;
