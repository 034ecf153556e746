function guessNumber(n: number): number {
  // @begin
  let left = 1, right = n; // @init
  while (left <= right) {
    const mid = left + Math.floor((right - left) / 2);
    const reply = guess(mid); // @ask
    if (reply === 0) {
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
