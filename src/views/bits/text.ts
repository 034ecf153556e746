import { grouped } from '@/engine/rich';
import type { BitsScene } from '@/scenes/bits';
import { headedTable, type TextForm } from '../text-form';

const HEADERS = { en: ['Expression', 'Value', '32 bits'], zh: ['表达式', '值', '32 位二进制'] };

const bitsOf = (value: number) =>
  (value >>> 0)
    .toString(2)
    .padStart(32, '0')
    .replace(/.{8}(?!$)/g, '$& ');

export default (({ words, sign }, lang) => [
  headedTable(
    sign.text,
    HEADERS[lang],
    words.map(({ source, value }) => [source, grouped(value), bitsOf(value)]),
  ),
]) satisfies TextForm<BitsScene>;
