import type { Candidate } from '@/engine/interval/recurrence';
import { guess, higher, lower, span, strong } from '@/engine/rich';

export default {
  title: (range: string) => `What each side still costs, for every guess on ${range}`,
  labels: {
    lower: 'lower side',
    higher: 'higher side',
    window: 'window',
    guess: 'guess',
    cost: 'total',
    deque: 'deque',
    back: 'back',
    front: 'front: cheapest',
  },
  cross: (i: number, j: number, { k, left, right }: Candidate) =>
    `On ${i}…${j}, guess ${guess(k)} has a dearer ${lower('lower')} side (${lower(`$${left}`)} against ${higher(`$${right}`)}). It leaves the window, and k₀ moves left to ${strong(k - 1)}.`,
  enter({ k, price, right, value }: Candidate, popped: number[]) {
    const named = popped.length > 3 ? `${popped.length} guesses` : popped.join(', ');
    const effect =
      popped.length > 0
        ? `It pushes out ${named}: no cheaper, and due to leave the window sooner.`
        : 'It pushes nothing out.';
    return `Guess ${guess(k)} joins the back of the deque at ${guess(price)} + ${higher(right)} = ${strong(`$${value}`)}. ${effect}`;
  },
  window: (i: number, crossing: number, { k, value }: Candidate) =>
    `The front of the deque is the cheapest guess in the window ${span(i, crossing)}: ${guess(k)}, at ${strong(`$${value}`)}. No search is needed.`,
  past: ({ k, price, left, value }: Candidate) =>
    `Past k₀ the ${lower('lower')} side decides and only grows, so only the first guess there is tried: ${guess(k)}, at ${guess(price)} + ${lower(left)} = ${strong(`$${value}`)}.`,
};
