// @wrong
function getMoneyAmount(n: number): number {
  const dp = Array.from({ length: n + 2 }, () =>
    new Array<number>(n + 2).fill(0),
  );
  const opt = Array.from({ length: n + 2 }, () =>
    new Array<number>(n + 2).fill(0),
  );
  // @begin
  for (let i = 1; i <= n; i++) opt[i][i] = i; // @init
  for (let len = 2; len <= n; len++) {
    for (let i = 1; i + len - 1 <= n; i++) {
      const j = i + len - 1;
      const first = opt[i][j - 1];
      const last = opt[i + 1][j];
      let best = Infinity;
      for (let k = first; k <= last; k++) {
        const lower = dp[i][k - 1];
        const higher = dp[k + 1][j];
        const cost = k + Math.max(lower, higher); // @try
        if (cost < best) {
          best = cost;
          opt[i][j] = k;
        }
      }
      dp[i][j] = best; // @write
    }
  }
  // @end
  return dp[1][n];
}
