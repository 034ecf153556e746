class Solution:
    def guessNumber(self, n: int) -> int:
        # @begin
        left, right = 1, n  # @init
        while left <= right:
            mid = left + (right - left) // 2
            reply = guess(mid)  # @ask
            if reply == 0:
                return mid  # @found
            elif reply < 0:
                right = mid - 1  # @lower
            else:
                left = mid + 1  # @higher
        return -1
        # @end
