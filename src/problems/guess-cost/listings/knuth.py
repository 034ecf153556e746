# @wrong
class Solution:
    def getMoneyAmount(self, n: int) -> int:
        dp = [[0] * (n + 2) for _ in range(n + 2)]
        opt = [[0] * (n + 2) for _ in range(n + 2)]
        # @begin
        for i in range(1, n + 1):
            opt[i][i] = i  # @init
        for length in range(2, n + 1):
            for i in range(1, n - length + 2):
                j = i + length - 1
                first = opt[i][j - 1]
                last = opt[i + 1][j]
                best = inf
                for k in range(first, last + 1):
                    lower = dp[i][k - 1]
                    higher = dp[k + 1][j]
                    cost = k + max(lower, higher)  # @try
                    if cost < best:
                        best = cost
                        opt[i][j] = k
                dp[i][j] = best  # @write
        # @end
        return dp[1][n]
