// On random inputs, what Trace the answer lists is a solution, and as good as the best that brute force finds.
import { expect, test } from 'vitest';
import { randomOf } from '@/engine/random';
import { plainText } from '@/engine/rich';
import { watched } from './in-thread.mjs';

const ROUNDS = 12;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const subsets = (length) =>
  Array.from({ length: 2 ** length }, (_, mask) =>
    [...Array(length).keys()].filter((at) => (mask >> at) & 1),
  );
const all = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);
const taken = (text, name) => all(text, new RegExp(`${name}\\[(\\d+)\\] =`, 'g')).map(Number);
const isWithin = (part, whole) => new RegExp([...part].join('.*')).test(whole);

// By problem: an input, the check of a trace, and programs in several styles.
const PROBLEMS = {
  knapsack: [
    (list) => [list(5, 1, 6), list(5, 1, 9), 6 + list(1, 0, 6)[0]],
    (text, [w, v, room]) => {
      const worth = (items) => (sum(items.map((i) => w[i])) <= room ? sum(items.map((i) => v[i])) : -1);
      const items = taken(text, 'v');
      expect([worth(items), new Set(items).size]).toEqual([Math.max(...subsets(5).map(worth)), items.length]);
    },
    'def f(w, v, room):\n    dp = [0] * (room + 1)\n    for size, gain in zip(w, v):\n        for c in range(room, size - 1, -1):\n            dp[c] = max(dp[c], dp[c - size] + gain)\n    return dp[room]',
    'def f(w, v, room):\n    dp = [0] * (room + 1)\n    for i in range(len(w)):\n        new = dp[:]\n        for c in range(w[i], room + 1):\n            if dp[c - w[i]] + v[i] > new[c]: new[c] = dp[c - w[i]] + v[i]\n        dp = new\n    return dp[room]',
    'def f(w, v, room):\n    @cache\n    def go(i, left):\n        if i == len(w): return 0\n        skip = go(i + 1, left)\n        take = v[i] + go(i + 1, left - w[i]) if w[i] <= left else 0\n        return max(skip, take)\n    return go(0, room)',
    'function f(w, v, room) {\n  const dp = Array.from({ length: w.length + 1 }, () => Array(room + 1).fill(0));\n  for (let i = 1; i <= w.length; i++)\n    for (let c = 0; c <= room; c++) {\n      dp[i][c] = dp[i - 1][c];\n      if (c >= w[i - 1]) dp[i][c] = Math.max(dp[i][c], dp[i - 1][c - w[i - 1]] + v[i - 1]);\n    }\n  return dp[w.length][room];\n}',
  ],
  'longest common subsequence': [
    (list) =>
      [6, 5].map((length) =>
        list(length, 0, 2)
          .map((at) => 'abc'[at])
          .join(''),
      ),
    (text, [a, b]) => {
      const found = all(text, /"(\w)"/g).join('');
      const longest = Math.max(
        ...subsets(a.length)
          .filter((some) =>
            isWithin(
              some.map((at) => a[at]),
              b,
            ),
          )
          .map(({ length }) => length),
      );
      expect([isWithin(found, a), isWithin(found, b), found.length]).toEqual([true, true, longest]);
    },
    'def f(a, b):\n    dp = [0] * (len(b) + 1)\n    for x in a:\n        pre = 0\n        for j, y in enumerate(b):\n            old = dp[j + 1]\n            dp[j + 1] = pre + 1 if x == y else max(dp[j + 1], dp[j])\n            pre = old\n    return dp[-1]',
    'function f(a, b) {\n  const memo = new Map();\n  function go(i, j) {\n    if (i === a.length || j === b.length) return 0;\n    const key = i * 100 + j;\n    if (memo.has(key)) return memo.get(key);\n    let best;\n    if (a[i] === b[j]) best = 1 + go(i + 1, j + 1);\n    else best = Math.max(go(i + 1, j), go(i, j + 1));\n    memo.set(key, best);\n    return best;\n  }\n  return go(0, 0);\n}',
  ],
  'ones and zeroes': [
    (list) => [list(5, 1, 9), 4, 3],
    (text, [a, m, n]) => {
      const fits = (items) => sum(items.map((x) => x % 3)) <= m && sum(items.map((x) => x % 2)) <= n;
      const worth = (items) => (fits(items) ? sum(items) : -1);
      const best = Math.max(...subsets(5).map((some) => worth(some.map((at) => a[at]))));
      expect(worth(all(text, /[x\]] = (\d+)/g).map(Number))).toBe(best);
    },
    'function f(a, m, n) {\n  const dp = Array.from({ length: m + 1 }, () => Array(n + 1).fill(0));\n  for (const x of a)\n    for (let i = m; i >= x % 3; i--)\n      for (let j = n; j >= x % 2; j--) dp[i][j] = Math.max(dp[i][j], dp[i - (x % 3)][j - (x % 2)] + x);\n  return dp[m][n];\n}',
  ],
  'house robber': [
    (list) => [list(7, 1, 9)],
    (text, [a]) => {
      const worth = (some) => (some.some((at) => some.includes(at + 1)) ? -1 : sum(some.map((at) => a[at])));
      expect(worth(taken(text, 'a'))).toBe(Math.max(...subsets(7).map(worth)));
    },
    'function f(a) {\n  let before = 0, best = 0;\n  for (let i = 0; i < a.length; i++) {\n    const next = Math.max(best, before + a[i]);\n    before = best;\n    best = next;\n  }\n  return best;\n}',
  ],
  'matrix chain': [
    (list) => [list(6, 1, 9)],
    (text, [p]) => {
      const splits = all(text, /k = (\d+)/g).map(Number);
      const paid = (i, j) => {
        const k = i < j ? splits.shift() : undefined;
        return k === undefined ? (i < j ? NaN : 0) : p[i] * p[k + 1] * p[j + 1] + paid(i, k) + paid(k + 1, j);
      };
      const least = (i, j) =>
        i === j
          ? 0
          : Math.min(
              ...Array.from(
                { length: j - i },
                (_, at) => p[i] * p[i + at + 1] * p[j + 1] + least(i, i + at) + least(i + at + 1, j),
              ),
            );
      expect([paid(0, 4), splits]).toEqual([least(0, 4), []]);
    },
    'function f(p) {\n  const n = p.length - 1, m = Array.from({ length: n }, () => Array(n).fill(0));\n  for (let i = n - 1; i >= 0; i--)\n    for (let j = i + 1; j < n; j++) {\n      m[i][j] = Infinity;\n      for (let k = i; k < j; k++) {\n        const cost = m[i][k] + m[k + 1][j] + p[i] * p[k + 1] * p[j + 1];\n        if (cost < m[i][j]) m[i][j] = cost;\n      }\n    }\n  return m[0][n - 1];\n}',
  ],
};

const cases = Object.entries(PROBLEMS).flatMap(([name, [draw, check, ...programs]]) =>
  programs.map((code, style) => ({ name, style, draw, check, code })),
);

test.each(cases)('$name, in style $style', async ({ draw, check, code }) => {
  const list = randomOf(22).ints;
  for (let round = 0; round < ROUNDS; round++) {
    const input = draw(list);
    const { run } = await watched(
      code.startsWith('def') ? 'python' : 'javascript',
      code,
      JSON.stringify(input).slice(1, -1),
    );
    const text = plainText(run.frameAt(run.last, { traced: true }).sentence);
    expect(text).not.toContain('stops');
    check(text, input);
  }
});
