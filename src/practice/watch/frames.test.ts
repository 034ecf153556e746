import { expect, test } from 'vitest';
import { plainText } from '@/engine/rich';
import { loadView } from '@/views/registry';
import { cornerOf } from '@/views/table/scene';
import { listing } from '@/judge/in-thread.mjs';
import { readFragment } from '@/recording/link';
import { toMarkup } from '@/views/markup';
import { stepAt } from '@/recording/steps';
import { exampleLoader, EXAMPLES } from './examples';
import { played, someSteps, watched } from './in-thread.mjs';
import RELEASED from './released-links.json';

const FIBONACCI = `def fib(n):
    dp = [0, 1] + [0] * n
    for i in range(2, n + 1):
        total = dp[i - 1] + dp[i - 2]
        dp[i] = total
    return dp[n]`;

const stopsOf = ({ run }, name) => [...run.stepSizes.find((size) => size.name === name).stops].slice(1, -1);

test('each step has its line, its variables and a sentence, and steps come in four sizes', async () => {
  const shown = await watched('python', FIBONACCI, 'n = 4');
  const { run, sentenceAt } = shown;
  expect(stopsOf(shown, 'write').map((step) => sentenceAt(step))).toEqual([
    'Line 5 writes dp[2] = 1.',
    'Line 5 writes dp[3] = 2.',
    'Line 5 writes dp[4] = 3.',
  ]);
  expect(stopsOf(shown, 'pass of the outer loop')).toEqual(stopsOf(shown, 'write').slice(0, -1));
  expect(sentenceAt(stopsOf(shown, 'read')[0])).toBe('Line 4 reads dp[1] = 1, for dp[2].');

  const step = run.nextAt('L5', run.nextAt('L5', 0));
  expect(run.frameAt(step, {})).toMatchObject({ anchor: 'L5', variables: { n: '4', i: '3', total: '2' } });
  expect(shown.cellsAt(step)).toEqual({ 0: 0, 1: 1, 2: 1, 3: 2, 5: 0 });
});

test('a selected cell tells its formula through a temporary, where it came from and who read it', async () => {
  const { why } = await watched('python', FIBONACCI, 'n = 4');
  expect(why('2')).toMatchObject({
    sentence: 'Line 5 writes dp[2] = 1. It is read for dp[3] and dp[4].',
    formula: 'dp[2] = dp[1] + dp[0] = 1 + 0 = 1',
    from: ['1', '0'],
  });
});

const COINS = `def f(coins, amount):
    dp = [0] + [0x3f3f3f3f] * amount
    for OUTER:
        for INNER:
            if c <= a and dp[a - c] + 1 < dp[a]:
                dp[a] = dp[a - c] + 1
    return dp[amount]`;
const LOOPS = ['a in range(amount + 1)', 'c in coins'];

test.each([[LOOPS], [LOOPS.toReversed()]])(
  'a cell is traced to the candidate that won, not the last (%j)',
  async ([outer, inner]) => {
    const { why, run } = await watched(
      'python',
      COINS.replace('OUTER', outer).replace('INNER', inner),
      '[1,3,4], 6',
    );
    expect([why('6').from, run.frameAt(run.last, { traced: true }).path]).toEqual([['3'], ['6', '3', '0']]);
  },
);

test('the losers of `if new < old` have bars too, and a number meant as infinity is drawn as one', async () => {
  const code = COINS.replace('OUTER', LOOPS[0]).replace('INNER', LOOPS[1]);
  const { bars } = (await watched('python', code, '[1,3,4], 6')).why('6').scenes.bars();
  expect(bars.map(({ label, value, state }) => `${label}: ${value} ${state}`)).toEqual([
    'c = 1: 3 tried',
    'c = 3: 2 shown',
    'c = 4: 3 tried',
  ]);
  const { cellsAt, why } = await watched('python', code, '[2], 4');
  expect([cellsAt()[3], why('3').sentence]).toEqual(['∞', expect.stringContaining('is really 1061109567')]);
});

test('the left part of a range is the lower side, and the right part the higher', async () => {
  const { why } = await watched('python', listing('guess-cost', 'diagonal', 'python'), 'n = 5');
  const { reads } = why('1,5').scenes.table();
  expect(reads.map(({ part, side }) => `${part.address.indices} ${side}`)).toEqual([
    '1,1 lower',
    '3,5 higher',
  ]);
});

