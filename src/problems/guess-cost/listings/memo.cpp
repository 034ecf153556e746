class Solution {
  vector<vector<int>> dp;

  // @begin
  int solve(int i, int j) { // @call
    if (i >= j) return 0; // @base
    if (dp[i][j] != -1) return dp[i][j]; // @reuse
    int best = INT_MAX;
    for (int k = i; k <= j; k++) {
      int lower = solve(i, k - 1);
      int higher = solve(k + 1, j);
      int cost = k + max(lower, higher); // @try
      best = min(best, cost);
    }
    dp[i][j] = best; // @write
    return best;
  }
  // @end

public:
  int getMoneyAmount(int n) {
    dp.assign(n + 1, vector<int>(n + 1, -1));
    // @begin
    return solve(1, n); // @init
    // @end
  }
};
