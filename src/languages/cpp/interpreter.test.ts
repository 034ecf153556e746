import { describe, expect, test } from 'vitest';
import { Recorder } from '@/recording/recorder';
import { told } from '../rewriter/events.mjs';
import { judged, recorded, runtime } from './in-node.mjs';
import { widened } from './widths';

const signature = { name: 'run', parameters: { n: 'int' }, returns: 'long' };

describe('a fault is named at its line', () => {
  const CRASHES = [
    ['return v[3];', { cause: 'index' }],
    ['return a[z + 3];', { cause: 'index', detail: 'Index 3 is out of bounds for int[3]' }],
    ['return v.at(7);', { cause: 'index' }],
    ['return p->value;', { cause: 'null' }],
    ['return INT_MAX + (z + 1);', { cause: 'overflow', detail: '2147483647 + 1 (int)' }],
    ['return n / z;', { cause: 'division' }],
    ['return 1 << (z + 40);', { cause: 'shift' }],
    ['return vector<int>(z - 1).size();', { cause: 'size' }],
    ['return *(int*)0x7ffffff0;', { cause: 'pointer' }],
    ['return [&]() -> int { if (z) return 1; }();', { cause: 'no-return' }],
    ['return stack<int>().top();', { kind: 'exception', detail: expect.stringContaining('empty') }],
    ['assert(z);', { kind: 'exception', detail: 'Assertion failed: z' }],
    ['exit(3);', { kind: 'exception', detail: 'exit(3)' }],
    ['while (true) {}', { kind: 'time' }],
    ['while (true) puts("x");', { kind: 'output' }],
    ['return [](this auto&& deep, int i) -> int { return 1 + deep(i + 1); }(0);', { kind: 'recursion' }],
    ['return [&] { int big[z + 3000000]; big[0] = 1; return v.size(); }();', { cause: 'stack' }],
    ['return vector<int>(200000000).size();', { kind: 'memory' }],
  ];
  const code = `struct Node { int value; };
long run(int n) { vector<int> v(3); int a[3] = {}, z = 0; Node* p = nullptr;
${CRASHES.map(([statement], index) => `if (n == ${index}) ${statement}`).join('\n')}
long wide = 1L << 40; printf("%ld %d", wide, int(sizeof wide)); return wide + (LONG_MAX >> 62); }`;
  const call = (n, seconds = 30) => {
    expect(runtime.load({ code, signature, megabytes: 512 }, 60).fault).toBeUndefined();
    return runtime.call({ n }, seconds);
  };

  test.each(CRASHES.map((crash, index) => [...crash, index]))('%s', (_, fault, index) => {
    expect(call(index, fault.kind === 'time' ? 0.1 : 30).fault).toMatchObject({ ...fault, line: index + 3 });
  });

  test('a long has 64 bits, and the program can be called again after a fault', () => {
    call(0);
    expect(runtime.call({ n: -1 }, 30)).toMatchObject({ actual: 2 ** 40 + 1, output: `${2 ** 40} 8` });
  });
});

test.each([
  [
    'long a; long long b; long double c; unsigned long int d;',
    'long long a; long long b; long double c; unsigned long int long d;',
  ],
  ['1L + 2ul + 3LL + 1.5L + 0xFl', '1LL + 2ull + 3LL + 1.5L + 0xFll'],
  ['printf("%ld %lld %lf", a); // long\nputs("long");', 'printf("%lld %lld %lf", a); // long\nputs("long");'],
  ['long(x) + long{y} + (long)(z)', 'long_64(x) + long_64{y} + (long long)(z)'],
  ['longest + stol(s) + labs(x)', 'longest + stoll(s) + llabs(x)'],
])('long is widened in %s', (code, expected) => {
  expect(widened(code)).toBe(expected);
});

test('a compile error has the line, in tests and in a recording', async () => {
  const code = 'class Solution {\npublic:\n  int getMoneyAmount(int n) {\n    return dp[n];\n  }\n};';
  const fault = { kind: 'compile', line: 4, detail: "use of undeclared identifier 'dp'" };
  expect(await judged(code)).toMatchObject({ verdict: 'error', failure: { fault } });
  expect(recorded(code, '3').fault).toMatchObject(fault);
});

test('374 from a file with its own guess, a main and an earlier attempt overflows at its midpoint', async () => {
  const code = `#include <bits/stdc++.h>
int guess(int num);
int guess(int num) { return 0; }
class Solution { public: int guessNumber(int n) { return 0; } };
class Solution { public: int guessNumber(int n) {
  for (int low = 1, high = n;;) {
    int mid = (low + high) / 2, reply = guess(mid);
    if (reply == 0) return mid;
    if (reply < 0) high = mid - 1; else low = mid + 1;
  } } };
int main() { size_t answer = Solution().guessNumber(10); }`;
  const { failure, notes } = await judged(code, { problem: 'guess' });
  expect(failure.fault).toMatchObject({ cause: 'overflow', line: 7 });
  expect(failure.input.n).toBeGreaterThan(2 ** 30);
  expect(notes).toEqual(['own-api']);
});

