class Solution {
  // @begin
  private int solve(int i, int j) { // @call
    if (i >= j) return 0; // @base
    int best = Integer.MAX_VALUE;
    for (int k = i; k <= j; k++) {
      int lower = solve(i, k - 1);
      int higher = solve(k + 1, j);
      int cost = k + Math.max(lower, higher); // @try
      best = Math.min(best, cost);
    }
    return best; // @return
  }
  // @end

  public int getMoneyAmount(int n) {
    // @begin
    return solve(1, n); // @init
    // @end
  }
}