test('a branch is told with its letters, which also label the axes', async () => {
  const code = `def f(s, t):
    dp = [[0] * (len(t) + 1) for _ in range(len(s) + 1)]
    for i in range(1, len(s) + 1):
        for j in range(1, len(t) + 1):
            if s[i - 1] == t[j - 1]:
                dp[i][j] = dp[i - 1][j - 1] + 1
            else:
                dp[i][j] = max(dp[i - 1][j], dp[i][j - 1])
    return dp[-1][-1]`;
  const { why, run } = await watched('python', code, '"cat", "at"');
  expect(why('3,2').sentence).toContain('s[2] == t[1] ("t" == "t")');
  const { row, column } = run.shape.items;
  expect([[0, 1, 2, 3].map(row), [0, 1, 2].map(column)]).toEqual([
    [undefined, 'c', 'a', 't'],
    [undefined, 'a', 't'],
  ]);
  const questions = [...(await run.quiz.load())(0)];
  expect(questions.map(({ prompt }) => plainText(prompt)).join()).toContain('dp[3][2]');
  expect(questions.every(({ options }) => options.some(({ mistake }) => !mistake))).toBe(true);
});

test('what cannot be worked out again is not explained, and the trace says where it stops', async () => {
  const code =
    'def f(n):\n    dp = [1] * n\n    for i in range(1, n):\n        dp[i] = len(str(dp[i - 1] * 99)) + dp[0]\n    return dp[-1]';
  const { why, run, sentenceAt } = await watched('python', code, '3');
  expect(why('2')).toMatchObject({
    sentence: 'Line 4 sets dp[2] = 4, after reading dp[1], dp[0].',
    formula: undefined,
    from: [],
  });
  expect([sentenceAt(run.last, { traced: true }), run.quiz]).toEqual([
    expect.stringContaining('stops at dp[2]'),
    undefined,
  ]);
});

test('a pass that reads its item from standard input is named by it, in the rows and in the trace', async () => {
  const { run, sentenceAt } = await watched(
    'python',
    await exampleLoader('knapsack', 'python')(),
    EXAMPLES.knapsack.input,
  );
  expect([run.shape.names[1], run.shape.labels.row(1)]).toEqual(['weight,value', '3, 30']);
  expect(sentenceAt(run.last, { traced: true })).toContain(
    'It chose weight = 3, value = 30; weight = 5, value = 60.',
  );
});

test.each([
  [
    'def f(s, words):\n    dp = [True] + [False] * len(s)\n    for i in range(len(s)):\n        if not dp[i]: continue;\n        for j in range(i + 1, len(s) + 1):\n            if s[i:j] in words: dp[j] = True\n    return dp[-1]',
    '"abcd", ["ab","cd"]',
    ['4', '2', '0'],
  ],
  [
    'def f(g):\n    for i in range(1, len(g)):\n        for j in range(2): g[i][j] += min(g[i - 1])\n    return min(g[-1])',
    '[[2,1],[1,1],[5,3]]',
    ['2,1', '1,0', '0,1'],
  ],
])(
  'a trace follows a guard that skips, and a grid that is filled in place (%#)',
  async (code, input, path) => {
    const { run } = await watched('python', code, input);
    expect(run.frameAt(run.last, { traced: true }).path).toEqual(path);
  },
);

test('a cell that is read too early shows the value that was got, in the figure and in its quiz', async () => {
  const { input, expected } = EXAMPLES.paths;
  const code = await exampleLoader('paths', 'javascript')();
  const { run, analysis, sentenceAt } = await watched('javascript', code, input, { expected });
  const { layout } = await loadView('table');
  const flagged = (scene) =>
    toMarkup(layout(scene, { width: 600, height: 400 }).marks).match(/[^>]*!(?=<)/g) ?? [];
  const step = stepAt(analysis.steps, analysis.findings[0].event);
  expect(flagged(run.frameAt(step, {}).scenes.table())).toEqual(['1!']);
  expect(sentenceAt(step)).toBe('Read too early. Line 5 reads dp[1][3] = 1, for dp[1][4].');
  const questions = [...(await run.quiz.load())(0)];
  // A tap on an empty cell that is not read tells nothing of what it holds.
  const scenes = questions.flatMap(({ scene }) => [scene(true, []), scene(false, [[2, 1]])]);
  expect(new Set(scenes.flatMap(flagged))).toEqual(new Set(['1!', '!']));
});

