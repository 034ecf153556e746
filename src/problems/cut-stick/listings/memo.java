class Solution {
  private int[] at;
  private int[][] dp;

  // @begin
  private int solve(int i, int j) { // @call
    if (i > j) return 0; // @empty
    if (i == j) return at[i + 1] - at[i - 1]; // @base
    if (dp[i][j] != -1) return dp[i][j]; // @reuse
    int piece = at[j + 1] - at[i - 1];
    int best = Integer.MAX_VALUE;
    for (int k = i; k <= j; k++) {
      int left = solve(i, k - 1);
      int right = solve(k + 1, j);
      int cost = piece + left + right; // @try
      best = Math.min(best, cost);
    }
    dp[i][j] = best; // @write
    return best;
  }
  // @end

  public int minCost(int n, int[] cuts) {
    int m = cuts.length;
    at = Arrays.copyOf(cuts, m + 2);
    at[m] = 0;
    at[m + 1] = n;
    Arrays.sort(at);
    dp = new int[m + 1][m + 1];
    for (int[] row : dp) Arrays.fill(row, -1);
    // @begin
    return solve(1, m); // @init
    // @end
  }
}
