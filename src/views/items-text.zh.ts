import type en from './items-text.en';

export default {
  headers: ['下标', '数值', '状态'],
  count: (listed, all) => (listed < all ? `共 ${all} 项，列出 ${listed} 项` : `共 ${all} 项`),
  played: (turn) => `第 ${turn} 手`,
  chosen: '选中',
  inRange: '在区间内',
} satisfies typeof en;
