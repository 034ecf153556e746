class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        n = len(nums)
        a = [1, *nums, 1]
        dp = [[0] * (n + 2) for _ in range(n + 2)]
        # @begin
        for i in range(1, n + 1):
            dp[i][i] = a[i - 1] * a[i] * a[i + 1]  # @init
        for length in range(2, n + 1):
            for i in range(1, n - length + 2):
                j = i + length - 1
                best = 0
                for k in range(i, j + 1):
                    left = dp[i][k - 1]
                    right = dp[k + 1][j]
                    last = a[i - 1] * a[k] * a[j + 1]
                    coins = left + last + right  # @try
                    best = max(best, coins)
                dp[i][j] = best  # @write
        return dp[1][n]
        # @end
