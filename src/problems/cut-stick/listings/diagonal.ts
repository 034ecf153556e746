function minCost(n: number, cuts: number[]): number {
  const m = cuts.length;
  const at = [0, ...cuts, n].sort((x, y) => x - y);
  const dp = Array.from({ length: m + 2 }, () =>
    new Array<number>(m + 2).fill(0),
  );
  // @begin
  for (let i = 1; i <= m; i++) {
    dp[i][i] = at[i + 1] - at[i - 1]; // @init
  }
  for (let len = 2; len <= m; len++) {
    for (let i = 1; i + len - 1 <= m; i++) {
      const j = i + len - 1;
      const piece = at[j + 1] - at[i - 1];
      let best = Infinity;
      for (let k = i; k <= j; k++) {
        const left = dp[i][k - 1];
        const right = dp[k + 1][j];
        const cost = piece + left + right; // @try
        best = Math.min(best, cost);
      }
      dp[i][j] = best; // @write
    }
  }
  return dp[1][m];
  // @end
}
