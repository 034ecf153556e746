// The catalog's tables, which have every shape. Each program is judged, and then watched on its failing input.
import { expect, test } from 'vitest';
import { plainText } from '@/engine/rich';
import { judgeIn } from '@/judge/in-thread.mjs';
import { shownInput } from '@/judge/stdin';
import { runtimes, watched } from '@/practice/watch/in-thread.mjs';
import { loadExercise } from '@/problems/exercises';
import { indexingText } from '../frames/report';

async function diagnosed(problem, body) {
  const { signature } = await loadExercise(problem);
  const head = `def ${signature.name}(${Object.keys(signature.parameters)}):\n`;
  const code = signature.stdin ? body : head + body.replace(/^/gm, '    ');
  const { failure } = await judgeIn(runtimes.python, 'python')(code, { problem, mostWork: 2000 });
  const input = shownInput(signature, failure.input);
  const { analysis, lesson, sorted, words } = await watched('python', code, input, { problem });
  const found = analysis.findings.find(({ kind }) => kind === 'wrong-cell');
  if (!found) return undefined;
  const indexing = plainText(indexingText(analysis, found.indexing, lesson, words));
  return `${input.replaceAll('\n', ' / ')}: ${found.name} = ${found.trueValue}. ${indexing}${sorted ? ` ${JSON.stringify(sorted)}` : ''}`;
}

