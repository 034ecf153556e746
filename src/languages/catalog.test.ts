// The catalog's kinds of input and answer, in every programming language.
import { describe, expect, test } from 'vitest';
import { judgeIn, starter } from '@/judge/in-thread.mjs';
import { runtimes } from '@/practice/watch/in-thread.mjs';
import { catalogIds } from '@/problems/entry/catalog';
import { loadExercise } from '@/problems/exercises';
import * as cpp from './cpp/in-node.mjs';
import { LANGUAGES } from './index';
import * as java from './java/in-node.mjs';

const JUDGES = {
  ...Object.fromEntries(Object.entries(runtimes).map(([id, runtime]) => [id, judgeIn(runtime, id)])),
  cpp: cpp.judged,
  java: java.judged,
};

test.each(Object.keys(runtimes))('every starter in %s runs, and gives a wrong answer', async (language) => {
  for (const problem of catalogIds) {
    const { verdict } = await JUDGES[language](await starter(problem, language, 'zh'), { problem });
    expect(verdict, problem).toBe('wrong');
  }
});

const KNAPSACK = {
  python: `T, M = map(int, input().split())
dp = [0] * (T + 1)
for _ in range(M):
    time, value = map(int, input().split())
    for t in range(T, time - 1, -1): dp[t] = max(dp[t], dp[t - time] + value)
print(dp[T], end=' \\r\\n\\n')`,
  javascript: `const [T, M, ...rest] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
const dp = Array(T + 1).fill(0);
for (let i = 0; i < M; i++)
  for (let t = T; t >= rest[2 * i]; t--) dp[t] = Math.max(dp[t], dp[t - rest[2 * i]] + rest[2 * i + 1]);
console.log(dp[T]);`,
  // Its globals must start from 0 on each input.
  cpp: `#include <bits/stdc++.h>
int T, M, cost, value, dp[1005];
int main() {
  std::cin >> T >> M;
  while (M-- && std::cin >> cost >> value)
    for (int t = T; t >= cost; t--) dp[t] = std::max(dp[t], dp[t - cost] + value);
  printf("%d", dp[T]);
}`,
  java: `import java.util.*;
public class Main {
  static Scanner in = new Scanner(System.in);
  static java.io.PrintWriter out = new java.io.PrintWriter(System.out);
  static int[] dp = new int[1005];
  public static void main(String[] args) {
    int T = in.nextInt();
    for (int M = in.nextInt(); M > 0; M--)
      for (int time = in.nextInt(), value = in.nextInt(), t = T; t >= time; t--)
        dp[t] = Math.max(dp[t], dp[t - time] + value);
    out.println(dp[T]);
    out.close();
  }
}`,
};

test.each(Object.entries(KNAPSACK))('a whole program in %s passes', async (language, code) => {
  const { failure, passed } = await JUDGES[language](code, { problem: 'p1048' });
  expect([failure, passed.length]).toEqual([undefined, (await loadExercise('p1048')).cases().length]);
});

test('a whole program that uses an item twice is shrunk to one item', async () => {
  const code = KNAPSACK.python.replace('T, time - 1, -1', 'time, T + 1');
  const { failure } = await JUDGES.python(code, { problem: 'p1048' });
  expect(failure).toMatchObject({ input: { T: 2, times: [1], values: [1] }, expected: 1, actual: 2 });
});

describe.each([
  ['cpp', cpp, (code, at) => `namespace part${at} {\n${code}}`, 'words[1] + to_string(grid[1][0])'],
  [
    'java',
    java,
    (code, at) =>
      `class Part${at} {\n${code.replace(/^import .*/gm, '').replace(/^(public )?class /gm, 'static class ')}}`,
    'words.get(1) + grid[1][0]',
  ],
])('%s', (language, { outcomes }, enclosed, value) => {
  test('every function’s starter compiles, and a grid and words go in and a text comes out', async () => {
    const signature = { name: 'run', parameters: { grid: 'int[][]', words: 'string[]' }, returns: 'string' };
    const functions = catalogIds.filter((id) => !/^p\d/.test(id));
    const starters = await Promise.all(functions.map((id) => starter(id, language, 'zh')));
    const own = LANGUAGES[language].starter(signature, []).replace('return "";', `return ${value};`);
    const tests = [{ input: { grid: [[1], [7]], words: ['a', 'b'] }, expected: '', seconds: 60 }];
    const code = [...starters.map(enclosed), own].join('\n');
    expect(await outcomes(code, signature, tests)).toMatchObject([{ actual: 'b7' }]);
  });
});
