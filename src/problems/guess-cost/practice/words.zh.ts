import { guess, higher, lower } from '@/engine/rich';
import type en from './words.en';

export default {
  title: '猜数字大小 II',
  tab: '猜数字 II',
  statement: [
    `对方在 1…n 中选了一个数。你猜 ${guess('x')}，猜错就付 ${guess('x')} 元，对方会告诉你谜底${lower('更小')}还是${higher('更大')}；猜中不用付钱。`,
    '请返回：不管谜底是几都保证够用，最少要准备多少钱。',
  ],
  bounds: '1 ≤ n ≤ 200',
  tried: '1 到 40 的每个 n，再抽查到 200',
  hint: ['dp[i][j]：在 i..j 上稳赢所需的钱。', '初始全为 0。填好之后，', '点“看我的表”就能回放。'],
  mistakes: {
    halving: {
      name: '每次都猜正中间',
      why: '二分让猜的次数最少，可这里是按猜的数付钱。数越大越贵，所以区间里的每种猜法都得试一遍。',
    },
    'sum-for-max': {
      name: '把两边的花费加了起来',
      why: `谜底要么${lower('更小')}，要么${higher('更大')}，你只会为其中一边付钱。按较贵的一边做准备：用 max，不是相加。`,
    },
    'min-for-max': {
      name: '取了较便宜的一边',
      why: '猜哪个数由你定，对方怎么回答却不由你定。想稳赢，就得备足较贵一边的钱：里层取 max，外层取 min。',
    },
    'paying-when-right': {
      name: '猜中的那一次也付了钱',
      why: '只剩一个数时，谜底已经确定，而猜中是免费的。dp[i][i] 是 0，不是 i。',
    },
    'row-down': {
      name: '从上往下逐行填表',
      why: `dp[i][j] 要读 ${higher('dp[k+1][j]')}，它在下面的行里，这时还没填。应该先填短区间，或者让 i 从大到小。点“看我的表”，就知道是不是这个原因。`,
    },
    'n-minus-3': {
      name: '每次都猜 n − 3',
      why: '这个规律到 n = 19 都成立，之后就不灵了。最优猜法离右端点的距离并不固定，每种猜法都要试。',
    },
    knuth: {
      name: '套用了 Knuth 优化',
      why: '它依赖决策单调性：区间变长时，最优分割点只会右移。转移方程里有 max，最优猜法可能往回跳，跳到窗口之外。',
    },
  },
} satisfies typeof en;
