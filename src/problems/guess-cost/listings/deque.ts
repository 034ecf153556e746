function getMoneyAmount(n: number): number {
  const dp = Array.from({ length: n + 2 }, () =>
    new Array<number>(n + 2).fill(0),
  );
  // @begin
  for (let j = 2; j <= n; j++) { // @init
    const key = new Array<number>(j);
    const queue: number[] = [];
    let k0 = j - 1;
    for (let i = j - 1; i >= 1; i--) {
      while (dp[i][k0 - 1] > dp[k0 + 1][j]) k0--; // @cross
      while (queue.length > 0 && queue[0] > k0)
        queue.shift();
      key[i] = i + dp[i + 1][j];
      while (queue.length > 0
          && key[queue.at(-1)!] >= key[i])
        queue.pop();
      queue.push(i); // @enter
      const best = key[queue[0]]; // @window
      const cost = k0 + 1 + dp[i][k0]; // @past
      dp[i][j] = Math.min(best, cost); // @write
    }
  }
  // @end
  return dp[1][n];
}
