// @begin
function getMoneyAmount(n: number): number {
  const opt = bestGuesses(n); // @init

  function walk(i: number, j: number): number {
    if (i > j) return 0;
    if (i === j) return 0; // @leaf
    const k = opt[i][j]; // @node
    const lower = walk(i, k - 1);
    const higher = walk(k + 1, j);
    return k + Math.max(lower, higher);
  }

  return walk(1, n);
}
// @end

function bestGuesses(n: number): number[][] {
  const dp = Array.from({ length: n + 2 }, () =>
    new Array<number>(n + 2).fill(0),
  );
  const opt = Array.from({ length: n + 2 }, () =>
    new Array<number>(n + 2).fill(0),
  );
  for (let len = 2; len <= n; len++) {
    for (let i = 1; i + len - 1 <= n; i++) {
      const j = i + len - 1;
      let best = Infinity;
      for (let k = i; k <= j; k++) {
        const lower = dp[i][k - 1];
        const higher = dp[k + 1][j];
        const cost = k + Math.max(lower, higher);
        if (cost < best) {
          best = cost;
          opt[i][j] = k;
        }
      }
      dp[i][j] = best;
    }
  }
  return opt;
}
