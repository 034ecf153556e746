// @wrong
class Solution {
public:
  int getMoneyAmount(int n) {
    // @begin
    vector<vector<int>> dp(n + 2, vector<int>(n + 2)); // @init
    for (int i = 1; i < n; i++) {
      for (int j = i + 1; j <= n; j++) {
        int best = INT_MAX;
        for (int k = i; k <= j; k++) {
          int lower = dp[i][k - 1];
          int higher = dp[k + 1][j];
          int cost = k + max(lower, higher); // @try
          best = min(best, cost);
        }
        dp[i][j] = best; // @write
      }
    }
    return dp[1][n];
    // @end
  }
};
