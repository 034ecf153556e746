import { grouped } from '@/engine/rich';
import { RULES } from '@/judge/fixes/rules';
import type en from './en';

export default {
  find: '找出我的错误',
  offer: '寻找能通过测试的小改动，再一条一条给你提示。',
  stages: {
    compiling: () => '正在编译要尝试的改动……',
    preparing: () => '正在寻找代码出错的输入……',
    singles: (done, total) => `正在尝试改动 ${done + 1} / ${total}……`,
    ranking: () => '只改一处都不行，正在挑选两处改动的组合……',
    pairs: (done, total) => `正在尝试组合 ${grouped(done + 1)} / ${grouped(total)}……`,
    checking: (done, total) => `有一种改法有希望，正在验证：用例 ${grouped(done)} / ${grouped(total)}……`,
  },

  lookAt: '请看',
  passes(changes, passed, isEvery, isSecondProgram) {
    const inputs = `${isEvery ? '数据范围内' : '测过'}的全部 ${grouped(passed)} ${isSecondProgram ? '组数据' : '个用例'}`;
    const outcome = isSecondProgram ? `就在${inputs}上与对拍程序一致` : `就能通过测试：${inputs}都通过了`;
    return `在这里做${changes > 1 ? '两' : '一'}处小改动，你的代码${outcome}。`;
  },
  next: '下一条提示',
  coming: ['是哪一类错误', '具体怎么改'],
  kinds: {
    'shared-rows': ['几个列表其实是同一个', '看上去各自独立的行指向同一个列表，改一行，其他行也跟着变。'],
    'loop-direction': ['循环方向反了', '方向决定了读到的格子是更新前的还是更新后的。你需要的是哪一种？'],
    'loop-order': ['内外层循环颠倒了', '外层循环决定先算完什么，也就决定了每个格子能用到哪些结果。'],
    'keep-best': ['结果被覆盖了', '每一轮都把之前的结果换掉，最后只剩下最后一轮的。'],
    'memo-key': ['记忆化的键不完整', '答案不同的调用共用了一个键，于是拿到了别人的答案。'],
    'answer-cell': ['取答案的位置不对', '表填对了，答案也可能在别的格子里。一个格子表示的是什么？'],
    'stale-memo': ['记忆化的表没有清空', '里面还留着上一个用例的结果，或者从未设成“还没算过”。'],
    'no-return': ['结果没有返回', '算出来之后就被丢掉了。'],
    brackets: ['少了括号', '运算的先后顺序和你想的不一样。'],
    'impossible-value': ['走不通的分支被当成了好选择', '走不通时返回的值，绝不能比真正可行的方案更优。'],
    guard: ['读了可能不存在的格子', '在某些取值下，这个下标会小于 0。'],
    infinity: ['“无穷大”溢出了', '用类型的最大值表示“不可能”，之后又在它上面做了加法。'],
    overflow: ['整数溢出', '中间结果超出了它的类型能表示的范围。'],
    rounding: ['除法没有取整', '这里需要整数，却可能得到小数。'],
    indentation: ['这一行放错了代码块', '这会改变这一行执行的次数或时机。'],
    sort: ['元素没有排好序', '后面的代码要求它们按数值从小到大排列。'],
    size: ['表开小了', '最后一个下标没有位置。'],
    bound: ['范围的起点或终点不对', '用一个小输入，算一算它的第一个值和最后一个值。'],
    sign: ['正负号反了', '核对一下正和负各表示什么。'],
    comparison: ['比较条件不对', '检查比较的方向，以及恰好在边界上时应该怎样。'],
    'min-max': ['合并各个选择的方式不对', '这里应该取最小值、最大值，还是求和？'],
    'start-value': ['初始值不对', '还没有看任何候选时的值，不应该影响最后的结果。'],
    constant: ['常数不对', '手算一下最小的情况，看它应该是多少。'],
    index: ['下标差了 1', '检查它是从 0 还是从 1 开始，端点是否包含在内。'],
    'off-by-one': ['数值差了 1', '用最小的情况手算一遍。'],
    operator: ['运算符不对', '用到的值是对的，组合它们的方式不对。'],
    'other-size': ['两个长度用混了', '只要它们恰好相等，就看不出问题。'],
    'base-case': ['缺少边界条件', '最小的子问题要先有自己的值，其他状态才能由它转移。'],
    option: ['漏了一种选择', '还有一种方式可以转移到这个状态。'],
    impossible: ['没有处理无解的情况', '有些输入无解，代码却当作有解来回答。'],
    'early-return': ['循环结束得太早', '试了一个候选就停下，而后面的候选仍有可能成功。'],
    memo: ['算过的结果没有记住', '同一个子问题被反复求解。'],
    term: ['多加或少加了一项', '想一想这一步本身给答案增加了多少。'],
    variable: ['用错了变量', '把这一行里每个下标、每张表的含义说一遍。'],
    'statement-order': ['两次更新的顺序反了', '其中一句改动了另一句要用的值。'],
  },
  parting: {
    sets: (cell, mine, fixed, line) =>
      `在这个输入上，第 ${line} 行把 ${cell} 设为 ${mine}；改动之后是 ${fixed}。`,
    is: (cell, mine, fixed) => `在这个输入上，${cell} 是 ${mine}；改动之后是 ${fixed}。`,
    returns: (call, mine, fixed) => `在这个输入上，${call} 返回 ${mine}；改动之后返回 ${fixed}。`,
    unwritten: (cell, fixed) => `在这个输入上，没有哪一步给 ${cell} 赋值；改动之后它被设为 ${fixed}。`,
    extra: (cell, mine, line) => `在这个输入上，第 ${line} 行把 ${cell} 设为 ${mine}；改动之后不再给它赋值。`,
  },
  show: '看这一步',
  removed: (line) => `第 ${line} 行现在是：`,
  added: '改动之后：',
  apply: '应用改动',
  applied: '已经改到你的代码里了。',
  undo: '撤销',

  none: '没有找到改法',
  reasons: {
    'no-edit': (tried) =>
      tried > 0
        ? `改一处或两处，一共试了 ${grouped(tried)} 种改法，都通不过测试。`
        : '这段代码里没有可以小改的地方。',
    'out-of-time': (tried) => `在限定时间内试了 ${grouped(tried)} 种改法，都通不过测试。`,
    'too-slow': () => '有一种改法在小输入上答案都对，但在大输入上会超时。这份代码还需要更快的做法。',
    rare: () => '出错的输入太少，某种改法可能只是碰巧通过，所以不给出改法。',
    'few-inputs': () =>
      `可用来验证的输入不到 ${RULES.fewestInputs} 个，某种改法可能只是碰巧通过，所以不给出改法。`,
    'too-long': () => '程序太长，无法搜索。请只保留解法和它用到的部分。',
  },
  notSearched: 'Java 文件还没找完就结束了。请重新运行，并等它找完。',
  widen: '可以试着放宽“数据范围”。',
  best: (answer) => `有一种最优方案得到 ${answer}。`,
  idea: '如果你的代码每一步都选眼前最好的，这个输入就是贪心的反例：要改的是思路，而不是某一行。',
  growing: {
    atNumber: (name, at) => `到 ${name} = ${at} 时，你的答案开始不一样。`,
    atItem: (name, at, nth) => `把 ${name} 的元素逐个加入：加到第 ${nth} 个（${at}）时，你的答案开始不一样。`,
    upTo: (name) => `${name} 取到`,
    expected: '正确答案',
    second: '对拍程序',
    actual: '你的答案',
  },
} satisfies typeof en;
