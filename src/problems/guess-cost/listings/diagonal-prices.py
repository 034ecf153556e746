class Solution:
    def getMoneyAmount(self, prices: List[int]) -> int:
        # @begin
        n = len(prices)
        dp = [[0] * (n + 2) for _ in range(n + 2)]  # @init
        for length in range(2, n + 1):
            for i in range(1, n - length + 2):
                j = i + length - 1
                best = inf
                for k in range(i, j + 1):
                    lower = dp[i][k - 1]
                    higher = dp[k + 1][j]
                    price = prices[k - 1]
                    cost = price + max(lower, higher)  # @try
                    best = min(best, cost)
                dp[i][j] = best  # @write
        return dp[1][n]
        # @end
