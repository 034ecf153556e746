import type { Story } from '@/scenes/story/story';
import en from './words/story.en';
import zh from './words/story.zh';

export type Stick = { n: number; cuts: readonly number[] };

export function storyOf({ n, cuts }: Stick): Story {
  const at = [0, ...cuts, n].sort((x, y) => x - y);
  const price = (i: number, j: number) => at[j + 1]! - at[i - 1]!;
  return {
    rule: { first: 1, last: cuts.length, goal: 'min', combine: 'sum', base: (i) => price(i, i), price },
    items: at,
    picture: 'stick',
    choiceComes: 'first',
    words: { en, zh },
    variables: ({ i, j, k, price: piece, left, right, value }) => ({
      i,
      j,
      k,
      piece,
      left,
      right,
      cost: value,
    }),
  };
}
