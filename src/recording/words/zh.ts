import { chosen, grouped, right, strong, wrong } from '@/engine/rich';
import type en from './en';

const listed = (items: readonly string[], total = items.length) =>
  items.join('、') + (total > items.length ? ` 等 ${grouped(total)} 项` : '');

const REPLIES = { lower: '谜底更小', higher: '谜底更大', right: '猜中了' };

export default {
  stepSizes: { line: '一行', read: '一次读取', write: '一次写入', pass: '外层循环一轮', guess: '一次猜测' },
  tableTitle: (name) => `代码填出的 ${name}`,
  readTitle: (name) => `代码读取的 ${name}`,
  rollingTitle: (name) => `${name}，每轮一行`,
  firstTurn: '初始',
  turn: (number) => `第 ${number} 轮`,
  trueTitle: (title) => `正确的值：${title}`,
  guessTitle: (calls) => `已猜 ${calls} 次，圆点是谜底`,
  replies: {
    lower: { word: '更小', meaning: '← 谜底更小' },
    higher: { word: '更大', meaning: '谜底更大 →' },
    right: { word: '猜中', meaning: '猜中了' },
  },

  listed,
  betweenSentences: '',
  start: (input) => (input ? `代码即将运行，输入是 ${strong(input)}。` : '代码即将运行。'),
  sets: (line, values) => `第 ${line} 行令 ${listed(values.map(strong))}。`,
  reads: (line, read, target) => `第 ${line} 行读取 ${read}${target ? `，用来算 ${chosen(target)}` : ''}。`,
  misses: (line, cell) => `第 ${line} 行要访问 ${wrong(cell)}，可它并不存在。`,
  runs: (line) => `执行第 ${line} 行。`,
  writes: (line, result) => `第 ${line} 行写入 ${result}。`,
  guesses: (line, number, reply, isKnown) =>
    `第 ${line} 行猜 ${chosen(number)}${isKnown ? `，可它${wrong('早已排除')}` : ''}。${REPLIES[reply]}。`,
  calls: (call) => `调用 ${chosen(call)}。`,
  callsAgain: (call, times) => `再次调用 ${chosen(call)}：它已经算过 ${grouped(times)} 次，现在又从头算起。`,
  base: (call, value) => `${call} 直接返回 ${strong(value)}。`,
  reuse: (call, value) => `${call} ${strong('已在备忘录里')}，不用再算，返回 ${strong(value)}。`,
  returns: (call, value) => `${chosen(call)} 返回 ${strong(value)}。`,
  throws: (call) => `${call} 因异常而结束。`,

  unwritten: (cell) => `${chosen(cell)} 还没有写入。`,
  neverWritten: (cell) => `代码从未写入 ${chosen(cell)}。`,
  initial: (result) => `${result} 是它的初始值。`,
  carried: (result) => `这一轮没有改动 ${result}。`,
  madeIn: (turn, working) => `这个值来自 ${chosen(turn)} 那一行的 ${working}。`,
  infinite: (value) => `图中画成 ∞，实际的值是 ${strong(value)}。`,
  readBy: (readers) => `用到它的有 ${readers}。`,

  result(answer, expected, { isPrinted, isOwn, verdict }) {
    const tone = verdict === 'right' ? right : verdict === 'wrong' ? wrong : strong;
    const gives = answer ? `代码${isPrinted ? '输出' : '返回'} ${tone(answer)}` : '代码没有输出';
    if (verdict === 'right') return `${gives}，${isOwn ? '与预期一致' : '答案正确'}。`;
    if (verdict === 'wrong') return `${gives}，${isOwn ? '但预期结果' : '正确答案'}是 ${right(expected)}。`;
    return `${gives}。${expected && `预期结果是 ${strong(expected)}。`}`;
  },
  tooManySteps: (events) =>
    `${wrong('步数太多，记录不下')}，这里只播放前 ${grouped(events)} 个事件。请换一个更小的输入。`,
  endless: (line, repeats) =>
    `${repeats ? '' : '输入很小，可是'}${wrong(`第 ${line} 行的循环停不下来`)}${repeats ? '：每一圈的值都一模一样' : ''}。这里播放到它被叫停为止。`,
  neverHits: (name, line) =>
    `${wrong(`${name} 在第 ${line} 行永远查不到`)}：它的键是数组，而两个数组即使内容相同，也是不同的键。`,
  stopped(kind, line, detail) {
    const where = line ? `在第 ${line} 行` : '';
    if (kind === 'time') return `代码${where}${wrong('超时')}，这里播放到超时为止。`;
    if (kind === 'memory') return `代码${where}${wrong('内存超限')}。`;
    if (kind === 'output') return `代码${where}${wrong('输出过多')}。`;
    if (kind === 'recursion') return `代码${where}${wrong('递归过深')}。`;
    return `代码${where}${wrong('中止')}${detail ? `：${detail}` : '。'}`;
  },
  atFinding: (name) => wrong(`${name}。`),
  findingNames: {
    'early-read': '读得太早',
    'wrong-cell': '第一个错的格子',
    'out-of-range': '下标越界',
    'shared-rows': '各行是同一个列表',
    unfilled: '从未填过',
    reused: '同一轮里用了两次',
    'memo-key': '取到了别的调用的结果',
    stuck: '区间不再缩小',
  },
  findings: {
    earlyRead: (line, cell, got, writeLine, value) =>
      `第 ${line} 行读取 ${wrong(cell)} 时它还没写入，${got ? `读到的是 ${wrong(got)}` : '什么也没读到'}。之后第 ${writeLine} 行才把它写成 ${strong(value)}。`,
    outOfRange: (line, cell, list, length) =>
      `第 ${line} 行访问 ${wrong(cell)}，但 ${list} ${length === 0 ? '是空的' : `的下标只有 0…${length - 1}`}。`,
    wrongCell: (line, cell, value, truth, isWritten) =>
      `第 ${line} 行${isWritten ? '最终得到' : '读到从未写入的'} ${wrong(`${cell} = ${value}`)}，正确的值是 ${right(truth)}。`,
    wraps: (line, cell, other, value) =>
      `第 ${line} 行读取 ${wrong(cell)}。负下标从末尾数起，所以读到的是 ${strong(`${other} = ${value}`)}，它进入了答案。`,
    sharedRows: (line, first, second) =>
      `第 ${line} 行让 ${wrong(`${first} 和 ${second} 成了同一个列表`)}，改其中一行，另一行也跟着变。请为每一行新建一个列表。`,
    unfilled: (line, cell, value) =>
      `答案来自${wrong(`从未写入的 ${cell}`)}：第 ${line} 行读到的是它的初始值 ${strong(value)}。`,
    reused: (line, cell, reader, turn) =>
      `在得到答案的路上，第 ${line} 行用 ${wrong(cell)} 算 ${strong(reader)}，而它在同一轮（${chosen(turn)}）里已经被改过了。`,
    memoKey: (line, call, cell, storedBy) =>
      `第 ${line} 行用 ${wrong(cell)} 回答 ${strong(call)}，可那里存的是 ${wrong(storedBy)} 的结果。备忘录的键分不清这两次调用。`,
    stuck: (line, guess) => `第 ${line} 行猜 ${wrong(guess)}，可它早已排除，这一猜缩小不了区间。`,
  },
  indexing: (cell, row, column, first) =>
    `你的 ${strong(cell)} 表示区间 ${strong(`${row}…${column}`)}${first === undefined ? '' : `（从 ${first} 开始编号）`}。`,
  sameCell: (cell, ours) => `你的 ${strong(cell)} 就是本站的 ${strong(ours)}。`,
  byPass: (name, ours, isColumn) =>
    `每一轮结束时，你的 ${strong(name)} 就是本站 ${strong(ours)} 表的一${isColumn ? '列' : '行'}。`,
  sorted: (lists) => `你的代码排了序，所以本站的表也按 ${strong(lists)} 来填。`,
  inLesson: (sentence) => `按本站的方程：${sentence}`,
  cellsAgree: '用到的格子全都正确，请检查代码是怎样用它们的。',
  noFit: '没有哪种下标对应方式能让你的表和本站的表吻合，所以不判断哪个格子有错。',
} satisfies typeof en;
