function getMoneyAmount(n: number): number {
  // @begin
  function guesser(i: number, j: number): number {
    if (i >= j) return 0;
    let best = Infinity;
    for (let k = i; k <= j; k++) {
      const cost = opponent(i, j, k);
      best = Math.min(best, cost);
    }
    return best; // @min
  }

  function opponent(i: number, j: number, k: number) {
    const lower = guesser(i, k - 1);
    const higher = guesser(k + 1, j);
    return k + Math.max(lower, higher); // @max
  }

  return guesser(1, n); // @init
  // @end
}
