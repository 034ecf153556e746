// Programs that behave here as they do on LeetCode's 64-bit machine, or fail as they would there.
import { expect, test } from 'vitest';
import { told } from '../rewriter/events.mjs';
import { judged, recorded, runtime } from './in-node.mjs';

test('a memo that was never filled fails, and is named', async () => {
  const code = `int cost(int low, int high, int known[][202]) {
  if (low >= high) return 0;
  int& best = known[low][high];
  if (best != -1) return best;
  best = INT_MAX;
  for (int x = low; x <= high; x++) best = min(best, x + max(cost(low, x - 1, known), cost(x + 1, high, known)));
  return best;
}
int getMoneyAmount(int n) { int known[202][202]; return cost(1, n, known); }`;
  expect(await judged(code)).toMatchObject({
    verdict: 'wrong',
    failure: { input: { n: 2 } },
    notes: ['unset'],
  });
});

const STATEMENTS = [
  ['int* p = new int[3](); p[3] = 1;', 'Index 3 is out of bounds for length 3'],
  ['int* p = new int[3](); p[10000] = 1;', 'Index 10000 is out of bounds for length 3'],
  ['long* p = new long[2]; return p[z - 1];', 'Index -1 is out of bounds for length 2'],
  ['int* p = (int*)malloc(3 * sizeof(int)); p[4] = 1;', 'Index 4 is out of bounds for length 3'],
  ['char* p = (char*)calloc(5, 1); return p[5];', 'Index 5 is out of bounds for length 5'],
  [
    'int** p = new int*[2]; p[0] = new int[2](); return min(z, p[0][2]);',
    'Index 2 is out of bounds for length 2',
  ],
  ['throw runtime_error("no way");', 'throw: no way'],
  ['int* p = new int[3]; return p[1] == -1 || p[1] == 0;', 0, ['unset']],
  ['int a[3]; a[1] = 4; return a[1];', 4],
  [
    'int* p = (int*)malloc(4); *p = 6; p = (int*)realloc(p, 8); p[1] = 1; z = p[0] + p[1]; free(p); return z;',
    7,
  ],
  ['return v.size() * 1000000000;', 5e9],
  ['size_t all = v.size(); return (all << 32) + sizeof all;', 5 * 2 ** 32 + 8],
  ['return (v.size() - 6) >> 40;', 2 ** 24 - 1],
  ['return string("ab").find("c") == string::npos;', 1],
  ['return min(v.size(), set<int>{1}.count(1)) + max<size_t>(v.size(), 1);', 6],
  ['if (z) throw invalid_argument("never"); return z ? throw 1 : 2;', 2],
  [
    'try { return stoi("12"); } catch (const exception& error) { puts(error.what()); } catch (...) { throw; }',
    12,
  ],
];
const code = `long run(int n) { vector<int> v(5); int z = 0;
${STATEMENTS.map(([statement], index) => `if (n == ${index}) { ${statement} }`).join('\n')}
return -1; }`;

test.each(STATEMENTS.map(([statement, result, notes = []], n) => ({ statement, result, notes, n })))(
  '$statement',
  ({ result, notes, n }) => {
    const signature = { name: 'run', parameters: { n: 'int' }, returns: 'long' };
    // Without the `catch`, which would make a throw no fault of the code.
    const program = result === 'throw: no way' ? code.replace(/try.*/, '}') : code;
    expect(runtime.load({ code: program, signature, megabytes: 512 }, 60).fault).toBeUndefined();
    expect(runtime.call({ n }, 30)).toMatchObject(
      typeof result === 'string' ? { fault: { detail: result, line: n + 2 } } : { actual: result, notes },
    );
  },
);

test('a tree is a parameter, and a small char is a number', () => {
  const code = `class Solution { public: int heaviest(TreeNode* root) {
  vector<char> on{1, 0, 0};
  on[2] = !on[1];
  return root ? root->val + max(heaviest(root->left), heaviest(root->right)) : 0; } };`;
  const recording = recorded(code, 'root = [3,2,5,null,4]');
  expect(recording.returned).toBe('9');
  expect(told(recording, 'read', 'write').slice(0, 2)).toEqual(['3 read on[1] 0', '3 write on[2] 1']);
});

test('a main with fixed data runs whole, and a namespace and each value of a scanf are recorded', () => {
  const code = `#include <cstdio>
namespace stairs { int seen[9];
int ways(int n) { return n < 2 ? 1 : seen[n] ? seen[n] : seen[n] = ways(n - 1) + ways(n - 2); } }
int main() { int a = 1, b = 2; if (!a) scanf("%d %d", &a, &b); printf("%d", stairs::ways(a + b)); }`;
  const fixed = recorded(code.replace(/if \(!a\) scanf.*?;/, ''), '');
  expect(fixed.output).toBe('3');
  expect(told(fixed, 'write')).toEqual(['3 write seen[2] 2', '3 write seen[3] 3']);
  expect(told(fixed, 'call')).toHaveLength(6);
  expect(told(recorded(code.replace('!a', 'a'), '4 0'), 'local').slice(2)).toEqual([
    '4 local a 4',
    '4 local b 0',
  ]);
});

test('a table with room for the 50 corners of 1039 passes', async () => {
  const code = `int minScoreTriangulation(vector<int>& at) {
  int least[50][50] = {}, count = at.size();
  for (int last = 2; last < count; last++) for (int first = last - 2; first >= 0; first--) {
    int& here = least[first][last] = INT_MAX;
    for (int tip = first + 1; tip < last; tip++)
      here = min(here, least[first][tip] + least[tip][last] + at[first] * at[tip] * at[last]);
  }
  return least[0][count - 1]; }`;
  const { verdict, passed } = await judged(code, { problem: 'minimum-score-triangulation-of-polygon' });
  expect([verdict, Object.values(passed.at(-1).input)[0].length]).toEqual(['pass', 50]);
});
