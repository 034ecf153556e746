class Solution {
public:
  int getMoneyAmount(vector<int>& prices) {
    // @begin
    int n = prices.size();
    vector<vector<int>> dp(n + 2, vector<int>(n + 2)); // @init
    for (int len = 2; len <= n; len++) {
      for (int i = 1; i + len - 1 <= n; i++) {
        int j = i + len - 1;
        int best = INT_MAX;
        for (int k = i; k <= j; k++) {
          int lower = dp[i][k - 1];
          int higher = dp[k + 1][j];
          int price = prices[k - 1];
          int cost = price + max(lower, higher); // @try
          best = min(best, cost);
        }
        dp[i][j] = best; // @write
      }
    }
    return dp[1][n];
    // @end
  }
};
