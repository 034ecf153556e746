class Solution:
    def getMoneyAmount(self, n: int) -> int:
        # @begin
        def guesser(i: int, j: int) -> int:
            if i >= j:
                return 0
            best = inf
            for k in range(i, j + 1):
                cost = opponent(i, j, k)
                best = min(best, cost)
            return best  # @min

        def opponent(i: int, j: int, k: int) -> int:
            lower = guesser(i, k - 1)
            higher = guesser(k + 1, j)
            return k + max(lower, higher)  # @max

        return guesser(1, n)  # @init
        # @end
