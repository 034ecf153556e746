import { describe, expect, test } from 'vitest';
import { exercises } from '@/problems/lesson-exercises.mjs';
import { judgeIn, listing, solutions, starter } from '@/judge/in-thread.mjs';
import { causeOf } from '../recognise';
import { Runtime } from '../runtime';
import { startPython } from './in-node.mjs';
import { pythonInterpreter } from './interpreter';

const pyodide = await startPython();
const runtime = new Runtime((meter) => pythonInterpreter(pyodide, meter));
const run = judgeIn(runtime, 'python');

const method = (...lines) =>
  [
    'class Solution:',
    '    def getMoneyAmount(self, n: int) -> int:',
    ...lines.map((line) => `        ${line}`),
  ].join('\n');
const recursion = (decorator) =>
  method(
    decorator,
    'def f(i, j):',
    '    if i >= j: return 0',
    '    return min((k + max(f(i, k - 1), f(k + 1, j)) for k in range(i, j + 1)), default=inf)',
    'return f(1, n)',
  );

describe('solutions as people write them', () => {
  test('a bare @cache passes every input up to n = 200', async () => {
    const { verdict, passed } = await run(recursion('@cache'));
    expect([verdict, passed.at(-1).input]).toEqual(['pass', { n: 200 }]);
  });

  test.each(
    Object.entries({
      lru_cache: recursion('@lru_cache(None)'),
      'a module name with no import': recursion('@functools.lru_cache(maxsize=None)'),
      'keywords and cache_clear': `${recursion('@lru_cache(maxsize=40_000)').replace('return f(1, n)', 'best = f(i=1, j=n)')}\n        f.cache_clear()\n        return best + f.cache_info().currsize`,
      'its own imports': `from functools import cache\nimport sys\nsys.setrecursionlimit(10**6)\n${recursion('@cache')}`,
      'fences and prose': `Here is my code:\n\`\`\`python3 []\n${recursion('@cache')}\n\`\`\`\nHope it helps!`,
      'no-break spaces and CRLF': `\ufeff${recursion('@cache').replaceAll(' ', '\u00a0').replaceAll('\n', '\r\n')}`,
      'an indent on every line': recursion('@cache').replace(/^/gm, '   '),
      'the credit that a site adds on copying': `${recursion('@cache')}\n\n作者：小明\n链接：https://example.invalid/a\n来源：某站\n著作权归作者所有。`,
      'a credit in English': `${recursion('@cache')}\n\nAuthor: A. N. Other\nLink: https://example.invalid/a`,
      'its own tests, in a package that is not here': `import pytest\nfrom .helpers import *\n${recursion('@cache')}\n@pytest.mark.parametrize('n', [1])\ndef test_it(n): pass`,
      tabs: recursion('@cache').replaceAll('    ', '\t'),
      'a method without its class': recursion('@cache').replace('class Solution:\n', ''),
      'classes of other names': `${method('return -1').replace('Solution', 'Slow')}\n${recursion('@cache').replace('Solution', 'Fast')}`,
      'a plain function': recursion('@cache').replace('class Solution:\n', '').replace('self, ', ''),
      'a main block': `${recursion('@cache')}\nif __name__ == "__main__":\n    print(input())`,
      '@cache on a method, and state from __init__': `
class Solution(object):
    def __init__(self):
        self.calls: List[int] = []
    @cache
    def minCost(self, i: int, j: int) -> Optional[int]:
        best = sys.maxsize if i < j else 0
        for k in xrange(i, j):
            best = min(best, k + max(self.minCost(i, k - 1), self.minCost(k + 1, j)))
        return best
    def getMoneyAmount(self, n):
        self.calls.append(n)
        assert len(self.calls) == 1 and pow(2, 3, 5) == 3
        return self.minCost(1, n)`,
      'collections, math and a float result': method(
        'dp, window = defaultdict(float), collections.deque(Counter("a"))',
        'for i, j in product(range(n, 0, -1), range(1, n + 1)):',
        '    if i < j:',
        '        dp[i, j] = reduce(min, (k + max(dp[i, k - 1], dp[k + 1, j]) for k in range(i, j)), math.inf)',
        'return dp[1, n]',
      ),
    }),
  )('%s', async (_, code) => {
    expect(await run(code, { first: 22 })).toMatchObject({ verdict: 'pass', passed: { length: 22 } });
  });

  test.each([
    'bisect_left(range(n + 1), 0, key=lambda x: -guess(x))',
    'bisect.bisect(range(1, n + 1), 0, key=lambda x: -guess(x))',
  ])('%s works on ranges longer than 32 bits', async (search) => {
    const code = `class Solution:\n  def guessNumber(self, n):\n    return ${search}`;
    expect((await run(code, { problem: 'guess' })).verdict).toBe('pass');
  });
});

test('the judge’s guess() takes the place of the file’s own, with a note', async () => {
  const search = 'def guessNumber(n):\n  return bisect_left(range(n + 1), 0, key=lambda x: -guess(x))';
  const code = `def guess(x): return 6 - x\n${search}\nassert guessNumber(10) == 6`;
  expect(await run(code, { problem: 'guess' })).toMatchObject({ verdict: 'pass', notes: ['own-api'] });
  expect(await run(search, { problem: 'guess' })).toMatchObject({ verdict: 'pass', notes: [] });
});

