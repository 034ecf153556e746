class Solution {
  // @begin
  int solve(int i, int j) { // @call
    if (i >= j) return 0; // @base
    int best = INT_MAX;
    for (int k = i; k <= j; k++) {
      int lower = solve(i, k - 1);
      int higher = solve(k + 1, j);
      int cost = k + max(lower, higher); // @try
      best = min(best, cost);
    }
    return best; // @return
  }
  // @end

public:
  int getMoneyAmount(int n) {
    // @begin
    return solve(1, n); // @init
    // @end
  }
};
