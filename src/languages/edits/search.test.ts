import { expect, test } from 'vitest';
import { applied } from '@/judge/fixes/edit';
import { oracleOf } from '@/judge/fixes/oracle';
import { loadExercise } from '@/problems/exercises';
import { editableOf } from '.';
import { searched } from './testing/in-thread.mjs';
import { programs } from './testing/programs.mjs';

const named = (name) => programs.find((program) => program.name === name);
const rob = (body) => ({
  language: 'javascript',
  problem: 'house-robber',
  code: `function rob(nums) {\n${body}\n}`,
});
const ROB = `let skip = 0, best = 0;
for (const x of nums) [skip, best] = [best, Math.max(best, skip + x)];`;

test.each([
  ['stays-on-mid', 'low = mid + 1'],
  ['unsorted-cuts', 'sort'],
  ['memo-by-sum-alone', 'if (i, left) in seen:'],
  ['two-short-ranges', 'range(2, n + 1):\n            for i in range(n - length + 1)'],
  ['rows-alias-after-a-pass', 'prev = [...cur]'],
  ['no-replacement', 'go(i - 1, j - 1)));'],
  ['eggs-upwards', 'for (int e = k; e >= 1; e--)'],
  ['overwrites-the-count', 'dp[j] += dp[j - coin]'],
])('%s is mended with %s, on 200 inputs or more', async (name, text) => {
  const program = named(name);
  const { result } = await searched(program);
  expect(applied(program.code, result.edits)).toContain(text);
  expect(program.trueLines).toContain(result.edits[0].line);
  expect(result.passed).toBeGreaterThanOrEqual(200);
});

test('a midpoint that is not rounded is mended', async () => {
  const code = `function guessNumber(n) {
  let l = 1, r = n;
  while (l <= r) {
    const m = (l + r) / 2, reply = guess(m);
    if (reply === 0) return m;
    if (reply < 0) r = m - 1; else l = m + 1;
  }
}`;
  const { result } = await searched({ language: 'javascript', problem: 'guess', code });
  expect(result.edits).toMatchObject([{ kind: 'rounding', line: 4 }]);
});

test('a greedy idea gets no patch', async () => {
  expect((await searched(named('odd-or-even-houses'))).result).toMatchObject({ reason: 'no-edit' });
});

test('nothing is offered where the program fails too few inputs to tell a fix from luck', async () => {
  const { report, result } = await searched(rob(`${ROB}\nreturn nums.join() === '1,2,3,1' ? 3 : best;`));
  expect(report.verdict).toBe('wrong');
  expect(result).toEqual({ reason: 'rare', tried: 0 });
});

test('nothing is offered from fewer than 200 inputs, unless there are no others', async () => {
  const whole = oracleOf(await loadExercise('house-robber'));
  const oracle = { ...whole, inputs: whole.inputs.slice(0, 150) };
  const program = rob(`${ROB}\nreturn best + 1;`);
  expect((await searched(program, { oracle })).result.reason).toBe('few-inputs');
  const { result } = await searched(program, { oracle: { ...oracle, isEvery: true } });
  expect(result).toMatchObject({ passed: 150, isEvery: true });
});

test('the sample is new, and ends where a problem has no more inputs', async () => {
  const [few, many] = await Promise.all(['unique-binary-search-trees', 'coin-change'].map(loadExercise));
  expect(oracleOf(few)).toMatchObject({ isEvery: true, inputs: { length: 19 } });
  const { inputs, isEvery } = oracleOf(many);
  expect([new Set(inputs.map(JSON.stringify)).size, isEvery]).toEqual([many.cases().length + 200, false]);
});

test('an edit that passes only by switching off a faulty memo is not offered', async () => {
  const program = rob(`const memo = new Map();
function go(i, may) {
  if (i >= nums.length) return 0;
  if (memo.has(i) && i > 0) return memo.get(i);
  memo.set(i, Math.max(go(i + 1, true), may ? nums[i] + go(i + 1, false) : 0));
  return memo.get(i);
}
return go(0, true);`);
  // On inputs this short, plain recursion is quick enough to pass.
  const whole = oracleOf(await loadExercise('house-robber'));
  const oracle = { ...whole, inputs: whole.inputs.filter(({ nums }) => nums.length < 9) };
  const editable = await editableOf(program.code, 'javascript');
  const edits = editable.edits.filter(({ kind }) => kind !== 'memo-key');
  const unguarded = await searched(program, { oracle, editable: { edits } });
  expect(applied(program.code, unguarded.result.edits)).toContain('memo.has(i) && i < 0');
  const { result } = await searched(program, { oracle, editable: { ...editable, edits } });
  expect(applied(program.code, result.edits)).toContain('memo.has(i) && i > 0');
});

test('a search that is stopped tries nothing more', async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = ({ stage, done }) => stage === 'singles' && seen.push(done) === 3 && controller.abort();
  const search = searched(named('odd-or-even-houses'), { signal: controller.signal, onProgress });
  await expect(search).rejects.toThrow(/aborted/);
  expect(seen).toEqual([0, 1, 2]);
});

test.each(['python', 'javascript', 'cpp', 'java'])(
  'half a program in %s has edits, or none, but no error',
  async (language) => {
    for (const { code } of programs.filter((each) => each.language === language && !each.heldOut)) {
      const half = code.slice(0, code.length * 0.7);
      for (const edit of (await editableOf(half, language)).edits)
        expect(applied(half, [edit])).not.toBe(half);
    }
  },
);
