class Solution:
    def minCost(self, n: int, cuts: List[int]) -> int:
        m = len(cuts)
        at = sorted([0, *cuts, n])
        dp = [[-1] * (m + 1) for _ in range(m + 1)]

        # @begin
        def solve(i: int, j: int) -> int:  # @call
            if i > j:
                return 0  # @empty
            if i == j:
                return at[i + 1] - at[i - 1]  # @base
            if dp[i][j] != -1:
                return dp[i][j]  # @reuse
            piece = at[j + 1] - at[i - 1]
            best = inf
            for k in range(i, j + 1):
                left = solve(i, k - 1)
                right = solve(k + 1, j)
                cost = piece + left + right  # @try
                best = min(best, cost)
            dp[i][j] = best  # @write
            return best

        return solve(1, m)  # @init
        # @end
