function getMoneyAmount(n: number): number {
  // @begin
  function solve(i: number, j: number): number { // @call
    if (i >= j) return 0; // @base
    let best = Infinity;
    for (let k = i; k <= j; k++) {
      const lower = solve(i, k - 1);
      const higher = solve(k + 1, j);
      const cost = k + Math.max(lower, higher); // @try
      best = Math.min(best, cost);
    }
    return best; // @return
  }

  return solve(1, n); // @init
  // @end
}
