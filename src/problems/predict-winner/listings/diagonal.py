class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        # @begin
        n = len(nums)
        dp = [[0] * n for _ in range(n)]
        for i in range(n):
            dp[i][i] = nums[i]  # @init
        for length in range(2, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                left = nums[i] - dp[i + 1][j]  # @try
                right = nums[j] - dp[i][j - 1]  # @try-right
                dp[i][j] = max(left, right)  # @write
        return dp[0][n - 1] >= 0
        # @end
