class Solution {
  private int[] nums;
  private Integer[][] dp;

  // @begin
  private int solve(int i, int j) { // @call
    if (i == j) return nums[i]; // @base
    if (dp[i][j] != null) return dp[i][j]; // @reuse
    int left = nums[i] - solve(i + 1, j); // @try
    int right = nums[j] - solve(i, j - 1); // @try-right
    dp[i][j] = Math.max(left, right); // @write
    return dp[i][j];
  }
  // @end

  public boolean predictTheWinner(int[] nums) {
    this.nums = nums;
    int n = nums.length;
    dp = new Integer[n][n];
    // @begin
    return solve(0, n - 1) >= 0; // @init
    // @end
  }
}
