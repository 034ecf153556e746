import { describe, expect, test } from 'vitest';
import { afresh, findDifference, oracleFrom } from '@/judge/compare/difference';
import { checkBounds } from '@/judge/compare/bounds';
import { samplesOf } from '@/judge/compare/samples';
import { smallerSamples } from '@/judge/compare/smaller';
import { applied } from '@/judge/fixes/edit';
import { findFix } from '@/judge/fixes/search';
import { editableOf } from '@/languages/edits';
import { runtimeOf } from '@/languages/edits/testing/in-thread.mjs';
import { Runtime } from '@/languages/runtime';
import { scriptInterpreter } from '@/languages/script/interpreter';
import { digestOf } from './bounds';
import { formatOf, inputsLike, namesOfBounds } from './inputs';
import { EVERY_SUBSET, KNAPSACK } from './knapsack.mjs';
import { pairOf } from './pair';
import { refusalOf } from './refusal';
import words from './words/en';

const STDIN = { parameters: false, bounds: {} };
const NAMED = { parameters: [], bounds: {} };

function adjusted(example, bounds, settings = NAMED) {
  return { ...settings, bounds, boundsFor: namesOfBounds(inputsLike(example, settings).shape) };
}

/** Some inputs of a shape, and all the next smaller ones of the last. */
function inputsFrom(example, settings) {
  const { shape, textOf } = inputsLike(example, settings);
  const samples = [...samplesOf(shape, 60)];
  return [...samples, ...smallerSamples(shape, samples.at(-1))].map((sample) => ({
    ...sample[0].values,
    text: textOf(sample),
  }));
}

function refusal(act) {
  try {
    act();
  } catch (error) {
    return refusalOf(error, words);
  }
}

describe('the shape of arguments', () => {
  test.each([
    ['nums = [2,7,9,3,1]', '1 ≤ len(nums) ≤ 8, 1 ≤ nums[i] ≤ 10'],
    ['a = [-2,1,-30], k = 2', '1 ≤ len(a) ≤ 8, -30 ≤ a[i] ≤ 30, 1 ≤ k ≤ len(a)'],
    [
      'w = [2,3], v = [5,4], n = 2',
      '1 ≤ len(w) ≤ 8, 1 ≤ w[i] ≤ 10, len(v) = len(w), 1 ≤ v[i] ≤ 10, n = len(w)',
    ],
    ['a = "abc", b = "xyz"', '1 ≤ len(a) ≤ 8, a[i] ∈ "abc", 1 ≤ len(b) ≤ 8, b[i] ∈ "abc"'],
    ['s = ")()("', '1 ≤ len(s) ≤ 8, s[i] ∈ "()"'],
    ['days = [1,4,6,7,8,20]', '1 ≤ len(days) ≤ 8, 1 ≤ days[i] ≤ 20 (increasing)'],
    ['nums = [1,2,3,4,5]', '1 ≤ len(nums) ≤ 8, 1 ≤ nums[i] ≤ 10'],
    ['grid = [[0,1],[0,0]]', '1 ≤ len(grid) ≤ 6, 1 ≤ len(grid[i]) ≤ 5, 0 ≤ grid[i][j] ≤ 1'],
    ['p = [[1,2],[7,8],[4,5]]', '1 ≤ len(p) ≤ 6, len(p[i]) = 2, 1 ≤ p[i][j] ≤ 10 (increasing)'],
    ['t = [[2],[4,3],[6,5,7]]', '1 ≤ len(t) ≤ 6, len(t[i]) = i+1, 1 ≤ t[i][j] ≤ 10'],
    ['words = ["leet","code"]', '1 ≤ len(words) ≤ 6, 1 ≤ len(words[i]) ≤ 4, words[i][j] ∈ "abc"'],
  ])('%s', (example, digest) => {
    expect(digestOf(inputsLike(example, NAMED).shape.bounds, words)).toBe(digest);
  });

  test('inputs grow, and they and the smaller ones keep to bounds as people write them', () => {
    const example = 'w = [2,3], v = [5,4], k = 1';
    const bounds = {
      'len(w)': { from: '２', to: '10¹' },
      'w[i]': { from: '−5', to: '1,000', order: 'increasing' },
      k: { from: 'w.length - 1', to: '2 × len(w)' },
    };
    const inputs = inputsFrom(example, adjusted(example, bounds));
    expect([inputs[0].w.length < 4, inputs[59].w.length > 5]).toEqual([true, true]);
    for (const { w, v, k } of inputs) {
      expect([w.length >= 2, w.length <= 10, v.length, k >= w.length - 1, k <= 2 * w.length]).toEqual([
        true,
        true,
        w.length,
        true,
        true,
      ]);
      expect(w.every((item, at) => item > (w[at - 1] ?? -6) && item <= 1000)).toBe(true);
    }
  });

  test.each([
    [{ from: '5', to: '2' }, 'Nothing lies within the bounds of len(a).'],
    [{ from: '1', to: 'many' }, '“many” cannot be a bound of len(a)'],
    [{ from: '', to: '3' }, 'cannot be a bound of len(a)'],
    [{ from: '1', to: '10^5' }, 'len(a) can be at most 1000 here.'],
    [{ from: '1', to: 'len(a)' }, 'depend on len(a) itself'],
  ])('%j is refused', (bound, message) => {
    expect(
      refusal(() => checkBounds(inputsLike('a = [1]', adjusted('a = [1]', { 'len(a)': bound })).shape)),
    ).toContain(message);
  });
});

