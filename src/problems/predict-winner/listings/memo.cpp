class Solution {
  vector<int> nums;
  vector<vector<optional<int>>> dp;

  // @begin
  int solve(int i, int j) { // @call
    if (i == j) return nums[i]; // @base
    if (dp[i][j].has_value()) return *dp[i][j]; // @reuse
    int left = nums[i] - solve(i + 1, j); // @try
    int right = nums[j] - solve(i, j - 1); // @try-right
    dp[i][j] = max(left, right); // @write
    return *dp[i][j];
  }
  // @end

public:
  bool predictTheWinner(vector<int>& nums) {
    this->nums = nums;
    int n = nums.size();
    dp.assign(n, vector<optional<int>>(n));
    // @begin
    return solve(0, n - 1) >= 0; // @init
    // @end
  }
};
