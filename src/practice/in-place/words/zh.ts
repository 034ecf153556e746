import { right, wrong } from '@/engine/rich';
import type en from './en';

export default {
  title: '写出转移方程',
  label: '转移方程',
  given: '输入示例：',
  check: '检查',
  checking: '正在检查……',
  notLoaded: '这个功能没能下载，请检查网络后重试。',
  needsScript: '检查需要启用 JavaScript。',
  passed: (total) => `${total} 个用例全部正确。`,
  passedSome: (total, left) => `${total} 个用例正确。它的格子或步数太多，最大的 ${left} 个用例没有评测。`,
  wrong: (input, actual, expected) =>
    `${input} 时，你的转移方程算出 ${wrong(actual)}，而答案是 ${right(expected)}。`,
  unreadable: '还不能测试。',
  failed: (input) => `${input} 时出错了。`,
  slow: (input) => `${input} 时算得太久了。`,
  table: '你的转移方程填出的表',
  toCode: '接下来把它写成代码',
} satisfies typeof en;
