class Solution {
  vector<int> a;
  vector<vector<int>> dp;

  // @begin
  int solve(int i, int j) { // @call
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
      best = max(best, coins);
    }
    dp[i][j] = best; // @write
    return best;
  }
  // @end

public:
  int maxCoins(vector<int>& nums) {
    int n = nums.size();
    a = nums;
    a.insert(a.begin(), 1);
    a.push_back(1);
    dp.assign(n + 1, vector<int>(n + 1, -1));
    // @begin
    return solve(1, n); // @init
    // @end
  }
};
