import { abridged, guess, higher, lower, strong } from '@/engine/rich';

export default {
  money: (amount: number) => `$${amount}`,
  caption: 'Each secret’s bill. Choose one to see its game.',
  game(secret: number, misses: number[], prices: number[], total: number) {
    if (misses.length === 0)
      return `Secret ${strong(secret)}: the first guess is right, so the bill is ${strong('$0')}.`;
    const short = misses.length > 4;
    const turns = misses.map(
      (k) =>
        `${guess(k)}${short ? '\u00a0' : ' '}${secret < k ? lower(short ? '↓' : 'lower') : higher(short ? '↑' : 'higher')}`,
    );
    const sum = short || prices.length === 1 ? '' : `${prices.map(guess).join(' + ')} = `;
    return `Secret ${strong(secret)}: guess ${abridged(turns, (count) => `… ${count} more …`).join(', ')}, then ${secret} is right and free. The bill is ${sum}${strong(`$${total}`)}.`;
  },
};
