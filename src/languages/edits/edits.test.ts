import { expect, test } from 'vitest';
import { applied } from '@/judge/fixes/edit';
import { editableOf } from '.';

const loops = (body) => `def f(a, m, n):
    dp = [[0] * (n + 1) for _ in range(m + 1)]
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            ${body}
    return dp[m][n]`;
const MEMO = `def f(a):
    seen = [None] * 9
    def go(i, left):
        if seen[left] is not None:
            return seen[left]
        seen[left] = go(i + 1, left) or go(i + 1, left - a[i])
        return seen[left]
    return go(0, 8)`;
const GLOBAL = `const memo = {};
function go(i) { if (memo[i]) return memo[i]; return (memo[i] = go(i - 1)); }
function f(n) { return go(n); }`;

test.each([
  ['guard', 'python', loops('dp[i][j] = dp[i - 1][j - a[i]]'), 'if j >= a[i]:\n                dp[i][j] ='],
  ['guard', 'recurrence', 'dp[v] = min(dp[v - c] + 1 for c in a)\nanswer = dp[n]', 'for c in a if v >= c)'],
  [
    'base-case',
    'python',
    loops('dp[i][j] = dp[i - 1][j]'),
    'dp[0][j] = j\n    for i in range(1, m + 1): dp[i][0] = i\n',
  ],
  ['base-case', 'javascript', 'function f(a) { return a[1]; }', 'if (a.length === 1) return a[0];'],
  ['option', 'python', loops('dp[i][j] = dp[i - 1][j]'), 'max(dp[i][j - 1], dp[i - 1][j])'],
  ['option', 'python', loops('dp[i][j] = dp[i - 1][j]'), 'dp[i] = dp[i - 1][:]\n        for j'],
  ['memo-key', 'python', MEMO, 'seen = {}\n    def go(i, left):\n        if (i, left) in seen:'],
  ['stale-memo', 'javascript', GLOBAL, 'function f(n) { memo.clear(); return'],
  ['memo', 'javascript', GLOBAL, 'if (memo[i] !== undefined)'],
  [
    'impossible',
    'java',
    'class S { boolean f(int sum) {\n  int half = sum / 2; } }',
    'if (sum % 2 == 1) return false;',
  ],
  ['impossible-value', 'python', 'def f(i):\n    if i < 0: return 0', "return float('inf')"],
  ['brackets', 'python', 'def f(lo, hi):\n    return lo + hi // 2', '(lo + hi) // 2'],
  ['brackets', 'cpp', 'int f(int l, int r) { return l + (r - l) >> 1; }', 'l + ((r - l) >> 1)'],
  [
    'size',
    'cpp',
    'void f() { vector<vector<int>> dp(n, vector<int>(m, 0)); }',
    '(n + 1, vector<int>(m + 1, 0))',
  ],
  ['no-return', 'python', 'def f(i):\n    max(f(i - 1), 0)', 'return max('],
  ['variable', 'javascript', 'for (let j = 0; j < n; i++) {}', 'j < n; j++'],
  ['variable', 'python', loops('dp[i][j] = i + dp[i - 1][j]'), '= j + dp'],
  ['comparison', 'javascript', 'function f(i) { if (i = 3) return 0; }', 'if (i === 3)'],
  ['comparison', 'python', 'def f(i):\n    if f(i - 1): return True', 'if not f(i - 1)'],
  [
    'indentation',
    'javascript',
    'function f(a) {\n  for (const x of a) {\n    s += x;\n    return s;\n  }\n}',
    'x;\n  }\n  return s;',
  ],
  ['start-value', 'cpp', 'int f[9];\nint main() { memset(f, 0, sizeof f); }', 'memset(f, 0x3f, sizeof f)'],
  [
    'start-value',
    'cpp',
    'int g() {\n  int memo[9][9];\n  return go(memo);\n}',
    'memset(memo, -1, sizeof memo);\n  return',
  ],
])('an edit of kind %s in %s (%#)', async (kind, language, code, text) => {
  const { edits } = await editableOf(code, language);
  const results = edits.filter((edit) => edit.kind === kind).map((edit) => applied(code, [edit]));
  expect(results).toContainEqual(expect.stringContaining(text));
});

test('no edit takes a stream for a value, which would cost C++ a compilation each', async () => {
  const code = 'int n, m;\nint main() { cin >> n >> m; cout << n << endl; }';
  const results = (await editableOf(code, 'cpp')).edits.map((edit) => applied(code, [edit]));
  expect(results).toContainEqual(expect.stringContaining('cout << m << endl'));
  for (const each of results) expect(each.match(/cin|cout|endl/g)).toEqual(['cin', 'cout', 'endl']);
});
