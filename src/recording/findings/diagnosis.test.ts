import { expect, test } from 'vitest';
import { plainText } from '@/engine/rich';
import { listing } from '@/judge/in-thread.mjs';
import { watched } from '@/practice/watch/in-thread.mjs';
import { findingText, indexingText } from '../frames/report';
import { Recorder } from '../recorder';
import { verdictOf } from './answer';

/** Each finding as the page's hooks give it. */
const hooksOf = ({ analysis }) =>
  analysis.findings.map(
    ({ kind, indices, event }) => `${kind} ${indices} line ${analysis.timeline.events.site(event).line}`,
  );

const solution = (name, parameter, body) =>
  `class Solution:\n    def ${name}(self, ${parameter}):\n${body.trim().replace(/^/gm, '        ')}`;
const guessing = (body, n = 5) =>
  watched('python', solution('getMoneyAmount', 'n', body), `n = ${n}`, { problem: 'guess-cost' });

// 375 under four indexings: what the page should say of it, the cell of the range 4…5, and the program.
const INDEXINGS = [
  [
    'a…b',
    '4,5',
    'f = [[0] * (n + 2) for _ in range(n + 2)]\nfor i in range(n, 0, -1):\n    for j in range(i + 1, n + 1):\n        f[i][j] = BEST(k + max(f[i][k - 1], f[k + 1][j]) for k in range(i, j + 1))\nreturn f[1][n]',
  ],
  [
    'a…b−1',
    '4,6',
    'f = [[0] * (n + 2) for _ in range(n + 2)]\nfor i in range(n, 0, -1):\n    for j in range(i + 2, n + 2):\n        f[i][j] = BEST(k + max(f[i][k], f[k + 1][j]) for k in range(i, j))\nreturn f[1][n + 1]',
  ],
  [
    'a+1…b+1',
    '3,4',
    'f = [[0] * (n + 1) for _ in range(n + 1)]\nfor i in range(n - 1, -1, -1):\n    for j in range(i + 1, n):\n        f[i][j] = BEST(k + 1 + max(f[i][k - 1] if k > i else 0, f[k + 1][j]) for k in range(i, j + 1))\nreturn f[0][n - 1]',
  ],
  [
    'b…a+b−1',
    '2,4',
    'f = [[0] * (n + 2) for _ in range(n + 2)]\nfor size in range(2, n + 1):\n    for i in range(n - size + 1, 0, -1):\n        f[size][i] = BEST(i + k + max(f[k][i], f[size - k - 1][i + k + 1]) for k in range(size))\nreturn f[n][1]',
  ],
];

test.each(INDEXINGS)(
  'a table of the ranges %s is blamed only when it is wrong, in its own terms',
  async (range, cell, body) => {
    const right = await guessing(body.replace('BEST', 'min'));
    expect([right.analysis.verdict, hooksOf(right)]).toEqual(['right', []]);

    const wrong = await guessing(body.replace('BEST', 'max'));
    const { analysis, lesson, words, views, fitting } = wrong;
    expect([hooksOf(wrong), views]).toEqual([[`wrong-cell ${cell} line 6`], ['table', 'bars']]);
    expect(plainText(indexingText(analysis, fitting.indexing, lesson, words))).toBe(
      `Your f[a][b] is the range ${range}.`,
    );
    expect(plainText(findingText(analysis, analysis.findings[0], words))).toContain(
      '= 5, but its true value is 4',
    );
  },
);

test('a cached function over open ranges is fitted too', async () => {
  const body =
    'a = [1, *nums, 1]\n@cache\ndef go(l, r):\n    return max((go(l, k) + a[k - 1] * a[k] * a[k + 1] + go(k, r) for k in range(l + 1, r)), default=0)\nreturn go(0, len(a) - 1)';
  const shown = await watched('python', solution('maxCoins', 'nums', body), '[3,1,5,8]', {
    problem: 'burst-balloons',
  });
  expect(hooksOf(shown)).toEqual(['wrong-cell 2,5 line 6']);
  expect(plainText(indexingText(shown.analysis, shown.fitting.indexing, shown.lesson, shown.words))).toBe(
    'Your go(a, b) is the range a+1…b−1, counting items from 1.',
  );
});

