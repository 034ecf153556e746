import { grouped, strong, wrong } from '@/engine/rich';
import type { Reducer } from '@/recurrence/tree';
import type en from './en';

const reasonOf = ({ names, numbers }: { names: string; numbers?: string }) =>
  numbers ? `${names}（${numbers}）` : names;
const extreme = (reducer: Reducer) => (reducer === 'min' ? '最小' : '最大');

export default {
  cell: '一个格子',
  diagonal: '一条对角线',
  column: '一列',
  row: '一行',
  beginning: (range) =>
    `现在只知道边界条件。${range ? `更长的区间都由它们推出，一直推到 ${strong(range)}` : '其余的值都由它们推出'}。`,
  unwritten: (cell) => `现在还没算到 ${cell}。`,
  planTitle: (move, moves) => `最优方案：第 ${move} 步，共 ${moves} 步`,
  tableTitles: { choices: '每个格子的最优选择', plan: '最优方案：从一个格子到下一个格子' },
  plain: {
    stepName: '一种选择',
    tableTitle: ([table, ...indices]) =>
      `${table} 表，下标是 ${indices
        .filter(Boolean)
        .join('、')
        .replace(/、(?!.*、)/, ' 和 ')}`,
    barsTitle: (cell, reducer, by) =>
      `${cell} 的${reducer ? (reducer === 'sum' ? '各项' : '各个候选') : '组成'}${by && `，按 ${by} 排列`}`,
    start: (goal) =>
      `边界条件一开始就知道，其余的格子都由它们推出。${goal ? `目标是 ${strong(goal)}。` : ''}`,
    on: (cell) => `求 ${cell}：`,
    because: (cell, reason, line) => `求 ${cell} 时 ${reasonOf(reason)}${line ? `，用第 ${line} 行` : ''}：`,
    early: (cell, read) => `${cell} 要读 ${wrong(`${read}，可它还没填`)}：`,
    constant: '常数项',
    comesTo: (value) => `结果是 ${strong(value)}。`,
    gives: (choice, value, standing, reducer, best) =>
      `${choice} 得 ${strong(value)}${
        standing
          ? {
              best: `，目前${extreme(reducer)}`,
              tie: `，并列${extreme(reducer)}`,
              worse: `，比 ${best} ${reducer === 'min' ? '大' : '小'}`,
            }[standing]
          : ''
      }。`,
    adds: (choice, value, total) => `${choice} 这一项是 ${strong(value)}${total ? `，累计 ${total}` : ''}。`,
    tests: (choice, value, settles) =>
      `${choice} 得 ${strong(value)}，${settles ? '结果就此确定' : '还定不下来'}。`,
    base: (result, reason) => `${reason ? `因为 ${reasonOf(reason)}，` : ''}${result} 是边界条件。`,
    write: (result) => `于是 ${result}。`,
    so: (result) => `${result}。`,
    noCandidate: (result) => `一个候选也没有，${result}。`,
    summed: (terms, total, result) =>
      `${terms === 1 ? '唯一的一项是' : `${grouped(terms)} 项加起来是`} ${total}，所以 ${result}。`,
    unsettled: (areTrue, result) => `${areTrue ? '每个候选都成立' : '没有一个候选成立'}，所以 ${result}。`,
    settled: (choice, value, result) => `${choice} 得 ${value}，所以 ${result}。`,
    kept: (choice, result) => `取 ${choice}，${result}。`,
    won: (choice, reducer, value, ties, result) =>
      `${choice} 得到的 ${value} ${extreme(reducer)}${ties ? `（另有 ${grouped(ties)} 个并列）` : ''}，所以 ${result}。`,
    unexplained: (result, reads, hasMore, line) =>
      `${line ? `第 ${line} 行` : ''}${reads.length > 0 ? `读了 ${reads.join('、')}${hasMore ? ' 等' : ''}，` : ''}写入 ${result}。`,
    answer: (value, cell) => `答案是 ${cell ? `${cell} = ` : ''}${strong(value)}。`,
  },
  traced: {
    whole: (answer, cells, isWhole) =>
      cells === 0 && isWhole
        ? `答案 ${strong(answer)} 不来自这张表的任何格子。`
        : `从答案 ${strong(answer)} 往回追，经过 ${grouped(cells)} 个格子${isWhole && cells > 1 ? '，一直追到起点' : ''}。`,
    chose: (choices) => `沿途的选择是 ${choices.join('；')}。`,
    matched: (items) => `配上对的是 ${items.join('、')}。`,
    took: (items) => `计入的是 ${items.join('；')}。`,
    stops: (names, hasMore) =>
      `${wrong(`追到 ${names.join('、')}${hasMore ? ' 等' : ' '}就断了`)}：不知道这个值从何而来。`,
    cut: (most) => `${wrong(`只追了前 ${grouped(most)} 个格子`)}，后面还有。`,
  },
  calls: {
    stepSizes: ['一行代码', '一个子问题', '最外层的选择'],
    title: '递归树',
    stack: '调用栈',
    memo: '查表',
    tally: '每个区间 i…j 各算了几遍',
    calls: (calls) => `${grouped(calls)} 次调用`,
    work: (solved, reused) => `计算 ${grouped(solved)} 次${reused ? `，查表 ${grouped(reused)} 次` : ''}`,
    start: (range) => `从 ${strong(range)} 这一次调用开始。每次调用都逐个尝试各种选择，剩下的部分交给递归。`,
    first: (range) => `${range} 是头一回遇到，现在开始算。`,
    again: (range, before) =>
      `${range} 已经算过 ${strong(`${grouped(before)} 遍`)}，可是结果没记下来，只好从头再算。`,
    empty: (value) => `区间是空的，直接返回 ${strong(value)}。`,
    single: (range, value) => `只剩 ${range}，直接返回 ${strong(value)}。`,
    reuse: (range, value) => `${range} ${strong('表里已经有了')}，不用再算，直接返回 ${strong(value)}。`,
    end: (value, calls, solved, reused) =>
      `最外层返回 ${strong(value)}，一共${strong(`调用 ${grouped(calls)} 次`)}。算了 ${grouped(solved)} 个子问题，每个只算一遍${reused ? `；另有 ${grouped(reused)} 次直接查表` : ''}。`,
    wasted: (value, calls, solved, ranges) =>
      `最外层返回 ${strong(value)}，一共${strong(`调用 ${grouped(calls)} 次`)}。要算的区间其实只有 ${ranges} 个，却${strong(`算了 ${grouped(solved)} 遍`)}。`,
  },
} satisfies typeof en;
