class Solution {
public:
  int guessNumber(int n) {
    // @begin
    int left = 1, right = n; // @init
    while (left <= right) {
      int mid = left + (right - left) / 2;
      int reply = guess(mid); // @ask
      if (reply == 0) {
        return mid; // @found
      } else if (reply < 0) {
        right = mid - 1; // @lower
      } else {
        left = mid + 1; // @higher
      }
    }
    return -1;
    // @end
  }
};
