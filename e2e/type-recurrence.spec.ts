import { expect, test } from './support/test';

/** By lesson: what a reader who has followed it adds to the lines that they are given. */
const AS_TAUGHT = {
  minimax: `dp[i][j] = 0 if i >= j
    dp[i][j] = min(k + max(dp[i][k−1], dp[k+1][j]) for k in i..j)
    answer = dp[1][n]`,
  'predict-the-winner': `dp[i][i] = nums[i]
    dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])
    answer = dp[0][n-1] >= 0`,
  palindromes: `dp[i][i] = 1
    dp[i][j] = 0 if i > j
    dp[i][j] = dp[i+1][j−1] + 2 if s[i] == s[j]
    dp[i][j] = max(dp[i+1][j], dp[i][j−1])
    answer = dp[0][n-1]`,
  'merge-stones': `dp[i][i] = 0
    dp[i][j] = min(dp[i][k] + dp[k+1][j] + sum(piles[i-1:j]) for k in i…j−1)
    answer = dp[1][n]`,
  'cut-a-stick': `dp[i][j] = 0 if i > j
    dp[i][j] = min(at[j+1] − at[i−1] + dp[i][k−1] + dp[k+1][j] for k in i..j)
    answer = dp[1][m]`,
  'burst-balloons': `dp[i][j] = 0 if i > j
    dp[i][j] = max(dp[i][k−1] + a[i−1]·a[k]·a[j+1] + dp[k+1][j] for k in i..j)
    answer = dp[1][n]`,
  'matrix-chain': `dp[i][i] = 0
    dp[i][j] = min(dp[i][k] + dp[k+1][j] + p[i−1] × p[k] × p[j] for k in i..j-1)
    answer = dp[1][n]`,
  'optimal-bst': `dp[i][j] = 0 if i > j
    dp[i][j] = min(dp[i][k−1] + dp[k+1][j] + sum(weights[i-1:j]) for k in i..j)
    answer = dp[1][n]`,
  'egg-drop': `dp[e][0] = 0
    dp[1][f] = f
    dp[e][f] = min(1 + max(dp[e−1][x−1], dp[e][f−x]) for x in 1..f)
    answer = dp[k][n]`,
};

/** Their largest tests take more work than a typed recurrence may. */
const PAST_LIMITS = ['merge-stones', 'burst-balloons', 'egg-drop'];

for (const [slug, rules] of Object.entries(AS_TAUGHT)) {
  test(`the recurrence that ${slug} teaches passes where the lesson asks for it`, async ({ page }) => {
    await page.goto(`/en/${slug}/`);
    const box = page.locator('type-recurrence');
    const field = box.getByRole('textbox');
    await field.fill((await field.inputValue()) + rules.replaceAll(/^ +/gm, ''));
    await box.getByRole('button', { name: 'Check' }).click();
    const verdict = box.locator('[data-verdict]');
    await expect(verdict).toBeVisible({ timeout: 60_000 });
    expect(await verdict.getAttribute('data-verdict'), await verdict.textContent()).toBe('pass');
    await expect(verdict).toContainText(PAST_LIMITS.includes(slug) ? 'tried on the largest' : 'Right on all');
  });
}
