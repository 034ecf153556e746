class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        n = len(nums)
        dp = [[None] * n for _ in range(n)]

        # @begin
        def solve(i: int, j: int) -> int:  # @call
            if i == j:
                return nums[i]  # @base
            if dp[i][j] is not None:
                return dp[i][j]  # @reuse
            left = nums[i] - solve(i + 1, j)  # @try
            right = nums[j] - solve(i, j - 1)  # @try-right
            dp[i][j] = max(left, right)  # @write
            return dp[i][j]

        return solve(0, n - 1) >= 0  # @init
        # @end
