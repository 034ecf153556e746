import { expect, test } from 'vitest';
import { exercises } from '@/problems/lesson-exercises.mjs';
import { LANGUAGE_IDS } from '.';
import { listing } from '@/judge/in-thread.mjs';
import { refusalOf } from './submission';
import { rivalSolutions, problemOf } from './recognise';

const refusal = (code, language, problem = 'burst-balloons') =>
  refusalOf({ problem, exercise: exercises[problem], language, code });

test.each(
  Object.entries({
    Go: 'func maxCoins(nums []int) int {\n}',
    Swift: 'class Solution {\n  func maxCoins(_ nums: [Int]) -> Int {\n  }\n}',
    Rust: 'impl Solution {\n  pub fn max_coins(nums: Vec<i32>) -> i32 {\n  }\n}',
    Kotlin: 'class Solution {\n  fun maxCoins(nums: IntArray): Int {\n  }\n}',
    Scala: 'object Solution {\n  def maxCoins(nums: Array[Int]): Int = {\n  }\n}',
    PHP: 'class Solution {\n  function maxCoins($nums) {\n  }\n}',
    Ruby: 'def max_coins(nums)\nend',
    Elixir: 'defmodule Solution do\n  def max_coins(nums) do\n  end\nend',
    Racket: '(define/contract (max-coins nums)\n)',
    Erlang: 'max_coins(Nums) ->\n  0.',
    Dart: 'class Solution {\n  int maxCoins(List<int> nums) {\n  }\n}',
    C: 'int maxCoins(int* nums, int numsSize) {\n}',
    'C#': 'public class Solution {\n  public int MaxCoins(int[] nums) {\n  }\n}',
  }),
)('%s is named, in every tab', (detail, code) => {
  for (const language of LANGUAGE_IDS) expect(refusal(code, language)).toEqual({ kind: 'language', detail });
});

test('another language in a comment is no reason to refuse', () => {
  const code = '"""\nfunc maxCoins(nums []int) int {}\n"""\ndef maxCoins(nums):\n  return 0';
  expect(refusal(code, 'python')).toBeUndefined();
});

test.each(LANGUAGE_IDS.filter((id) => id !== 'javascript' && id !== 'recurrence'))(
  'a %s listing that takes prices is told so',
  (language) => {
    for (const name of ['diagonal-prices', 'memo-prices']) {
      expect(refusal(listing('guess-cost', name, language), language, 'guess-cost')).toMatchObject({
        kind: 'parameters',
        detail: expect.stringContaining('prices'),
      });
    }
  },
);

test.each([
  ['two versions', 'const maxCoins = (a) => 1;\n\nconst maxCoins = (b) => 2;', [1, 3]],
  ['one commented out', '/*\nvar maxCoins = (a) => 1;\n*/\n// var maxCoins\nvar maxCoins = (b) => 2;', []],
  ['an inner helper', 'function maxCoins(a) {\n  function maxCoins(b) {}\n}', []],
])('the solutions in a file with %s', (_, code, lines) => {
  expect(rivalSolutions(code, 'javascript', exercises['burst-balloons'].signature)).toEqual(lines);
});

test.each([
  ['python', 'def maxProfit(self, prices: List[int], memo=None) -> int:', true],
  ['python', 'def maxProfit(self, k: int, prices: List[int]) -> int:', false],
  ['javascript', 'const maxProfit = prices => 0', true],
  ['javascript', 'var maxProfit = function (prices, fee) {', false],
  ['cpp', 'int maxProfit(vector<int>& prices) {', true],
  ['java', 'public int maxProfit(int k, int[] prices) {', false],
])('in %s, whether %s is 309’s function: %s', (language, code, isIts) => {
  expect(!!problemOf(code, language, [{ functionNames: ['maxProfit'], parameters: 1 }])).toBe(isIts);
});
