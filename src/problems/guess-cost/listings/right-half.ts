// @wrong
function getMoneyAmount(n: number): number {
  // @begin
  const dp = Array.from({ length: n + 2 }, () => // @init
    new Array<number>(n + 2).fill(0),
  );
  for (let len = 2; len <= n; len++) {
    for (let i = 1; i + len - 1 <= n; i++) {
      const j = i + len - 1;
      let best = Infinity;
      const first = Math.floor((i + j) / 2);
      for (let k = first; k <= j; k++) {
        const lower = dp[i][k - 1];
        const higher = dp[k + 1][j];
        const cost = k + Math.max(lower, higher); // @try
        best = Math.min(best, cost);
      }
      dp[i][j] = best; // @write
    }
  }
  return dp[1][n];
  // @end
}