test.each([
  [
    'one index, shifted',
    'house-robber',
    `dp = [0] * (len(nums) + 2)
for i, x in enumerate(nums):
    dp[i + 2] = max(dp[i + 1], dp[i] + x) if i != 2 else dp[i + 1]
return dp[-1]`,
    'nums = [0, 0, 1]: dp[4] = 1. Your dp[a] is this site’s dp[a−1].',
  ],
  [
    'a number that stands for infinity',
    'coin-change',
    `dp = [0] + [amount + 1] * amount
for a in range(1, amount + 1):
    for c in coins:
        if c <= a and dp[a - c] <= amount: dp[a] = dp[a - c] + 1
return dp[amount] if dp[amount] <= amount else -1`,
    'coins = [2, 1], amount = 2: dp[2] = 1. Your dp[a] is this site’s dp[a].',
  ],
  [
    'a row in passes, of which the last counts',
    'coin-change',
    `dp = [0] + [inf] * amount
for c in coins:
    for a in range(c, amount + 1):
        if dp[a - c] < inf: dp[a] = dp[a - c] + 1
return dp[amount] if dp[amount] < inf else -1`,
    'coins = [2, 1], amount = 2: dp[2] = 1. Your dp[a] is this site’s dp[a].',
  ],
  [
    'a row in passes, as the rows of a table',
    'coin-change-ii',
    `dp = [1] + [0] * amount
for c in coins:
    for a in range(c, amount + 1):
        dp[a] = max(dp[a], dp[a - c])
return dp[amount]`,
    'amount = 2, coins = [1, 2]: dp[2] = 2. After each pass, your dp is one row of this site’s dp.',
  ],
  [
    'a whole program’s row',
    'p1048',
    `T, M = map(int, input().split())
f = [0] * (T + 1)
for _ in range(M):
    t, v = map(int, input().split())
    for j in range(T, t - 1, -1):
        f[j] = f[j - t] + v
print(f[T])`,
    '1 2 / 1 2 / 1 1: f[1] = 2. After each pass, your f is one row of this site’s dp.',
  ],
  [
    'an answer that is the largest cell',
    'longest-increasing-subsequence',
    `dp = [1] * len(nums)
for i in range(len(nums)):
    for j in range(i):
        if nums[j] <= nums[i]: dp[i] = max(dp[i], dp[j] + 1)
return max(dp)`,
    'nums = [0, 0]: dp[1] = 1. Your dp[a] is this site’s dp[a].',
  ],
  [
    'an answer that counts cells',
    'palindromic-substrings',
    `n = len(s)
dp = [[False] * n for _ in range(n)]
for i in range(n - 1, -1, -1):
    for j in range(i, n):
        dp[i][j] = s[i] == s[j] and (i == j or dp[i + 1][j - 1])
return sum(map(sum, dp))`,
    's = "aa": dp[0][1] = true. Your dp[a][b] is the range a…b.',
  ],
  [
    'yes or no',
    'word-break',
    `dp = [True] + [False] * len(s)
for i in range(1, len(s) + 1):
    for j in range(i):
        if s[j:i] in wordDict: dp[i] = dp[j]
return dp[-1]`,
    's = "ab", wordDict = ["b", "ab"]: dp[2] = true. Your dp[a] is this site’s dp[a].',
  ],
  [
    'two texts',
    'edit-distance',
    `@cache
def f(i, j):
    if i < 0 or j < 0: return i + j + 2
    if word1[i] == word2[j]: return f(i - 1, j - 1)
    return 1 + min(f(i - 1, j), f(i, j - 1))
return f(len(word1) - 1, len(word2) - 1)`,
    'word1 = "a", word2 = "b": f(0, 0) = 1. Your f(a, b) is this site’s dp[a+1][b+1].',
  ],
  [
    'three indices',
    'minimum-cost-to-merge-stones',
    `@cache
def f(i, j, p):
    if i == j and p == 1: return 0
    if p == 1: return f(i, j, k) + sum(stones[i:j])
    return min((f(i, m, 1) + f(m + 1, j, p - 1) for m in range(i, j)), default=inf)
best = f(0, len(stones) - 1, 1)
return best if best < inf else -1`,
    'stones = [1, 1], k = 2: f(0, 1, 1) = 2. Your f(a, b, c) is this site’s dp[a][b][c].',
  ],
  [
    'a table beside prefix sums',
    'stone-game-vii',
    `n = len(stones)
dp = [[0] * n for _ in range(n)]
for i in range(n - 2, -1, -1):
    for j in range(i + 1, n):
        dp[i][j] = max(sum(stones[i + 1:j + 1]) + dp[i + 1][j], sum(stones[i:j]) + dp[i][j - 1])
return dp[0][n - 1]`,
    'stones = [1, 1, 1]: dp[0][2] = 1. Your dp[a][b] is the range a…b.',
  ],
  [
    'a ring',
    'p1063',
    `n = int(input())
a = list(map(int, input().split())) * 2
f = [[0] * (2 * n) for _ in a]
for d in range(2, n + 1):
    for i in range(2 * n - d):
        j = i + d
        f[i][j] = max(f[i][k] + f[k][j] + a[i] * a[k] * a[k] for k in range(i + 1, j))
print(max(f[i][i + n] for i in range(n)))`,
    '4 / 1 2 1 2: f[0][2] = 2. Your f[a][b] is the range a…b.',
  ],
  [
    'two tables',
    'p1880',
    `n = int(input())
a = list(map(int, input().split())) * 2
f = [[0] * (2 * n) for _ in a]
g = [[0] * (2 * n) for _ in a]
for d in range(1, n):
    for i in range(2 * n - d):
        j = i + d
        f[i][j] = min(f[i][k] + f[k + 1][j] for k in range(i, j)) + sum(a[i:j])
        g[i][j] = max(g[i][k] + g[k + 1][j] for k in range(i, j)) + sum(a[i:j])
print(min(f[i][i + n - 1] for i in range(n)))
print(max(g[i][i + n - 1] for i in range(n)))`,
    '2 / 0 1: f[0][1] = 1. Your f[a][b] is this site’s least[a][b].',
  ],
  [
    'items that it sorts',
    'coin-change-ii',
    `dp = [1] + [0] * amount
for c in sorted(coins, reverse=True):
    for a in range(c, amount + 1):
        dp[a] = dp[a - c]
return dp[amount]`,
    'amount = 2, coins = [1, 2]: dp[2] = 2. After each pass, your dp is one row of this site’s dp. {"coins":[2,1]}',
  ],
  [
    'pairs that it sorts by their ratio',
    'p1048',
    `T, M = map(int, input().split())
herbs = sorted((tuple(map(int, input().split())) for _ in range(M)), key=lambda herb: -herb[1] / herb[0])
f = [[0] * (T + 1) for _ in range(M + 1)]
for i, (t, v) in enumerate(herbs, 1):
    for j in range(T + 1):
        f[i][j] = f[i - 1][j] if j < t else f[i - 1][j - t] + v
print(f[M][T])`,
    '1 2 / 1 1 / 1 2: f[2][1] = 2. Your f[a][b] is this site’s dp[a][b]. {"times":[1,1],"values":[2,1]}',
  ],
  [
    'an impossible cell that holds a count',
    'coin-change',
    `dp = [0] * (amount + 1)
for a in range(1, amount + 1):
    dp[a] = min((dp[a - c] + 1 for c in coins if c <= a), default=0)
return dp[amount]`,
    'coins = [2], amount = 1: dp[1] = Infinity. Your dp[a] is this site’s dp[a].',
  ],
  [
    '−1 for infinity, taken for a count',
    'coin-change',
    `dp = [0] + [-1] * amount
for a in range(1, amount + 1):
    for c in coins:
        if c <= a and (dp[a] < 0 or 0 <= dp[a - c] < dp[a]): dp[a] = dp[a - c] + 1
return dp[amount]`,
    'coins = [2], amount = 3: dp[3] = Infinity. Your dp[a] is this site’s dp[a].',
  ],
  [
    'a possible cell that is left infinite',
    'coin-change',
    `dp = [0] + [inf] * amount
for a in range(1, amount + 1):
    dp[a] = min((dp[a - c] + 1 for c in coins if c <= a != 7), default=inf)
return dp[amount] if dp[amount] < inf else -1`,
    'coins = [1], amount = 7: dp[7] = 7. Your dp[a] is this site’s dp[a].',
  ],
])('the first wrong cell, and its true value: %s', async (_, problem, code, expected) => {
  expect(await diagnosed(problem, code)).toBe(expected);
});

