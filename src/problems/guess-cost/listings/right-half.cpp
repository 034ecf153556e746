// @wrong
class Solution {
public:
  int getMoneyAmount(int n) {
    // @begin
    vector<vector<int>> dp(n + 2, vector<int>(n + 2)); // @init
    for (int len = 2; len <= n; len++) {
      for (int i = 1; i + len - 1 <= n; i++) {
        int j = i + len - 1;
        int best = INT_MAX;
        int first = (i + j) / 2;
        for (int k = first; k <= j; k++) {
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
