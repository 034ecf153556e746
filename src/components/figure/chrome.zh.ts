import type en from './chrome.en';

export default {
  figure: '交互图',
  problem: '题目',
  grain: '步长',
  copyLink: '复制链接',
  more: '更多',
  openInLab: '在实验室中打开',
  first: '回到开头',
  previous: '上一步',
  next: '下一步',
  last: '跳到结尾',
  step: '进度',
  speed: '速度',
  wholeRun: '20 秒',
  dismiss: '关闭提示',
  solving: '正在计算…',
  cancel: '取消',
  keys: '← → 单步 · 空格播放 · Home、End 到两头',
  needsScript: '开启 JavaScript 后，这张图可以一步一步地看。',
  lab: { title: '实验室', description: '任选题目和解法，换上自己的输入，所有视图一起单步运行。' },
  embed: { title: '交互图', description: '课程里的一张交互图。' },
} satisfies typeof en;
