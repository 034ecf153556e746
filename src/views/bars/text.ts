import type { BarsScene } from '@/scenes/bars';
import { headedTable, windowAround, type TextForm } from '../text-form';
import en from './text.en';
import zh from './text.zh';

const MOST_ROWS = 20;

export default (({ bars, best }, lang) => {
  const words = { en, zh }[lang];
  if (bars.length === 0) return [];
  const shown = bars.findIndex(({ state }) => state === 'shown');
  const rows = windowAround(shown, 0, bars.length - 1, MOST_ROWS).map((index) => {
    const { label, price, left, right, value, state } = bars[index]!;
    const amounts = [price, left, right, value].map((amount) => (state === 'waiting' ? '' : amount));
    return [label, ...amounts, words[state]];
  });
  const caption = words.count(rows.length, bars.length) + (best ? words.best(best.label) : '');
  return [headedTable(caption, words.headers, rows)];
}) satisfies TextForm<BarsScene>;
