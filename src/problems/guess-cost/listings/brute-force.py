class Solution:
    def getMoneyAmount(self, n: int) -> int:
        # @begin
        def solve(i: int, j: int) -> int:  # @call
            if i >= j:
                return 0  # @base
            best = inf
            for k in range(i, j + 1):
                lower = solve(i, k - 1)
                higher = solve(k + 1, j)
                cost = k + max(lower, higher)  # @try
                best = min(best, cost)
            return best  # @return

        return solve(1, n)  # @init
        # @end
