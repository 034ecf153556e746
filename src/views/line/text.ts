import { grouped } from '@/engine/rich';
import type { LineScene } from '@/scenes/line';
import { headedTable, type TextForm } from '../text-form';

const CAPTION = { en: 'One row for each round.', zh: '每一轮占一行。' };
const ROUND = { en: 'Round', zh: '轮次' };
const REPLY = { en: 'Reply', zh: '回答' };

export default (({ rounds }, lang) => [
  headedTable(
    CAPTION[lang],
    [ROUND[lang], 'left', 'right', 'mid', REPLY[lang]],
    rounds.map(({ left, right, asked }, index) => [
      index + 1,
      grouped(left),
      grouped(right),
      asked ? grouped(asked.mid) : '',
      asked?.word ?? '',
    ]),
  ),
]) satisfies TextForm<LineScene>;
