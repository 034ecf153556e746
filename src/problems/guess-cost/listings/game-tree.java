class Solution {
  // @begin
  private int guesser(int i, int j) {
    if (i >= j) return 0;
    int best = Integer.MAX_VALUE;
    for (int k = i; k <= j; k++) {
      int cost = opponent(i, j, k);
      best = Math.min(best, cost);
    }
    return best; // @min
  }

  private int opponent(int i, int j, int k) {
    int lower = guesser(i, k - 1);
    int higher = guesser(k + 1, j);
    return k + Math.max(lower, higher); // @max
  }
  // @end

  public int getMoneyAmount(int n) {
    // @begin
    return guesser(1, n); // @init
    // @end
  }
}