test('two tables that read each other are drawn together, and a mask is in binary', async () => {
  const stock = `def f(p):
    hold, free = [-p[0]] * len(p), [0] * len(p)
    for i in range(1, len(p)):
        hold[i] = max(hold[i - 1], free[i - 1] - p[i])
        free[i] = max(free[i - 1], hold[i - 1] + p[i])
    return free[-1]`;
  expect((await watched('python', stock, '[3,1,4]')).why('2').from).toEqual(['hold:1']);
  const masks = `def f(n):
    dp = [1] + [0] * (2 ** n - 1)
    for mask in range(1, 1 << n):
        dp[mask] = sum(dp[mask ^ 1 << i] for i in range(n) if mask >> i & 1)
    return dp[-1]`;
  const { why, run } = await watched('python', masks, '3');
  expect([run.shape.labels.column(5), why('5').formula]).toEqual([
    '101',
    'dp[101] = dp[100] + dp[001] = 1 + 1 = 2',
  ]);
});

test('a recursion that changes a list in place has no memo hits, and the list ends as it is', async () => {
  const code = `def f(a):
    best = 0
    for i in range(len(a)):
        x = a.pop(i)
        best = max(best, x * len(a) + f(a))
        a.insert(i, x)
    return best`;
  const { run, cellsAt } = await watched('python', code, '[3,1,5]');
  expect([run.frameAt(run.last, {}).scenes.calls().calls.totalsAt(run.last).reused, cellsAt()]).toEqual([
    0,
    { 0: 3, 1: 1, 2: 5 },
  ]);
});

test.each([
  ['python', '@cache\ndef fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)', 3],
  [
    'javascript',
    'const memo = [];\nconst fib = (n) => (n < 2 ? n : (memo[n] ??= fib(n - 1) + fib(n - 2)));',
    2,
  ],
  ['python', 'def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)', 0],
])('a recursion in %s has a tree with its memo hits (%#)', async (language, code, reused) => {
  const { run, views } = await watched(language, code, '5');
  const { calls } = run.frameAt(run.last, {}).scenes.calls();
  expect([views, calls.totalsAt(run.last).reused]).toEqual([['table', 'calls'], reused]);
});

test('a recursion too large to read at once ends as a whole outline', async () => {
  const { run } = await watched(
    'python',
    'def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)',
    '11',
  );
  const { marks, zoom } = (await loadView('calls')).layout(run.frameAt(run.last, {}).scenes.calls(), {
    width: 400,
    height: 300,
  });
  // 287 calls under the root.
  expect([marks[0].content[0].attributes.d.match(/L/g).length, !!zoom]).toEqual([287, true]);
});

test('the reader can pick another table, and a slice of one with three indices', async () => {
  const code = `def f(n):
    sums = [0] * 3
    dp = [[[0, 0] for _ in range(3)] for _ in range(3)]
    for i, j, k in product(range(3), range(3), range(2)):
        dp[i][j][k] = dp[i - 1][j][k] + k + 1
        sums[i] += 1
    return dp[2][2][1]`;
  const { analysis, recording, cellsAt } = await watched('python', code, '0');
  expect([[...analysis.choices.keys()], cellsAt()['2,2,1'], cellsAt()['2,2,0']]).toEqual([
    ['dp', 'sums'],
    6,
    3,
  ]);
  const slice = (await played(recording, { slice: '*,*,0' })).cellsAt();
  expect([slice['2,2,0'], slice['2,2,1']]).toEqual([3, undefined]);
  expect((await played(recording, { table: 'sums' })).cellsAt()).toEqual({ 0: 6, 1: 6, 2: 6 });
});

