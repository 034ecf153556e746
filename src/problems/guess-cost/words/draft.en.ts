import { guess, higher, lower, right, strong, wrong } from '@/engine/rich';

export default {
  title: 'Your strategy',
  challengeTitle: 'The strategy to beat',
  caption: 'Choose a number to guess it in its range.',
  start: (range: string) =>
    `Plan for every reply, and keep the worst bill low. ${strong(`What do you guess first on ${range}?`)}`,
  next: (after: number, isLower: boolean, range: string, paid: number) =>
    `If the secret is ${isLower ? lower('lower') : higher('higher')} than ${guess(after)}, you have paid $${paid} so far. ${strong(`What do you guess on ${range}?`)}`,
  flawless: (worst: number) =>
    `This strategy pays ${strong(`$${worst}`)} at worst. ${right('No strategy does better.')}`,
  lost: (worst: number, answer: number, k: number, range: string, better: number) =>
    `This strategy pays ${wrong(`$${worst}`)} at worst, and the best pays ${strong(`$${answer}`)}. The first choice that lost money was ${guess(k)} on ${range}: try ${guess(better)} there.`,
  beatIt: (worst: number) =>
    `A challenge: this strategy pays ${strong(`$${worst}`)} at worst. ${strong('Can you build a cheaper one?')}`,
  matchIt: (worst: number) =>
    `A challenge: this strategy pays ${strong(`$${worst}`)} at worst, and none pays less. ${strong('Can you match it from a blank tree?')}`,
  against: (toBeat: number, lead: number) =>
    lead === 0
      ? ' You tie with the challenge.'
      : ` You ${lead > 0 ? right('beat') : 'are over'} the challenge’s $${toBeat}.`,
};
