// C++ and Java are explained by the same replay as the other languages.
import { expect, test } from 'vitest';
import { recorded as cpp } from '@/languages/cpp/in-node.mjs';
import { recorded as java } from '@/languages/java/in-node.mjs';
import { played } from './in-thread.mjs';

const loopsIn = ({ recording }) => recording.sites.filter(({ kind }) => kind === 'pass').length;

test('C++ follows a reference, shows its arrays, tells two loops on a line apart, and finds an early read on the line of its min', async () => {
  const code = `int getMoneyAmount(int n) {
  int seen[2] = {4, 5};
  vector<vector<int>> dp(n + 2, vector<int>(n + 2));
  for (int i = 1; i <= n; i++) for (int j = i + 1; j <= n; j++) {
      int& r = dp[i][j];
      r = INT_MAX;
      for (int k = i; k <= j; k++) r = min(r, k + max(dp[i][k - 1], dp[k + 1][j]));
    }
  return dp[1][n] + seen[0] - 4;
}`;
  const { analysis, why } = await played(cpp(code, 'n = 3', { expected: '2' }));
  expect(analysis.findings.map(({ kind, indices }) => `${kind} ${indices}`)).toEqual(['early-read 2,3']);
  expect(loopsIn(analysis)).toBe(2);
  expect(why('2,3')).toMatchObject({
    formula: 'dp[2][3] = k + max(dp[2][1], dp[3][3]) = 2 + max(0, 0) = 2',
    variables: { seen: '[4,5]' },
  });
});

test('Java is traced through a map, and tells two loops on a line apart', async () => {
  const code = `class Solution {
  Map<Integer, Integer> memo = new HashMap<>();
  int rob(int[] a) { for (int x = 0; x < 1; x++) for (int y = 0; y < 1; y++) {} return go(a, 0); }
  int go(int[] a, int i) {
    if (i >= a.length) return 0;
    if (memo.containsKey(i)) return memo.get(i);
    int best = Math.max(go(a, i + 1), a[i] + go(a, i + 2));
    memo.put(i, best);
    return best;
  }
}`;
  const { run, sentenceAt, analysis } = await played(await java(code, '[2,7,9,3,1]'));
  expect(loopsIn(analysis)).toBe(2);
  expect(sentenceAt(run.last, { traced: true })).toContain('It took in a[0] = 2; a[2] = 9; a[4] = 1.');
});