const ROWS_DOWN =
  'dp = [[0] * (n + 2) for _ in range(n + 2)]\nfor i in range(1, n):\n    for j in range(i + 1, n + 1):\n        dp[i][j] = inf\n        for k in range(i, j + 1):\n            dp[i][j] = min(dp[i][j], k + max(dp[i][k - 1], dp[k + 1][j]))\nreturn dp[1][n]';

test('the wrong order is an early read, though not while the answer happens to be right', async () => {
  expect(hooksOf(await guessing(ROWS_DOWN, 3))[0]).toBe('early-read 2,3 line 8');
  expect(hooksOf(await guessing(ROWS_DOWN, 2))).toEqual([]);
});

test('a memo’s look-up and a best-so-far are not early reads', async () => {
  const memo =
    'dp = [[0] * (n + 2) for _ in range(n + 2)]\ndef go(i, j):\n    if i >= j: return 0\n    if dp[i][j]: return dp[i][j]\n    for k in range(i, j + 1):\n        dp[i][j] = max(dp[i][j], k + max(go(i, k - 1), go(k + 1, j)))\n    return dp[i][j]\nreturn go(1, n)';
  expect(hooksOf(await guessing(memo))).toEqual(['wrong-cell 4,5 line 8']);
});

test('a table that means something else is not called wrong', async () => {
  // It holds a player's total, where the lesson has the lead. The mistake is the last comparison.
  const totals =
    'n = len(nums)\nt = [[0] * (n + 1) for _ in range(n + 1)]\nfor i in range(n - 1, -1, -1):\n    t[i][i] = nums[i]\n    for j in range(i + 1, n):\n        t[i][j] = sum(nums[i:j + 1]) - min(t[i + 1][j], t[i][j - 1])\nreturn 3 * t[0][n - 1] >= sum(nums)';
  const { analysis, fitting } = await watched(
    'python',
    solution('predictTheWinner', 'nums', totals),
    '[1,5,2]',
    {
      problem: 'predict-winner',
    },
  );
  expect([analysis.verdict, analysis.findings, fitting]).toEqual(['wrong', [], 'none']);
});

test('wrong values that look right one cell along are no reason to shift the indexing', async () => {
  const code = listing('palindrome', 'memo', 'python').replace('solve(i + 1, j - 1)', 'solve(i, j - 1)');
  const { analysis, fitting } = await watched('python', code, '"ababaa"', { problem: 'palindrome' });
  expect([fitting.indexing.shift, hooksOf({ analysis })]).toEqual([
    [0, 0],
    [expect.stringContaining('wrong-cell 0,5')],
  ]);
});

test('a table that is first filled with infinity is fitted by the cells that are worked out', async () => {
  const filled = INDEXINGS[0][2].replace(
    '\n',
    '\nfor i in range(n + 2):\n    for j in range(n + 2): f[i][j] = 0 if 0 <= i - j <= 1 else inf\n',
  );
  expect(hooksOf(await guessing(filled.replace('BEST', 'max')))).toEqual(['wrong-cell 4,5 line 8']);
});

test('a right table with the wrong cell returned is said to be right', async () => {
  const { analysis, fitting } = await guessing(
    INDEXINGS[0][2].replace('BEST', 'min').replace('f[1][n]', 'f[1][n - 1]'),
  );
  expect([analysis.verdict, analysis.findings, fitting.indexing.shift]).toEqual(['wrong', [], [0, 0]]);
});

