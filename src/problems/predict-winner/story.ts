import type { Story } from '@/scenes/story/story';
import en from './words/story.en';
import zh from './words/story.zh';

export type Row = { nums: readonly number[] };

export function storyOf({ nums }: Row): Story {
  return {
    rule: {
      first: 0,
      last: nums.length - 1,
      goal: 'max',
      combine: 'subtract',
      base: (i) => nums[i]!,
      choices: (i, j) => (i === j ? [i] : [i, j]),
      price: (_i, _j, k) => nums[k]!,
    },
    items: nums,
    picture: 'row',
    choiceComes: 'first',
    words: { en, zh },
    variables: ({ i, j, k, value }) => ({ i, j, [k === i ? 'left' : 'right']: value }),
    answerOf: (lead) => lead >= 0,
  };
}
