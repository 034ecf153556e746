// For the tests: a 0/1 knapsack that uses an item more than once, and a brute force with other names.
export const KNAPSACK = `def knapsack(weights, values, room):
    dp = [0] * (room + 1)
    for w, v in zip(weights, values):
        for c in range(w, room + 1):
            dp[c] = max(dp[c], dp[c - w] + v)
    return dp[room]`;
export const EVERY_SUBSET = `function best(w, v, left, i = 0) {
  if (i === w.length) return 0;
  return Math.max(best(w, v, left, i + 1), w[i] <= left ? v[i] + best(w, v, left - w[i], i + 1) : 0);
}`;
