class Solution {
public:
  int minCost(int n, vector<int>& cuts) {
    int m = cuts.size();
    vector<int> at = cuts;
    at.push_back(0);
    at.push_back(n);
    sort(at.begin(), at.end());
    vector<vector<int>> dp(m + 2, vector<int>(m + 2));
    // @begin
    for (int i = 1; i <= m; i++) {
      dp[i][i] = at[i + 1] - at[i - 1]; // @init
    }
    for (int len = 2; len <= m; len++) {
      for (int i = 1; i + len - 1 <= m; i++) {
        int j = i + len - 1;
        int piece = at[j + 1] - at[i - 1];
        int best = INT_MAX;
        for (int k = i; k <= j; k++) {
          int left = dp[i][k - 1];
          int right = dp[k + 1][j];
          int cost = piece + left + right; // @try
          best = min(best, cost);
        }
        dp[i][j] = best; // @write
      }
    }
    return dp[1][m];
    // @end
  }
};
