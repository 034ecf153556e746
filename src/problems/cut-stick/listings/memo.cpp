class Solution {
  vector<int> at;
  vector<vector<int>> dp;

  // @begin
  int solve(int i, int j) { // @call
    if (i > j) return 0; // @empty
    if (i == j) return at[i + 1] - at[i - 1]; // @base
    if (dp[i][j] != -1) return dp[i][j]; // @reuse
    int piece = at[j + 1] - at[i - 1];
    int best = INT_MAX;
    for (int k = i; k <= j; k++) {
      int left = solve(i, k - 1);
      int right = solve(k + 1, j);
      int cost = piece + left + right; // @try
      best = min(best, cost);
    }
    dp[i][j] = best; // @write
    return best;
  }
  // @end

public:
  int minCost(int n, vector<int>& cuts) {
    int m = cuts.size();
    at = cuts;
    at.push_back(0);
    at.push_back(n);
    sort(at.begin(), at.end());
    dp.assign(m + 1, vector<int>(m + 1, -1));
    // @begin
    return solve(1, m); // @init
    // @end
  }
};
