class Solution {
  public int minCost(int n, int[] cuts) {
    int m = cuts.length;
    int[] at = Arrays.copyOf(cuts, m + 2);
    at[m] = 0;
    at[m + 1] = n;
    Arrays.sort(at);
    int[][] dp = new int[m + 2][m + 2];
    // @begin
    for (int i = 1; i <= m; i++) {
      dp[i][i] = at[i + 1] - at[i - 1]; // @init
    }
    for (int len = 2; len <= m; len++) {
      for (int i = 1; i + len - 1 <= m; i++) {
        int j = i + len - 1;
        int piece = at[j + 1] - at[i - 1];
        int best = Integer.MAX_VALUE;
        for (int k = i; k <= j; k++) {
          int left = dp[i][k - 1];
          int right = dp[k + 1][j];
          int cost = piece + left + right; // @try
          best = Math.min(best, cost);
        }
        dp[i][j] = best; // @write
      }
    }
    return dp[1][m];
    // @end
  }
}
