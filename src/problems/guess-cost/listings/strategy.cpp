class Solution {
public:
  // @begin
  int getMoneyAmount(int n) {
    opt = bestGuesses(n); // @init
    return walk(1, n);
  }

  int walk(int i, int j) {
    if (i > j) return 0;
    if (i == j) return 0; // @leaf
    int k = opt[i][j]; // @node
    int lower = walk(i, k - 1);
    int higher = walk(k + 1, j);
    return k + max(lower, higher);
  }
  // @end

private:
  vector<vector<int>> opt;

  static vector<vector<int>> bestGuesses(int n) {
    vector<vector<int>> dp(n + 2, vector<int>(n + 2));
    vector<vector<int>> opt(n + 2, vector<int>(n + 2));
    for (int len = 2; len <= n; len++) {
      for (int i = 1; i + len - 1 <= n; i++) {
        int j = i + len - 1;
        int best = INT_MAX;
        for (int k = i; k <= j; k++) {
          int lower = dp[i][k - 1];
          int higher = dp[k + 1][j];
          int cost = k + max(lower, higher);
          if (cost < best) {
            best = cost;
            opt[i][j] = k;
          }
        }
        dp[i][j] = best;
      }
    }
    return opt;
  }
};
