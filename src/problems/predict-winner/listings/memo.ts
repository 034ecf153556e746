function predictTheWinner(nums: number[]): boolean {
  const n = nums.length;
  const dp = Array.from({ length: n }, () =>
    new Array<number | null>(n).fill(null),
  );

  // @begin
  function solve(i: number, j: number): number { // @call
    if (i === j) return nums[i]; // @base
    if (dp[i][j] !== null) return dp[i][j]; // @reuse
    const left = nums[i] - solve(i + 1, j); // @try
    const right = nums[j] - solve(i, j - 1); // @try-right
    dp[i][j] = Math.max(left, right); // @write
    return dp[i][j];
  }

  return solve(0, n - 1) >= 0; // @init
  // @end
}
