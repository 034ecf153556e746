import type { DequeScene } from '@/scenes/deque';
import { headedTable, listed, windowAround, type TextForm } from '../text-form';
import en from './text.en';
import zh from './text.zh';

const MOST_ROWS = 20;

export default (({ guesses, crossing, current, entries, labels }, lang) => {
  if (guesses.length === 0) return [];
  const words = { en, zh }[lang];
  const centre = guesses.findIndex(({ k }) => k === (current ?? crossing));
  const curves = windowAround(centre, 0, guesses.length - 1, MOST_ROWS).map((index) => {
    const { k, left, right } = guesses[index]!;
    return [
      k,
      left,
      right,
      listed(lang, k <= (crossing ?? -Infinity) && words.inWindow, k === current && words.current),
    ];
  });
  const queued = entries.map(({ k, key, leaving }) => [k, key, leaving ? words.dropped : '']);
  return [
    queued.length > 0 && headedTable(words.deque, [labels.guess, labels.cost, words.state], queued),
    headedTable(words.curves, [labels.guess, labels.lower, labels.higher, words.state], curves),
  ];
}) satisfies TextForm<DequeScene>;
