// @wrong
class Solution {
  public int getMoneyAmount(int n) {
    int[][] dp = new int[n + 2][n + 2];
    int[][] opt = new int[n + 2][n + 2];
    // @begin
    for (int i = 1; i <= n; i++) opt[i][i] = i; // @init
    for (int len = 2; len <= n; len++) {
      for (int i = 1; i + len - 1 <= n; i++) {
        int j = i + len - 1;
        int first = opt[i][j - 1];
        int last = opt[i + 1][j];
        int best = Integer.MAX_VALUE;
        for (int k = first; k <= last; k++) {
          int lower = dp[i][k - 1];
          int higher = dp[k + 1][j];
          int cost = k + Math.max(lower, higher); // @try
          if (cost < best) {
            best = cost;
            opt[i][j] = k;
          }
        }
        dp[i][j] = best; // @write
      }
    }
    // @end
    return dp[1][n];
  }
}
