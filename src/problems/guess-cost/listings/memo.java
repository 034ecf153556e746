class Solution {
  private int[][] dp;

  // @begin
  private int solve(int i, int j) { // @call
    if (i >= j) return 0; // @base
    if (dp[i][j] != -1) return dp[i][j]; // @reuse
    int best = Integer.MAX_VALUE;
    for (int k = i; k <= j; k++) {
      int lower = solve(i, k - 1);
      int higher = solve(k + 1, j);
      int cost = k + Math.max(lower, higher); // @try
      best = Math.min(best, cost);
    }
    dp[i][j] = best; // @write
    return best;
  }
  // @end

  public int getMoneyAmount(int n) {
    dp = new int[n + 1][n + 1];
    for (int[] row : dp) Arrays.fill(row, -1);
    // @begin
    return solve(1, n); // @init
    // @end
  }
}
