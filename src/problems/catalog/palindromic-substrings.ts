import { text } from '@/judge/parameters';
import { entry } from '../entry/entry';

export default entry({
  number: 647,
  group: 'warm-up',
  order: 3,
  lesson: 'palindromes',
  call: 'countSubstrings',
  parameters: { s: text([1, 1000]) },
  recurrence: `
    n = len(s)
    dp[i][j] = true if i >= j
    dp[i][j] = s[i] == s[j] and dp[i+1][j-1]
    answer = sum(1 for i in 0..n-1 for j in i..n-1 if dp[i][j])
  `,
  examples: [
    [{ s: 'aaa' }, 6],
    [{ s: 'abc' }, 3],
  ],
  opensOn: { s: 'abaab' },
  work: ({ s }) => s.length ** 2 / 2,
  sample: {
    draw: (random) => ({ s: random.text(6, 'ab') }),
    // One palindrome has two different letters, and one range is no palindrome though its ends match.
    isWorthDoing: ({ s }) => /ab+a|ba+b/.test(s) && /(.)(.)(?!\2).\1/.test(s),
  },
  en: {
    title: 'Palindromic Substrings',
    statement:
      'Count the ranges of the string s that are palindromes. Equal texts in different places count separately.',
    hints: [
      '`dp[i][j]` says whether i…j is a palindrome.',
      'The ends must match, and what lies between them must be a palindrome.',
      'A range of one letter, or none, is true. Count the true cells with i ≤ j.',
    ],
  },
  zh: {
    title: '回文子串',
    statement: '数一数，字符串 s 里有多少个区间是回文。内容相同而位置不同的，分别计数。',
    hints: [
      '`dp[i][j]` 表示 i…j 是不是回文。',
      '两端必须相同，并且夹在中间的部分是回文。',
      '只有一个字符或为空时为真。答案是 i ≤ j 且为真的格子数。',
    ],
  },
});
