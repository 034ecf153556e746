function minCost(n: number, cuts: number[]): number {
  const m = cuts.length;
  const at = [0, ...cuts, n].sort((x, y) => x - y);
  const dp = Array.from({ length: m + 1 }, () =>
    new Array<number>(m + 1).fill(-1),
  );

  // @begin
  function solve(i: number, j: number): number { // @call
    if (i > j) return 0; // @empty
    if (i === j) return at[i + 1] - at[i - 1]; // @base
    if (dp[i][j] !== -1) return dp[i][j]; // @reuse
    const piece = at[j + 1] - at[i - 1];
    let best = Infinity;
    for (let k = i; k <= j; k++) {
      const left = solve(i, k - 1);
      const right = solve(k + 1, j);
      const cost = piece + left + right; // @try
      best = Math.min(best, cost);
    }
    dp[i][j] = best; // @write
    return best;
  }

  return solve(1, m); // @init
  // @end
}
