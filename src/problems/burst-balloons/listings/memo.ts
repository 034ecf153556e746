function maxCoins(nums: number[]): number {
  const n = nums.length;
  const a = [1, ...nums, 1];
  const dp = Array.from({ length: n + 1 }, () =>
    new Array<number>(n + 1).fill(-1),
  );

  // @begin
  function solve(i: number, j: number): number { // @call
    if (i > j) return 0; // @empty
    if (i === j)
      return a[i - 1] * a[i] * a[i + 1]; // @base
    if (dp[i][j] !== -1) return dp[i][j]; // @reuse
    let best = 0;
    for (let k = i; k <= j; k++) {
      const left = solve(i, k - 1);
      const right = solve(k + 1, j);
      const last = a[i - 1] * a[k] * a[j + 1];
      const coins = left + last + right; // @try
      best = Math.max(best, coins);
    }
    dp[i][j] = best; // @write
    return best;
  }

  return solve(1, n); // @init
  // @end
}
