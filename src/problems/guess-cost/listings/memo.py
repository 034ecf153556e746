class Solution:
    def getMoneyAmount(self, n: int) -> int:
        dp = [[-1] * (n + 1) for _ in range(n + 1)]

        # @begin
        def solve(i: int, j: int) -> int:  # @call
            if i >= j:
                return 0  # @base
            if dp[i][j] != -1:
                return dp[i][j]  # @reuse
            best = inf
            for k in range(i, j + 1):
                lower = solve(i, k - 1)
                higher = solve(k + 1, j)
                cost = k + max(lower, higher)  # @try
                best = min(best, cost)
            dp[i][j] = best  # @write
            return best

        return solve(1, n)  # @init
        # @end