test.each([
  [
    'python',
    'def f(n):\n    dp = [[0] * n for _ in range(n)]\n    dp[0][0] = 1\n    return dp[1][n]',
    '1,3 line 4',
  ],
  ['javascript', 'function f(n) {\n  const dp = [[1], [2]];\n  return dp[n][0];\n}', '3 line 3'],
  [
    'javascript',
    'function f(n) {\n  const dp = [1, 0, 0, 0];\n  for (let i = 1; i <= n; i++) dp[i] = dp[i - 1] + dp[i - 2];\n  return dp[n];\n}',
    '-1 line 3',
  ],
])('a bad index in %s is named with its line (%#)', async (language, code, where) => {
  expect(hooksOf(await watched(language, code, '3', { expected: '3' }))).toEqual([`out-of-range ${where}`]);
});

test.each([
  ['true', 'True', 'right'],
  ['1', 'true', 'right'],
  ['"bab"', 'Output: bab', 'right'],
  ['"a b"', 'a b', 'right'],
  ['[1,2]', '1, 2', 'right'],
  ['0.0625000001', '0.06250', 'right'],
  ['["b","a"]', '["a","b"]', 'unknown'],
  ['3', ' ', 'unknown'],
  ['3', '4', 'wrong'],
  ['[1,2]', '[1]', 'wrong'],
])('%s, where %j is expected, is %s', (returned, expected, verdict) => {
  expect(verdictOf({ returned, expected, output: '' })).toBe(verdict);
});

test.each([
  ['table', 'Math.max', 'Math.min', ['2,2']],
  // Its cells are floors, where the lesson's first table has drops.
  ['moves', '1 + below', '2 + below', []],
])('egg drop by %s, with %s made %s, has the wrong cells %j', async (name, right, wrong, cells) => {
  const code = listing('egg-drop', name, 'typescript').replace(right, wrong);
  const { analysis } = await watched('typescript', code, 'k = 2, n = 21', { problem: 'egg-drop' });
  const blamed = analysis.findings.filter(({ kind }) => kind === 'wrong-cell');
  expect([analysis.verdict, blamed.map(({ indices }) => `${indices}`)]).toEqual(['wrong', cells]);
});

test('a table that runs one past its input gets the bad index, and no claim about its indexing', async () => {
  const code = listing('matrix-chain', 'memo', 'typescript').replace('p.length - 1', 'p.length');
  const { analysis, fitting } = await watched('typescript', code, '[2,9,5,3]', { problem: 'matrix-chain' });
  expect([analysis.findings.map(({ kind }) => kind), fitting]).toEqual([['out-of-range'], undefined]);
});

test('a table too small to fit is fitted on a larger input', async () => {
  const { fitting, analysis } = await guessing(
    INDEXINGS[0][2].replace('BEST', 'min').replace('f[1][n]', 'f[1][n - 1]'),
    2,
  );
  expect([fitting, hooksOf({ analysis })]).toEqual([
    { indexing: { swapped: false, byLength: false, shift: [0, 0] }, sameReads: 4 },
    ['unfilled 1,1 line 7'],
  ]);
});

const LCS = `function common(a, b) {
  const t = Array(a.length + 1).fill(Array(b.length + 1).fill(0));
  for (let i = 1; i <= a.length; i++)
    for (let j = 1; j <= b.length; j++)
      t[i][j] = a[i - 1] === b[j - 1] ? t[i - 1][j - 1] + 1 : Math.max(t[i - 1][j], t[i][j - 1]);
  return t[a.length][b.length];
}`;

test('rows that are one list are drawn as they are, and blamed on the line that made them', async () => {
  const shown = await watched('javascript', LCS, '"cat", "tatt"', { expected: '2' });
  const rows = [0, 1, 2, 3].map((i) => [0, 1, 2, 3, 4].map((j) => shown.cellsAt()[[i, j]]).join(' '));
  expect([hooksOf(shown), new Set(rows)]).toEqual([['shared-rows 1 line 2'], new Set(['0 1 1 2 3'])]);
  expect(shown.sentenceAt(shown.history.writes[5])).toContain('t[2][2] = ');
  expect(hooksOf(await guessing(ROWS_DOWN.replace(/^dp = .*/, 'dp = [[0] * (n + 2)] * (n + 2)'), 4))).toEqual(
    ['shared-rows 1 line 3'],
  );
});

