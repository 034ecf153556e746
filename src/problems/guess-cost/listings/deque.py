class Solution:
    def getMoneyAmount(self, n: int) -> int:
        dp = [[0] * (n + 2) for _ in range(n + 2)]
        # @begin
        for j in range(2, n + 1):  # @init
            key = [0] * j
            queue = deque()
            k0 = j - 1
            for i in range(j - 1, 0, -1):
                while dp[i][k0 - 1] > dp[k0 + 1][j]:  # @cross
                    k0 -= 1
                while queue and queue[0] > k0:
                    queue.popleft()
                key[i] = i + dp[i + 1][j]
                while queue and key[queue[-1]] >= key[i]:
                    queue.pop()
                queue.append(i)  # @enter
                best = key[queue[0]]  # @window
                cost = k0 + 1 + dp[i][k0]  # @past
                dp[i][j] = min(best, cost)  # @write
        # @end
        return dp[1][n]
