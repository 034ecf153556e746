import type en from './text.en';

export default {
  all: '行是 i，列是 j。没有数字的格子还没填。',
  part: (rows, columns, all) => `全表的范围是 ${all}，这里是第 ${rows} 行、第 ${columns} 列。`,
  current: '当前',
  lower: '左半段',
  higher: '右半段',
  tooEarly: '读早了',
  wrong: '有误',
} satisfies typeof en;
