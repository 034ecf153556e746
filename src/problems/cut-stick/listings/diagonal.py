class Solution:
    def minCost(self, n: int, cuts: List[int]) -> int:
        m = len(cuts)
        at = sorted([0, *cuts, n])
        dp = [[0] * (m + 2) for _ in range(m + 2)]
        # @begin
        for i in range(1, m + 1):
            dp[i][i] = at[i + 1] - at[i - 1]  # @init
        for length in range(2, m + 1):
            for i in range(1, m - length + 2):
                j = i + length - 1
                piece = at[j + 1] - at[i - 1]
                best = inf
                for k in range(i, j + 1):
                    left = dp[i][k - 1]
                    right = dp[k + 1][j]
                    cost = piece + left + right  # @try
                    best = min(best, cost)
                dp[i][j] = best  # @write
        return dp[1][m]
        # @end
