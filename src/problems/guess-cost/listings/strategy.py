class Solution:
    # @begin
    def getMoneyAmount(self, n: int) -> int:
        opt = self.bestGuesses(n)  # @init

        def walk(i: int, j: int) -> int:
            if i > j:
                return 0
            if i == j:
                return 0  # @leaf
            k = opt[i][j]  # @node
            lower = walk(i, k - 1)
            higher = walk(k + 1, j)
            return k + max(lower, higher)

        return walk(1, n)
    # @end

    def bestGuesses(self, n: int) -> List[List[int]]:
        dp = [[0] * (n + 2) for _ in range(n + 2)]
        opt = [[0] * (n + 2) for _ in range(n + 2)]
        for length in range(2, n + 1):
            for i in range(1, n - length + 2):
                j = i + length - 1
                best = inf
                for k in range(i, j + 1):
                    lower = dp[i][k - 1]
                    higher = dp[k + 1][j]
                    cost = k + max(lower, higher)
                    if cost < best:
                        best = cost
                        opt[i][j] = k
                dp[i][j] = best
        return opt
