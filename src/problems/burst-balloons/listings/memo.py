class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        n = len(nums)
        a = [1, *nums, 1]
        dp = [[-1] * (n + 1) for _ in range(n + 1)]

        # @begin
        def solve(i: int, j: int) -> int:  # @call
            if i > j:
                return 0  # @empty
            if i == j:
                return a[i - 1] * a[i] * a[i + 1]  # @base
            if dp[i][j] != -1:
                return dp[i][j]  # @reuse
            best = 0
            for k in range(i, j + 1):
                left = solve(i, k - 1)
                right = solve(k + 1, j)
                last = a[i - 1] * a[k] * a[j + 1]
                coins = left + last + right  # @try
                best = max(best, coins)
            dp[i][j] = best  # @write
            return best

        return solve(1, n)  # @init
        # @end
