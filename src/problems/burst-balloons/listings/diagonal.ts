function maxCoins(nums: number[]): number {
  const n = nums.length;
  const a = [1, ...nums, 1];
  const dp = Array.from({ length: n + 2 }, () =>
    new Array<number>(n + 2).fill(0),
  );
  // @begin
  for (let i = 1; i <= n; i++) {
    dp[i][i] = a[i - 1] * a[i] * a[i + 1]; // @init
  }
  for (let len = 2; len <= n; len++) {
    for (let i = 1; i + len - 1 <= n; i++) {
      const j = i + len - 1;
      let best = 0;
      for (let k = i; k <= j; k++) {
        const left = dp[i][k - 1];
        const right = dp[k + 1][j];
        const last = a[i - 1] * a[k] * a[j + 1];
        const coins = left + last + right; // @try
        best = Math.max(best, coins);
      }
      dp[i][j] = best; // @write
    }
  }
  return dp[1][n];
  // @end
}
