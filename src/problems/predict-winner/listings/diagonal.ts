function predictTheWinner(nums: number[]): boolean {
  // @begin
  const n = nums.length;
  const dp = Array.from({ length: n }, () =>
    new Array<number>(n).fill(0),
  );
  for (let i = 0; i < n; i++) dp[i][i] = nums[i]; // @init
  for (let len = 2; len <= n; len++) {
    for (let i = 0; i + len - 1 < n; i++) {
      const j = i + len - 1;
      const left = nums[i] - dp[i + 1][j]; // @try
      const right = nums[j] - dp[i][j - 1]; // @try-right
      dp[i][j] = Math.max(left, right); // @write
    }
  }
  return dp[0][n - 1] >= 0;
  // @end
}
