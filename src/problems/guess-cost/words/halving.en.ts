import { guess, strong } from '@/engine/rich';

interface Strategy {
  opening: number;
  worst: number;
}

export default {
  halvingTitle: (worst: number) => `Halving: $${worst} at worst`,
  bestTitle: (worst: number) => `Best strategy: $${worst} at worst`,
  same: (range: string, worst: number) =>
    `On ${range} halving is as good as any strategy: ${strong(`$${worst}`)} at worst.`,
  dearer: (halving: Strategy, best: Strategy) =>
    `Halving opens with ${guess(halving.opening)} and can pay ${strong(`$${halving.worst}`)}. The best strategy opens with ${guess(best.opening)} and never pays more than ${strong(`$${best.worst}`)}.`,
  secret: (secret: number, halving: number, best: number) =>
    `Secret ${strong(secret)}: halving pays ${strong(`$${halving}`)}, the best strategy ${strong(`$${best}`)}.${halving < best ? ' “Best” is about the worst case, not about every secret.' : ''}`,
  chart: { title: 'The worst-case bill on 1…n', unit: '$', halving: 'Halving', best: 'Best' },
};