test.each([
  [
    'items that it sorts',
    'coin-change-ii',
    `dp = [1] + [0] * amount
for c in sorted(coins, reverse=True):
    for a in range(c, amount + 1):
        dp[a] += dp[a - c]
return dp[amount - (amount > 4)]`,
  ],
  [
    'items from the last',
    'coin-change-ii',
    `dp = [1] + [0] * amount
for c in coins[::-1]:
    for a in range(c, amount + 1):
        dp[a] += dp[a - c]
return dp[amount] + (len(coins) > 2 and amount > 4)`,
  ],
  [
    'a table from the other end',
    'longest-increasing-subsequence',
    `n = len(nums)
dp = [1] * n
for i in range(n - 1, -1, -1):
    for j in range(i + 1, n):
        if nums[j] > nums[i]: dp[i] = max(dp[i], dp[j] + 1)
return dp[0]`,
  ],
  [
    'a right table with a spare cell',
    'longest-increasing-subsequence',
    `dp = [1] * (len(nums) + 1)
for i in range(len(nums)):
    for j in range(i):
        if nums[j] < nums[i]: dp[i] = max(dp[i], dp[j] + 1)
return dp[len(nums) - 1]`,
  ],
  [
    'the best that ends at a house',
    'house-robber',
    `dp = [0] * len(nums)
for i, x in enumerate(nums):
    dp[i] = x + max((dp[j] for j in range(i - 1)), default=0)
return dp[-1]`,
  ],
  [
    'states in another order',
    'best-time-to-buy-and-sell-stock-with-cooldown',
    `dp = [[-prices[0], 0] for _ in prices]
for i in range(1, len(prices)):
    dp[i][0] = max(dp[i - 1][0], dp[max(0, i - 2)][1] - prices[i])
    dp[i][1] = max(dp[i - 1][1], dp[i - 1][0] + prices[i])
return dp[-1][0]`,
  ],
  [
    'a right table with a number for infinity',
    'coin-change',
    `dp = [0] + [10001] * amount
for a in range(1, amount + 1):
    for c in coins:
        if c <= a: dp[a] = min(dp[a], dp[a - c] + 1)
return dp[amount]`,
  ],
  [
    'a right table that adds to its number for infinity',
    'coin-change',
    `dp = [0] * (amount + 1)
for a in range(1, amount + 1):
    dp[a] = 1 + min((dp[a - c] for c in coins if c <= a), default=amount)
return dp[amount] if dp[amount] != amount + 1 else -1`,
  ],
  [
    'a right table of pairs that it sorts',
    'p1048',
    `T, M = map(int, input().split())
f = [0] * (T + 1)
for t, v in sorted((tuple(map(int, input().split())) for _ in range(M)), key=lambda herb: herb[0] / herb[1]):
    for j in range(T, t - 1, -1):
        f[j] = max(f[j], f[j - t] + v)
print(f[T] + (M > 4))`,
  ],
])('no cell is called wrong: %s', async (_, problem, code) => {
  expect(await diagnosed(problem, code)).toBeUndefined();
});