test.each([
  [
    'reused 2 line 5',
    'def f(ws, vs, room):\n    best = [0] * (room + 1)\n    for w, v in zip(ws, vs):\n        for r in range(w, room + 1):\n            best[r] = max(best[r], best[r - w] + v)\n    return best[room]',
    '[2,3], [5,4], 6',
    '9',
  ],
  [
    'out-of-range 0,-1 line 5',
    'def f(a, b):\n    t = [[0] * len(b) for _ in a]\n    for i, j in product(range(len(a)), range(len(b))):\n        if a[i] == b[j]:\n            t[i][j] = t[i - 1][j - 1] + 1\n    return max(t[1])',
    '"xy", "yzx"',
    '1',
  ],
  [
    'unfilled 4 line 5',
    'def f(n):\n    ways = [1, 1] + [0] * n\n    for i in range(2, n):\n        ways[i] = ways[i - 1] + ways[i - 2]\n    return ways[n]',
    '4',
    '5',
  ],
  [
    'memo-key 2 line 5',
    'def f(a, goal):\n    seen = {}\n    def ways(i, left):\n        if i == len(a) or left <= 0: return int(left == 0)\n        if left in seen: return seen[left]\n        seen[left] = ways(i + 1, left) + ways(i + 1, left - a[i])\n        return seen[left]\n    return ways(0, goal)',
    '[1,1,1,1], 3',
    '4',
  ],
])('%s needs no right table, and is stated only of a wrong answer', async (hook, code, input, expected) => {
  expect(hooksOf(await watched('python', code, input, { expected }))).toEqual([hook]);
  expect(hooksOf(await watched('python', code, input))).toEqual([]);
});

test('374 is stopped at the first guess that cannot shrink the range', async () => {
  const code =
    'function guessNumber(n) {\n  for (let lo = 1; ; ) {\n    const m = (lo + n) >> 1;\n    if (guess(m) === 0) return m;\n    lo = m;\n  }\n}';
  expect(hooksOf(await watched('javascript', code, 'n = 4, pick = 4', { problem: 'guess' }))).toEqual([
    'stuck 3 line 4',
  ]);
});

test('a Map whose keys are arrays has every entry drawn, no memo hit, and is said never to hit', async () => {
  const code =
    'function f(n) {\n  const seen = new Map();\n  const go = (k) => {\n    const key = [k];\n    if (k < 2) return 1;\n    if (!seen.has(key)) seen.set(key, go(k - 1) + go(k - 2));\n    return seen.get(key);\n  };\n  return go(n);\n}';
  const { analysis, cellsAt, run } = await watched('javascript', code, '5');
  const { reused } = run.frameAt(run.last, {}).scenes.calls().calls.totalsAt(run.last);
  expect([Object.keys(cellsAt()).length, reused, analysis.index.remarks.neverHits]).toMatchObject([
    7,
    0,
    { name: 'seen', line: 6 },
  ]);
});

test.each([
  ['    while i < n:\n        i = i * 1', 'The loop on line 3 never ends'],
  ['    while i < n:\n        i -= 1', 'The loop on line 3 does not end, though the input is small'],
])('a loop that does not end on a small input is not told to try a smaller one (%#)', async (loop, told) => {
  const { run, sentenceAt } = await watched('python', `def f(n):\n    i = 0\n${loop}`, '2', {
    recorder: new Recorder(15_000),
  });
  expect(sentenceAt(run.last)).toContain(told);
});

test('a pass that rightly reads what it has changed is not blamed for a wrong return', async () => {
  const body =
    'dp = [1] + [0] * amount\nfor c in coins:\n    for a in range(c, amount + 1):\n        dp[a] += dp[a - c]\nreturn dp[amount] + 1';
  const code = solution('change', 'amount, coins', body);
  const { analysis } = await watched('python', code, '6, [2,3]', { problem: 'coin-change-ii' });
  expect([analysis.verdict, analysis.findings]).toEqual(['wrong', []]);
});
