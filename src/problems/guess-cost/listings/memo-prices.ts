function getMoneyAmount(prices: number[]): number {
  const n = prices.length;
  const dp = Array.from({ length: n + 1 }, () =>
    new Array<number>(n + 1).fill(-1),
  );

  // @begin
  function solve(i: number, j: number): number { // @call
    if (i >= j) return 0; // @base
    if (dp[i][j] !== -1) return dp[i][j]; // @reuse
    let best = Infinity;
    for (let k = i; k <= j; k++) {
      const lower = solve(i, k - 1);
      const higher = solve(k + 1, j);
      const price = prices[k - 1];
      const cost = price + Math.max(lower, higher); // @try
      best = Math.min(best, cost);
    }
    dp[i][j] = best; // @write
    return best;
  }

  return solve(1, n); // @init
  // @end
}
