class Solution {
  public boolean predictTheWinner(int[] nums) {
    // @begin
    int n = nums.length;
    int[][] dp = new int[n][n];
    for (int i = 0; i < n; i++) dp[i][i] = nums[i]; // @init
    for (int len = 2; len <= n; len++) {
      for (int i = 0; i + len - 1 < n; i++) {
        int j = i + len - 1;
        int left = nums[i] - dp[i + 1][j]; // @try
        int right = nums[j] - dp[i][j - 1]; // @try-right
        dp[i][j] = Math.max(left, right); // @write
      }
    }
    return dp[0][n - 1] >= 0;
    // @end
  }
}
