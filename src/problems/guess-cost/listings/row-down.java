// @wrong
class Solution {
  public int getMoneyAmount(int n) {
    // @begin
    int[][] dp = new int[n + 2][n + 2]; // @init
    for (int i = 1; i < n; i++) {
      for (int j = i + 1; j <= n; j++) {
        int best = Integer.MAX_VALUE;
        for (int k = i; k <= j; k++) {
          int lower = dp[i][k - 1];
          int higher = dp[k + 1][j];
          int cost = k + Math.max(lower, higher); // @try
          best = Math.min(best, cost);
        }
        dp[i][j] = best; // @write
      }
    }
    return dp[1][n];
    // @end
  }
}