test('374 plays the reader’s guesses on the number line, and points out a wasted one', async () => {
  const code = 'var guessNumber = (n) => [5, 8, 3].find((x) => guess(x) === 0);';
  const shown = await watched('javascript', code, 'n = 10, pick = 3', { problem: 'guess' });
  const { rounds } = shown.run.frameAt(shown.run.last, {}).scenes.line();
  expect(rounds.map(({ left, right, asked }) => [left, right, asked.mid])).toEqual([
    [1, 10, 5],
    [1, 8, 8],
    [1, 4, 3],
  ]);
  expect(shown.sentenceAt(stopsOf(shown, 'guess')[1])).toContain('already ruled out');
  expect([shown.views, shown.analysis.verdict]).toEqual([['line'], 'right']);
});

test('a few variables are drawn with a row for each pass, in either language of the page', async () => {
  const code =
    'def f(nums):\n    skip = take = 0\n    for x in nums:\n        skip, take = max(skip, take), skip + x\n    return max(skip, take)';
  const { run, cellsAt, sentenceAt, recording } = await watched('python', code, '[2,7,9,3]');
  expect([cellsAt(), [0, 1, 4].map(run.shape.labels.row)]).toEqual([
    { skip: 11, take: 10 },
    ['start', 'x = 2', 'x = 3'],
  ]);
  expect(sentenceAt(run.last, { traced: true })).toContain('It took in nums[0] = 2; nums[2] = 9.');
  expect((await played(recording, { lang: 'zh' })).sentenceAt(2)).toBe('第 3 行令 x = 2。');
});

test('a row that a comprehension makes is written cell by cell, from the row before', async () => {
  const code =
    'def f(n):\n    dp = [1, 2, 3]\n    for _ in range(n):\n        dp = [dp[i] + dp[i - 1] for i in range(3)]\n    return dp[2]';
  const { why, run, cellsAt } = await watched('python', code, '2');
  expect([why('2').formula, run.shape.rows, cellsAt()]).toEqual([
    'dp[2] = dp[2] + dp[1] = 5 + 3 = 8',
    [0, 2],
    { 0: 9, 1: 7, 2: 8 },
  ]);
});

test.each([
  ['python', 'def f(t):\n    t[1][2] = t[0][0]'],
  ['javascript', 'function f(t) { t[1][2] = t[0][0]; }'],
])('in %s, a cell that is never touched shows what it holds', async (language, code) => {
  const untouched = async (input) => (await watched(language, code, input)).cellsAt()['1,0'];
  expect([await untouched('[[7,7,7],[7,7,7]]'), await untouched('[[7,7,7],[5,7,7]]')]).toEqual([7, 5]);
});

test('a table of ranges is drawn as a triangle', async () => {
  const code =
    'def f(n):\n    t = [[0] * n for _ in range(n)]\n    for i, j in combinations(range(n), 2):\n        t[i][j] = t[j][j] + 1';
  const { has } = (await watched('python', code, '5')).run.frameAt(0, {}).scenes.table().shape;
  expect([has(0, 0), has(4, 3), has(4, 2)]).toEqual([true, true, false]);
});

test.each([
  ['dp[r][c] = dp[r - 1][c] + 1', 'r\\c'],
  ['above = dp[r - 1][c]; dp[r][c] = above + 1', 'r\\c'],
  ['if dp[r - 1][c] == dp[r][c - 1] or r: dp[r][c] += 1', 'r\\c'],
  ['dp[r][c - 1] = dp[r - 1][c] + 1', 'r'],
])('the table’s corner names the indices written by `%s`', async (line, corner) => {
  const code = `def f(n):
    dp = [[0] * n for _ in range(n)]
    for r, c in product(range(1, n), range(1, n)):
        ${line}
    return dp[-1][-1]`;
  const { run } = await watched('python', code, '4');
  expect(cornerOf(run.frameAt(0, {}).scenes.table().shape)).toBe(corner);
});

test('a cell keeps its whole value, and a control character is drawn as a mark', async () => {
  const { cellsAt } = await watched(
    'python',
    'def f(n):\n    dp = [0] * 3\n    for i, x in enumerate([0.9995, 1.5e9, "\\x01"]): dp[i] = x',
    '0',
  );
  expect(Object.values(cellsAt()).map(String).join()).toMatch(/^0\.9995,1500000000,[^\p{C}]+$/u);
});

test('a list that takes over the table’s name is the table at the end, though nothing reads it', async () => {
  const code =
    'def f(n):\n    dp = [9] * n\n    for i in range(1, n): dp[i] = dp[i - 1] - 2\n    dp = sorted(dp)\n    return dp';
  expect((await watched('python', code, '3')).cellsAt()).toEqual({ 0: 5, 1: 7, 2: 9 });
});

