// @wrong
class Solution {
  public int getMoneyAmount(int n) {
    // @begin
    int[][] dp = new int[n + 2][n + 2]; // @init
    for (int len = 2; len <= n; len++) {
      for (int i = 1; i + len - 1 <= n; i++) {
        int j = i + len - 1;
        int best = Integer.MAX_VALUE;
        int first = (i + j) / 2;
        for (int k = first; k <= j; k++) {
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
