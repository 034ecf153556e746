// Checks that trying only the upper half of each range gives the true dp[1][n], for every n up to a limit.
// It is cubic, and at 5,000 too slow for the tests: node scripts/check-right-half.mjs [limit]
import { createViteServer } from 'vitest/node';
import { root } from './lib/commands.mjs';

const limit = Number(process.argv[2] ?? 5000);
if (!Number.isInteger(limit) || limit < 1 || limit > 5000) {
  console.error(`The limit is "${process.argv[2]}". Use a whole number from 1 to 5000.`);
  process.exit(2);
}

const loader = await createViteServer({
  root,
  configFile: false,
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const { quadraticTable } = await loader.ssrLoadModule('/src/problems/guess-cost/plain-quadratic.ts');
await loader.close();
const truth = quadraticTable(limit).valueOf;

// Rows, and a copy of the current column, so that the inner loop reads both sides in order.
const rows = Array.from({ length: limit + 1 }, () => new Int32Array(limit + 1));
const wrongAnswers = [];
let wrongCells = 0;
for (let j = 2; j <= limit; j++) {
  const column = new Int32Array(j + 2);
  for (let i = j - 1; i >= 1; i--) {
    const row = rows[i];
    let best = 2 ** 30;
    for (let k = (i + j) >> 1; k <= j; k++) best = Math.min(best, k + Math.max(row[k - 1], column[k + 1]));
    row[j] = column[i] = best;
    if (best !== truth(i, j)) wrongCells++;
  }
  if (rows[1][j] !== truth(1, j)) wrongAnswers.push(j);
}

console.log(`${wrongCells} of ${(limit * (limit - 1)) / 2} cells are wrong.`);
if (wrongAnswers.length === 0) console.log(`dp[1][n] is right for every n up to ${limit}.`);
else console.log(`dp[1][n] is wrong for n = ${wrongAnswers.join(', ')}.`);
process.exitCode = wrongAnswers.length === 0 ? 0 : 1;
