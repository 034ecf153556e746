class Solution {
public:
  int getMoneyAmount(int n) {
    vector<vector<int>> dp(n + 2, vector<int>(n + 2));
    // @begin
    for (int j = 2; j <= n; j++) { // @init
      vector<int> key(j);
      deque<int> queue;
      int k0 = j - 1;
      for (int i = j - 1; i >= 1; i--) {
        while (dp[i][k0 - 1] > dp[k0 + 1][j]) k0--; // @cross
        while (!queue.empty() && queue.front() > k0)
          queue.pop_front();
        key[i] = i + dp[i + 1][j];
        while (!queue.empty()
            && key[queue.back()] >= key[i])
          queue.pop_back();
        queue.push_back(i); // @enter
        int best = key[queue.front()]; // @window
        int cost = k0 + 1 + dp[i][k0]; // @past
        dp[i][j] = min(best, cost); // @write
      }
    }
    // @end
    return dp[1][n];
  }
};
