import type { Fact } from '@/engine/trace';

/** The variables once the step's line has run: after `lower` or `higher`, the range has already shrunk. */
export interface SearchFact extends Fact {
  kind: 'ask' | 'lower' | 'higher' | 'found';
  left: number;
  right: number;
  mid: number;
  /** −1 if the secret is lower than mid, 1 if it is higher, 0 if it is mid. */
  reply: number;
}

export function* binarySearch(n: number, guess: (mid: number) => number): Generator<SearchFact, number> {
  let left = 1;
  let right = n;
  while (left <= right) {
    const mid = left + Math.floor((right - left) / 2);
    const reply = guess(mid);
    const step = (kind: SearchFact['kind']) => ({ kind, anchor: kind, left, right, mid, reply });
    yield step('ask');
    if (reply === 0) {
      yield step('found');
      return mid;
    } else if (reply < 0) {
      right = mid - 1;
      yield step('lower');
    } else {
      left = mid + 1;
      yield step('higher');
    }
  }
  return -1;
}
