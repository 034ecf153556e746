import { guess, higher, lower, right, strong } from '@/engine/rich';

export default {
  whichMid: (from: number, to: number) => `left = ${from} and right = ${to}. ${strong('What is mid?')}`,
  midIs: (from: number, to: number, mid: number) =>
    `mid = ${from} + ⌊(${to} − ${from}) / 2⌋ = ${guess(mid)}.`,
  whichReply: (secret: number, mid: number) =>
    `The secret is ${secret}. ${strong(`What does guess(${mid}) return?`)}`,
  replyIs(mid: number, reply: number) {
    if (reply === 0) return `${guess(mid)} is the secret, so the reply is ${right(0)}.`;
    const [side, sign] = reply < 0 ? [lower('lower'), lower('−1')] : [higher('higher'), higher(1)];
    return `The secret is ${side} than ${guess(mid)}, so the reply is ${sign}.`;
  },
  whichMove: (mid: number, reply: string) =>
    `guess(${guess(mid)}) returned ${reply}. ${strong('What does the code do next?')}`,
  moveIs(mid: number, reply: number) {
    if (reply === 0) return `0 means found, so ${right(`return ${mid}`)}.`;
    return reply < 0
      ? `The secret is below ${guess(mid)}, so ${lower(`right = ${mid - 1}`)}.`
      : `The secret is above ${guess(mid)}, so ${higher(`left = ${mid + 1}`)}.`;
  },
  slips: {
    overflow: 'That is what left + right gives when it overflows 32 bits.',
    roundedUp: 'You rounded up. That would work too, but this code rounds down.',
    forgotLeft: 'That is half the distance from left to right. It has to be added to left.',
    halfOfRight: 'That is half of right, which ignores left.',
    pastMiddle: 'That is one past the middle.',
    reversedSign: 'You reversed the sign. It says where the secret is, not where your guess is.',
    notFound: '0 is only for the secret itself.',
    missedIt: '−1 and 1 are only for a wrong guess.',
    searchedOn: 'That would throw the secret away.',
    wrongHalf: 'You reversed the sign, and kept the half without the secret.',
    keptMid: 'That keeps mid, which is already ruled out, so the range may stop shrinking.',
  },
};
