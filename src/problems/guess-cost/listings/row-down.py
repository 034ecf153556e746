# @wrong
class Solution:
    def getMoneyAmount(self, n: int) -> int:
        # @begin
        dp = [[0] * (n + 2) for _ in range(n + 2)]  # @init
        for i in range(1, n):
            for j in range(i + 1, n + 1):
                best = inf
                for k in range(i, j + 1):
                    lower = dp[i][k - 1]
                    higher = dp[k + 1][j]
                    cost = k + max(lower, higher)  # @try
                    best = min(best, cost)
                dp[i][j] = best  # @write
        return dp[1][n]
        # @end