test('1 and 0 count as true and false, and 2 does not', async () => {
  const right = listing('predict-winner', 'diagonal', 'python');
  const times = (factor) =>
    run(right.replace(/return (.* >= 0)/, `return ${factor} * ($1)`), { problem: 'predict-winner' });
  expect([(await times(1)).verdict, (await times(2)).verdict]).toEqual(['pass', 'error']);
});

const old = (...lines) => method(...lines).replace('Solution', 'Solution(object)');

test.each([
  ['hash-comments', `// from my notes\n${method('return 0')}`],
  ['python2-print', method('print n')],
  ['python2-maxint', method('return sys.maxint')],
  ['python2-name', method('return {}.has_key(n)')],
  ['python2-range', method('return [0] + range(n)')],
  ['python2-division', old('return n / 2')],
  ['python2-division', old('return [0][n / 2]')],
  ['fraction', method('return [0][n / 2]')],
  [undefined, old('return int(n / 2)  # or n / 3')],
  [undefined, method('return n / 2')],
  ['full-width', method('return max(1，2)')],
  ['indentation', method('a = 1', '  return a')],
  ['colon', method('if n', '  return 0')],
  ['brackets', method('return max(1, 2')],
  ['quote', method('print("n)')],
  ['equals', method('if n = 1: return 0')],
  ['syntax', method('return n +')],
  ['index', method('return [][n]')],
  ['undefined-name', method('return best')],
])('the cause is %s in %j', async (cause, code) => {
  expect(causeOf(code, 'python', (await run(code)).failure.fault)).toBe(cause);
});

describe('the site’s own code', () => {
  // The largest inputs take seconds in Python, and the TypeScript listings are run on them all.
  test.each(solutions)('the $name listing of $problem passes', async ({ problem, name }) => {
    const first = problem === 'guess' ? undefined : 40;
    expect((await run(listing(problem, name, 'python'), { problem, first })).verdict).toBe('pass');
  });

  test.each(Object.keys(exercises))('the starter of %s gives a wrong answer', async (problem) => {
    for (const lang of ['en', 'zh']) {
      const report = await run(await starter(problem, 'python', lang), { problem });
      expect(report).toMatchObject({ verdict: 'wrong', mistakes: [] });
    }
  });
});

describe('faults', () => {
  test.each([
    ['a syntax error', method('return (n +'), { kind: 'syntax', line: 3 }],
    [
      'a syntax error inside fences',
      `\`\`\`\n${method('if n', '  pass')}\n\`\`\``,
      { kind: 'syntax', line: 4 },
    ],
    ['a missing function', 'class Solution:\n    def solve(self, n): return 0', { kind: 'missing' }],
    [
      'an exception',
      method('dp = []', 'return dp[n]'),
      { line: 4, detail: 'IndexError: list index out of range' },
    ],
    [
      'a misspelt name',
      method('best = 0', 'return bests'),
      { line: 4, detail: "NameError: name 'bests' is not defined" },
    ],
    ['an exit', method('exit()'), { kind: 'exception', line: 3 }],
    [
      'a package',
      `import numpy\n${method('return numpy.int64(0)')}`,
      { kind: 'import', line: 1, detail: 'numpy' },
    ],
    [
      'a package that a helper needs',
      `import numpy as np\n${method('return zero()')}\ndef zero(): return np.int64(0)`,
      { kind: 'import', line: 1 },
    ],
    ['no result', method('pass'), { kind: 'result', detail: 'None' }],
    ['a string', method('return "0"'), { kind: 'result', detail: "'0'" }],
    ['a boolean', method('return False'), { kind: 'result', detail: 'False' }],
    ['deep recursion', method('return self.getMoneyAmount(n)'), { kind: 'recursion', line: 3 }],
    ['a huge list', method('return [0] * 10**10'), { kind: 'memory', line: 3 }],
    ['a flood', method('while True: print(n)'), { kind: 'output', line: 3 }],
    ['a flood that is caught', method('try: print("x" * 10**7)', 'except: return 0'), { kind: 'output' }],
  ])('%s is an error', async (_, code, fault) => {
    expect(await run(code)).toMatchObject({ verdict: 'error', failure: { fault } });
  });

  test('an endless loop times out on its own line, with what it printed', async () => {
    expect(await run(method('print("start", n)', 'while True: n += 1'), { seconds: 0.2 })).toMatchObject({
      verdict: 'timeout',
      failure: { input: { n: 1 }, output: 'start 1\n', fault: { kind: 'time', line: 4 } },
    });
  });

  test('an endless loop outside the function times out too', async () => {
    expect(await run('while True: pass', { seconds: 0.2 })).toMatchObject({
      verdict: 'timeout',
      failure: { fault: { line: 1 } },
    });
  });

  test('infinity is a wrong answer', async () => {
    expect(await run(method('return inf'))).toMatchObject({
      verdict: 'wrong',
      failure: { actual: Infinity },
    });
  });
});
