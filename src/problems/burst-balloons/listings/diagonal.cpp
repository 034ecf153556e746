class Solution {
public:
  int maxCoins(vector<int>& nums) {
    int n = nums.size();
    vector<int> a = nums;
    a.insert(a.begin(), 1);
    a.push_back(1);
    vector<vector<int>> dp(n + 2, vector<int>(n + 2));
    // @begin
    for (int i = 1; i <= n; i++) {
      dp[i][i] = a[i - 1] * a[i] * a[i + 1]; // @init
    }
    for (int len = 2; len <= n; len++) {
      for (int i = 1; i + len - 1 <= n; i++) {
        int j = i + len - 1;
        int best = 0;
        for (int k = i; k <= j; k++) {
          int left = dp[i][k - 1];
          int right = dp[k + 1][j];
          int last = a[i - 1] * a[k] * a[j + 1];
          int coins = left + last + right; // @try
          best = max(best, coins);
        }
        dp[i][j] = best; // @write
      }
    }
    return dp[1][n];
    // @end
  }
};
