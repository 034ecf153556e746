import { number } from '@/judge/parameters';
import { entry } from '../entry/entry';

export default entry({
  number: 464,
  group: 'practice',
  order: 8,
  lesson: 'alpha-beta',
  call: 'canIWin',
  parameters: { maxChoosableInteger: number(1, 20), desiredTotal: number(0, 300) },
  recurrence: `
    m = maxChoosableInteger
    has(used, x) = used // 2**(x-1) % 2 == 1
    total(used) = sum(x for x in 1..m if has(used, x))
    largest(used) = max(x for x in 1..m if not has(used, x))
    wins[used] = true if total(used) + largest(used) >= desiredTotal
    wins[used] = any(not wins[used + 2**(x-1)] for x in 1..m if not has(used, x))
    answer = sum(1..m) >= desiredTotal and wins[0]
  `,
  examples: [
    [{ maxChoosableInteger: 10, desiredTotal: 11 }, false],
    [{ maxChoosableInteger: 10, desiredTotal: 0 }, true],
    [{ maxChoosableInteger: 10, desiredTotal: 1 }, true],
  ],
  opensOn: { maxChoosableInteger: 4, desiredTotal: 7 },
  work: ({ maxChoosableInteger: m }) => (m * 2 ** m) / 4,
  sample: {
    draw: (random) => ({ maxChoosableInteger: random.int(3, 4), desiredTotal: random.int(4, 9) }),
    // One number must not be enough, and no choice matters where all of them are needed.
    isWorthDoing: ({ maxChoosableInteger: m, desiredTotal }) =>
      m < desiredTotal && desiredTotal < (m * (m + 1)) / 2,
  },
  draw(random, size) {
    const m = Math.min(size, 14);
    return { maxChoosableInteger: m, desiredTotal: random.int(m, (m * (m + 1)) / 2 + 2) };
  },
  cases: () =>
    [
      [18, 79],
      [20, 21],
      [20, 50],
      [20, 211],
    ].map(([m, total]) => ({ maxChoosableInteger: m!, desiredTotal: total! })),
  en: {
    title: 'Can I Win',
    statement:
      'Two players take turns to pick an unused number from 1…maxChoosableInteger and add it to one running total. Whoever brings it to desiredTotal or past it wins. Can the first player force a win?',
    hints: [
      'What is left is no range, so the state is the set of numbers used, kept as the bits of an integer. Store whether the player about to move wins.',
      'You win if some unused number leaves the other player losing. Stop at the first that does. That is a cut, but “wins” is exact, so a plain memo is safe here.',
      'A number that reaches the target wins at once. If all the numbers together fall short of it, return false.',
    ],
  },
  zh: {
    title: '我能赢吗',
    statement:
      '两人轮流从 1…maxChoosableInteger 里选一个没用过的数，加到同一个总和上。谁先让总和达到或超过 desiredTotal，谁就赢。先手能保证获胜吗？',
    hints: [
      '剩下的数不再是一个区间，所以状态是用过的数的集合，用一个整数的二进制位来表示，这叫状态压缩。记下轮到的一方能不能赢。',
      '只要有一个没用过的数，选了之后对方必输，你就能赢。找到一个就不必再试，这也是剪枝；不过“能赢”是准确值，不是界，所以可以放心地用普通的备忘录。',
      '选一个数就能达到目标，直接获胜。如果所有的数加起来都不够，返回 false。',
    ],
  },
});
