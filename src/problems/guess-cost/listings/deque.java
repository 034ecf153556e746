class Solution {
  public int getMoneyAmount(int n) {
    int[][] dp = new int[n + 2][n + 2];
    // @begin
    for (int j = 2; j <= n; j++) { // @init
      int[] key = new int[j];
      Deque<Integer> queue = new ArrayDeque<>();
      int k0 = j - 1;
      for (int i = j - 1; i >= 1; i--) {
        while (dp[i][k0 - 1] > dp[k0 + 1][j]) k0--; // @cross
        while (!queue.isEmpty()
            && queue.getFirst() > k0)
          queue.removeFirst();
        key[i] = i + dp[i + 1][j];
        while (!queue.isEmpty()
            && key[queue.getLast()] >= key[i])
          queue.removeLast();
        queue.addLast(i); // @enter
        int best = key[queue.getFirst()]; // @window
        int cost = k0 + 1 + dp[i][k0]; // @past
        dp[i][j] = Math.min(best, cost); // @write
      }
    }
    // @end
    return dp[1][n];
  }
}