describe('the shape of standard input', () => {
  test.each([
    ['4\n4 5 9 4', 'n|a[n]'],
    ['4\r\n4 5 9 4 \r\n\r\n', 'n|a[n]'],
    ['70 3\n71 100\n69 1\n1 2', 'n m|m * a b'],
    ['3 10\n1 2 5', 'n m|a[n]'],
    ['3 4\n1 2 3 4\n5 6 7 8\n9 1 2 3', 'n m|n * a[m]'],
    ['3 4\n1 2 3\n4 5 6 7', 'n m|a[n]|b[m]'],
    ['4 9\n1 2 3 4\n4 3 2 1', 'n m|a[n]|b[n]'],
    ['4\n7\n3 8\n8 1 0\n2 7 4 4', 'n|n * a[i+1]'],
    ['3 4\n..#.\n#...\n....', 'n m|n * s[m]'],
    ['abcde\nace', 's|u'],
    ['5\nabcba', 'n|s[n]'],
    ['10', 'n'],
    ['3\n10\n30\n20', 'n|n * a'],
    ['2\n3\n1 2 3\n4\n5 6 7 8', 't *|n|a[n]'],
  ])('%j is %s, and every input made from it reads the same way', (example, lines) => {
    const { format, isClear } = formatOf(example, STDIN);
    expect([format.replaceAll('\n', '|'), isClear]).toEqual([lines, true]);
    for (const { text } of inputsFrom(example, STDIN)) {
      const again = inputsLike(text, { ...STDIN, format, formatFor: text });
      expect(again.textOf(again.example)).toBe(text);
    }
  });

  test.each(['3 3\n1 2 5', '3 2\n1 2\n3 4\n5 6', '9 8 7 6 5 4 3', '3\n1 2 3\n4 5 6\n7 8 9'])(
    '%j is asked about',
    (example) => {
      expect(formatOf(example, STDIN).isClear).toBe(false);
    },
  );

  test.each([
    ['n\na[m]', 'Line 2 of Shape counts by m'],
    ['n\nn[2]', 'uses the name n a second time'],
    ['n\na[n+1]', 'Input ends at line 2'],
    ['n\na[n-1]', 'Shape is used up at line 2 of Input, before “9”'],
    ['n\n[n]', 'Line 2 of Shape cannot be read'],
  ])('%j is refused', (format, message) => {
    const example = '3\n7 8 9';
    expect(refusal(() => inputsLike(example, { ...STDIN, format, formatFor: example }))).toContain(message);
  });
});

describe('two programs', () => {
  const open = async (language) =>
    language === 'javascript' ? new Runtime(scriptInterpreter) : runtimeOf(language);
  async function compared([language, code], [other, second], example, settings = { bounds: {} }) {
    const asked = { mine: { language, code }, second: { language: other, code: second }, example, settings };
    const pair = await pairOf(asked, { open, signal: new AbortController().signal });
    const result = await findDifference(pair);
    const { sample, trial } = result.difference ?? {};
    async function fix() {
      const oracle = await oracleFrom(pair, trial);
      const editable = await editableOf(code, language);
      return findFix({
        ...pair.mine,
        open: async () => afresh(pair.mine.open),
        oracle,
        editable,
        failure: trial,
      });
    }
    return { ...result, text: sample && pair.textOf(sample), trial, fix };
  }
  const js = (code) => ['javascript', code];

  test('a difference is shrunk, and the second program then judges a fix', async () => {
    const { text, trial, fix } = await compared(
      ['python', KNAPSACK],
      js(EVERY_SUBSET),
      'weights = [2,3], values = [5,4], room = 6',
    );
    expect([text, trial.actual, trial.expected]).toEqual(['weights = [1], values = [1], room = 2', '2', '1']);
    const { edits, passed } = await fix();
    expect(applied(KNAPSACK, edits)).toContain('range(room, w - 1, -1)');
    expect(passed).toBeGreaterThan(200);
  });

  test('a recurrence takes standard input by the names of its shape', async () => {
    const greedy = `const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
      const sums = [0, 0];
      for (let i = 0; i < n; i++) sums[i % 2] += a[i];
      console.log(Math.max(...sums));`;
    const rob = 'dp[i] = 0 if i >= n\ndp[i] = max(dp[i+1], a[i] + dp[i+2])\nanswer = dp[0]';
    const { text } = await compared(js(greedy), ['recurrence', rob], '5\n2 7 9 3 1');
    expect(text).toBe('4\n2 1 1 2');
  });

  test('an input on which the second program fails is skipped and counted', async () => {
    const picky = js('function f(n) { if (n % 4 === 0) throw new Error(); return n * 2; }');
    const result = await compared(js('const g = (n) => n + n;'), picky, '7');
    expect(result).toMatchObject({ agreed: 15, skipped: 5, isEvery: false, difference: undefined });
  });

  test('answers agree across languages, and nothing is left over from another input', async () => {
    const python = 'seen = []\ndef f(s):\n    seen.append(s)\n    return [len(seen) == 1, s]';
    const result = await compared(['python', python], js('const f = (s) => [true, s];'), '"abc"');
    expect(result).toMatchObject({ agreed: 1000, difference: undefined });
  });

  test('a tree is given as a tree', async () => {
    const depth = 'def f(root):\n    return 1 + f(root.left) if root else 0';
    const both = js('const f = (root) => (root ? 1 + Math.max(f(root.left), f(root.right)) : 0);');
    expect((await compared(['python', depth], both, 'root = [3,2,5,null,4]')).text).toBe('root = [1,null,1]');
  });

  test('from a few inputs no fix is offered, even if the bounds allow no others', async () => {
    const settings = adjusted('n = 3', { n: { from: '1', to: '9' } });
    const { fix } = await compared(
      js('const f = (n) => n + 1;'),
      js('const f = (n) => n;'),
      'n = 3',
      settings,
    );
    expect((await fix()).reason).toBe('few-inputs');
  });
});
