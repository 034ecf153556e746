# @wrong
class Solution:
    def getMoneyAmount(self, n: int) -> int:
        # @begin
        dp = [[0] * (n + 2) for _ in range(n + 2)]  # @init
        for length in range(2, n + 1):
            for i in range(1, n - length + 2):
                j = i + length - 1
                best = inf
                first = (i + j) // 2
                for k in range(first, j + 1):
                    lower = dp[i][k - 1]
                    higher = dp[k + 1][j]
                    cost = k + max(lower, higher)  # @try
                    best = min(best, cost)
                dp[i][j] = best  # @write
        return dp[1][n]
        # @end
