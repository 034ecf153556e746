class Solution {
  private int[] a;
  private int[][] dp;

  // @begin
  private int solve(int i, int j) { // @call
    if (i > j) return 0; // @empty
    if (i == j)
      return a[i - 1] * a[i] * a[i + 1]; // @base
    if (dp[i][j] != -1) return dp[i][j]; // @reuse
    int best = 0;
    for (int k = i; k <= j; k++) {
      int left = solve(i, k - 1);
      int right = solve(k + 1, j);
      int last = a[i - 1] * a[k] * a[j + 1];
      int coins = left + last + right; // @try
      best = Math.max(best, coins);
    }
    dp[i][j] = best; // @write
    return best;
  }
  // @end

  public int maxCoins(int[] nums) {
    int n = nums.length;
    a = new int[n + 2];
    System.arraycopy(nums, 0, a, 1, n);
    a[0] = a[n + 1] = 1;
    dp = new int[n + 1][n + 1];
    for (int[] row : dp) Arrays.fill(row, -1);
    // @begin
    return solve(1, n); // @init
    // @end
  }
}
