import type en from './en';

export default {
  own: '你自己的转移方程',
  edit: '编辑转移方程',
  editShort: '编辑',
  startFrom: '参考题目…',
  recurrence: '转移方程',
  input: '输入',
  seeded: '这个输入是随机生成的。',
  startedFrom: (name) => `来自“${name}”。`,
  lastGood: '上一个能算出来的版本',
  nothingYet: '转移方程能算出来之后，图会出现在这里。',
  orders: '按什么顺序能填完？',
  works: '可以：',
  fails: '不行：',
  watchItFail: '看它怎样出错',
} satisfies typeof en;