// The examples, as the release with links of version 1 recorded and drew them.
test.each([
  ['coins in python', '6', '= 2', '6 3 0'],
  ['knapsack in javascript', '8', 'max(80, 30 + 60) = 90', '8 3 0'],
  ['paths in javascript', '2,4', 'dp[1][4] + dp[2][3] = 2 + 1 = 3', '2,4 1,4 0,4 1,3 2,3'],
  ['lcs in cpp', '5,5', 'dp[4][4] + 1 = 2 + 1 = 3', '5,7 5,6 5,5 4,4 4,3 3,2 2,1 1,1 0,1'],
])(
  'a link of version 1 to %s is drawn as it was, explained and traced',
  async (name, cell, formula, path) => {
    const { fragment, answer, cells } = RELEASED[name];
    const { recording } = readFragment(fragment);
    const { run, cellsAt, why, sentenceAt, analysis } = await played(recording);
    expect([recording.version, run.answer]).toEqual([1, answer]);
    expect(cellsAt()).toMatchObject(
      Object.fromEntries(Object.entries(cells).map(([at, text]) => [at, Number(text)])),
    );
    expect(analysis.findings.map(({ kind }) => kind)).toEqual(name.startsWith('paths') ? ['early-read'] : []);
    for (const step of someSteps(run)) expect(sentenceAt(step)).not.toMatch(/undefined|NaN/);
    expect(why(cell).formula).toContain(formula);
    expect(run.frameAt(run.last, { traced: true }).path.join(' ')).toBe(path);
  },
);

test('a cell whose index counts on is explained, and a call that is not known lists its reads', async () => {
  const rising = `function f(a) {
  const dp = [1];
  for (let i = 0, next = 0, end = 0; i < a.length; i++) dp[++end] = dp[next++] * a[i];
  return dp[a.length]; }`;
  expect((await watched('javascript', rising, '[2,3,5]')).why('3').formula).toBe(
    'dp[3] = dp[2] × a[2] = 6 × 5 = 30',
  );
  const keyed =
    'def f(n):\n    dp = [1, -3] + [0] * n\n    for i in range(2, n + 2): dp[i] = max(dp[i - 1], dp[i - 2], key=abs)\n    return dp[-1]';
  const { sentence, formula } = (await watched('python', keyed, '2')).why('2');
  expect([sentence, formula]).toEqual([
    expect.stringContaining('−3, after reading dp[1], dp[0].'),
    undefined,
  ]);
});

test('a stand-in for infinity reads as ∞ among the candidates too, unless a sum overflows', async () => {
  const code = (big, sum) => `function f(coins, n) {
  const dp = Array(n + 1).fill(${big});
  dp[0] = 0;
  for (let i = 1; i <= n; i++) for (const c of coins) if (c <= i) dp[i] = Math.min(dp[i], ${sum});
  return dp[n]; }`;
  const { why } = await watched('javascript', code('0x3f3f3f3f', 'dp[i - c] + 1'), '[2,3], 4');
  expect([why('4').formula, why('3').formula]).toEqual([
    'dp[4] = dp[2] + 1 = 1 + 1 = 2',
    'dp[3] = dp[0] + 1 = 0 + 1 = 1',
  ]);
  const { layout } = await loadView('bars');
  const bars = toMarkup(layout(why('4').scenes.bars(), { width: 400, height: 300 }).marks);
  expect([bars.includes('∞'), bars.includes('1061')]).toEqual([true, false]);
  const wrapped = await watched('javascript', code(2 ** 31 - 1, 'dp[i - c] + 1 - 2 ** 32'), '[2], 3');
  expect(wrapped.why('3').formula).toContain('2147483647 + 1');
});

test('each read has its place in the source, also through a variable', async () => {
  const code = `def f(n):
    dp = [1] * n
    for i in range(2, n):
        far = dp[i-2]
        dp[i] = dp[i - 1] + far  # dp[i - 1]
    return dp[-1]`;
  const { places } = (await watched('python', code, '4')).why('3');
  expect(places.map(({ from, to }) => code.slice(from - 2, to))).toEqual(['= dp[i - 1]', '= dp[i-2]']);
});
