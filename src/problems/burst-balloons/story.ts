import type { Story } from '@/scenes/story/story';
import en from './words/story.en';
import zh from './words/story.zh';

export type Balloons = { nums: readonly number[] };

export function storyOf({ nums }: Balloons): Story {
  // A 1 at each end stands for the missing neighbour.
  const a = [1, ...nums, 1];
  const price = (i: number, j: number, k: number) => a[i - 1]! * a[k]! * a[j + 1]!;
  return {
    rule: { first: 1, last: nums.length, goal: 'max', combine: 'sum', base: (i) => price(i, i, i), price },
    items: a,
    picture: 'balloons',
    choiceComes: 'last',
    words: { en, zh },
    variables: ({ i, j, k, left, price: last, right, value }) => ({
      i,
      j,
      k,
      left,
      last,
      right,
      coins: value,
    }),
  };
}