describe('a recording follows', () => {
  const code = `int global[4][4];
template <class T> void lower(T& a, T b) { if (b < a) a = b; }
class Solution {
  int member[4][4] = {};
public:
  string run(int style, vector<vector<int>>& grid, string s, char c, double x) {
    int n = 4; vector<vector<int>> dp(n, vector<int>(n));
    if (style == 0) { int a[n][n]; memset(a, 0, sizeof a); a[1][2] = a[0][1] + 5; }
    if (style == 1) global[1][2] = member[0][1] + 5;
    if (style == 2) { int* p = new int[3](); p[1] += 5; }
    if (style == 3) { int& r = dp[1][2]; r = r + 5; }
    if (style == 4) lower(dp[1][2], -5);
    if (style == 5) { auto& row = dp[1]; row[2]++; }
    if (style == 6) { map<pair<int, int>, long> m; if (!m.count({1, 2})) m[{1, 2}] = 1L << 60; }
    if (style == 7) { unordered_map<string, int> m; m.emplace(s, 5); m.find(s); }
    if (style == 8) { vector<bool> b(2); b[1] = !b[0]; }
    if (style == 9) { function<int(int)> f = [&](int i) { return i ? f(i - 1) + 5 : 0; }; f(1); }
    if (style == 10) { auto f = [&](this auto&& f, int i) -> int { return i ? f(i - 1) + 5 : 0; }; f(1); }
    if (style == 11) dp[1][n] = 5;
    if (style == 12) while (true) n ^= 1;
    return s + c + to_string(grid.back().size() + int(x * 2));
  }
};`;
  const run = (style, options) => recorded(code, `${style}, [[1],[2,3]], "猜\\"", "c", 1.5`, options);

  test.each([
    ['a local array', 0, ['8 read a[0,1] 0', '8 write a[1,2] 5']],
    ['global and member arrays', 1, ['9 read member[0,1] 0', '9 write global[1,2] 5']],
    ['a pointer', 2, ['10 read p[1] 0', '10 write p[1] 5']],
    ['a reference to a cell', 3, ['11 read dp[1,2] 0', '11 write dp[1,2] 5']],
    ['a cell that is lent', 4, ['12 read dp[1,2] 0', '12 write dp[1,2] -5']],
    ['a row in a variable', 5, ['13 read row[1,2] 0', '13 write row[1,2] 1']],
    ['a map of pairs', 6, ['14 probe m[(1, 2)] 0', '14 write m[(1, 2)] 1152921504606846976']],
    ['a map of strings', 7, ['15 write m["猜\\""] 5', '15 probe m["猜\\""] 1', '15 read m["猜\\""] 5']],
    ['bits', 8, ['16 read b[0] false', '16 write b[1] true']],
  ])('%s', (_, style, events) => {
    const recording = run(style);
    expect(told(recording, 'read', 'write', 'probe')).toEqual(events);
    expect(recording.returned).toBe('"猜\\"c5"');
  });

  test.each([9, 10])('a recursive lambda, in style %d', (style) => {
    const line = style + 8;
    expect(told(run(style), 'return').slice(0, 2)).toEqual([`${line} return f 0`, `${line} return f 5`]);
  });

  test('a crash, up to the index', () => {
    const recording = run(11);
    expect(told(recording, 'outside')).toEqual(['19 outside dp[1,4] 4']);
    expect(recording.fault).toMatchObject({ cause: 'index', line: 19 });
  });

  test('an endless loop, up to the limit', () => {
    expect(run(12, { recorder: new Recorder(30_000) }).fault).toMatchObject({ kind: 'steps', line: 20 });
  });

  test('no argument that does not fit its parameter', () => {
    expect(recorded(code, '3000000000, [], "", "c", 1').fault).toMatchObject({
      cause: 'argument',
      detail: '3000000000',
    });
  });
});

test('a contest program reads its input, through its macros and what only GCC allows', () => {
  const code = `#include <bits/stdc++.h>
#define int long long
#define rep(i, a, b) for (register int i = a; i <= b; i++)
using namespace std;
int n, y1, stack[9];
main() {
  freopen("in.txt", "r", stdin);
  scanf("%lld", &n); int f[n + 1] = {0};
  rep(i, 1, n) cin >> stack[i];
  rep(i, 1, n) {
    f[i] = f[i - 1] + stack[i];
  }
  cout << long(f[n]) + y1 << endl;
  system("pause");
}`;
  const recording = recorded(code, '2\r\n3000000000 4');
  expect(recording).toMatchObject({ output: '3000000004\n', returned: undefined, fault: undefined });
  expect(told(recording, 'write')).toEqual([
    '9 write stack[1] 3000000000',
    '9 write stack[2] 4',
    '11 write f[1] 3000000000',
    '11 write f[2] 3000000004',
  ]);
});
