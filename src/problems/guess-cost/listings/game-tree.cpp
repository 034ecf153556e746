class Solution {
  // @begin
  int guesser(int i, int j) {
    if (i >= j) return 0;
    int best = INT_MAX;
    for (int k = i; k <= j; k++) {
      int cost = opponent(i, j, k);
      best = min(best, cost);
    }
    return best; // @min
  }

  int opponent(int i, int j, int k) {
    int lower = guesser(i, k - 1);
    int higher = guesser(k + 1, j);
    return k + max(lower, higher); // @max
  }
  // @end

public:
  int getMoneyAmount(int n) {
    // @begin
    return guesser(1, n); // @init
    // @end
  }
};
