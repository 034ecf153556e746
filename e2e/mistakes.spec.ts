import { EVERY_SUBSET, KNAPSACK } from '../src/practice/compare/knapsack.mjs';
import { editorOf, fieldOf, press, PYTHON_WAIT, submit, write } from './support/practice';
import { expect, expectAccessible, test } from './support/test';

const USED_ONCE = `var change = function (amount, coins) {
  const dp = new Array(amount + 1).fill(0);
  dp[0] = 1;
  for (const coin of coins)
    for (let j = amount; j >= coin; j--)
      dp[j] += dp[j - coin];
  return dp[amount];
};`;
const LARGEST_FIRST = `function coinChange(coins: number[], amount: number): number {
  let count = 0;
  for (const coin of coins.sort((a, b) => b - a)) {
    count += Math.floor(amount / coin);
    amount %= coin;
  }
  return amount === 0 ? count : -1;
}`;

const codeIn = async (editor) => (await editor.locator('.cm-line').allTextContents()).join('\n');

async function compareWith(page, language, code) {
  await page.getByRole('combobox', { name: 'The second program is written in' }).selectOption(language);
  await fieldOf(page, 'Compare with').press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

test('the hints come one at a time by keyboard, outlast a reload, and one Undo takes the change back', async ({
  page,
}) => {
  await page.goto('/en/practice/?problem=coin-change-ii&code=javascript');
  const pasted = USED_ONCE.replace(/^/gm, '    ');
  await submit(page, pasted, 'wrong');
  await page.getByRole('button', { name: 'Find my mistake' }).press('Enter');
  const fix = page.locator('[data-fix=found]');
  await expect(fix).toHaveAttribute('data-line', '5', PYTHON_WAIT);
  await expect(fix).toContainText(/passes the tests: all \d{3} inputs/);
  await expect(fix).not.toContainText(/loop|correct/);
  await expect(page.locator('.faulty-line')).toContainText('j--');

  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(fix).toContainText(
    /A loop runs the wrong way.*line 6 sets dp\[2\] to 0\. With the change, that is 1/,
  );
  await expect(page.locator('.running-line')).toContainText('dp[j] +=');
  await expect(fix).not.toContainText('j++');
  await page.reload();
  await page.getByRole('button', { name: 'Next hint' }).dblclick();
  await expect(fix.locator('.added')).toContainText('for (let j = coin; j <= amount; j++)');
  expect(await codeIn(editorOf(page))).toBe(pasted);
  await expectAccessible(page);

  const mended = pasted.replace('j = amount; j >= coin; j--', 'j = coin; j <= amount; j++');
  await press(page, 'Apply');
  expect(await codeIn(editorOf(page))).toBe(mended);
  await press(page, 'Undo');
  expect(await codeIn(editorOf(page))).toBe(pasted);
  await press(page, 'Apply');
  await editorOf(page).press('ControlOrMeta+z');
  expect(await codeIn(editorOf(page))).toBe(pasted);
  await press(page, 'Apply');
  await submit(page, undefined, 'pass');
  await expect(page.locator('[data-fix]')).toHaveCount(0);
  await press(page, 'Undo');
  expect(await codeIn(editorOf(page))).toBe(pasted);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test('a greedy idea gets a counterexample and no patch, in Chinese too', async ({ page }) => {
    await page.goto('/zh/practice/?problem=coin-change&code=typescript');
    await write(page, LARGEST_FIRST);
    await page.getByRole('button', { name: '运行测试' }).tap();
    await page.getByRole('button', { name: '找出我的错误' }).tap();
    const none = page.locator('[data-fix=none]');
    await expect(none).toContainText(/到 amount = 4 时.*最优方案得到 2。沿途的选择.*贪心的反例/, PYTHON_WAIT);
    await expect(none.getByRole('row')).toHaveText(['amount01234', '正确答案0-1112', '你的答案0-111-1']);
    await expect(none.getByRole('table')).toBeInViewport();
    await expect(none.getByRole('button')).toHaveCount(0);
  });
});

test('a greedy idea for a lesson’s problem is shown the moves of a best plan', async ({ page }) => {
  await page.goto('/en/practice/?problem=merge-stones&code=javascript');
  const inTurn =
    'var mergePiles = ([sum, ...rest]) => rest.map((x) => (sum += x)).reduce((a, b) => a + b, 0);';
  await submit(page, inTurn, 'wrong');
  await press(page, 'Find my mistake');
  const none = page.locator('[data-fix=none]');
  await expect(none.getByRole('listitem')).toHaveText([/^Merge the piles/, /1 in all/], PYTHON_WAIT);
  await expect(none).toContainText('at item 3 (0)');
});

test('a recurrence is mended too, and a search can be stopped', async ({ page, context }) => {
  await page.goto('/en/practice/?problem=house-robber&code=recurrence');
  const rules = ['dp[i] = 0 if i >= len(nums)', 'dp[i] = min(dp[i+1], nums[i] + dp[i+2])', 'answer = dp[0]'];
  await submit(page, rules.join('\n'), 'wrong');
  await expect(page.getByRole('button', { name: 'Find my mistake' })).toBeVisible();
  // The search waits for its own code, so that it is still running when Stop is pressed.
  const { promise: stopped, resolve } = Promise.withResolvers();
  await context.route(/\.js$/, (route) => stopped.then(() => route.fallback()));
  await press(page, 'Find my mistake');
  await press(page, 'Stop');
  resolve();
  await expect(page.locator('[data-verdict=wrong]')).toBeVisible();
  await press(page, 'Find my mistake');
  await expect(page.locator('[data-fix=found]')).toHaveAttribute('data-line', '2', PYTHON_WAIT);
  await press(page, 'Next hint');
  await expect(page.locator('[data-fix]')).toContainText('dp[0] is 0. With the change, it is 1');
  await press(page, 'Next hint');
  await press(page, 'Apply');
  await expect(editorOf(page)).toContainText('dp[i] = max(dp[i+1], nums[i] + dp[i+2])');
});

test('a second program finds a difference in Python, and then judges a fix', async ({ page }) => {
  // Each of its runs waits for a new Python to start.
  test.slow();
  await page.goto('/en/practice/?problem=own&code=python');
  await write(page, KNAPSACK);
  await press(page, 'Find a difference');
  await expect(page.getByRole('alert').filter({ hasText: 'second program here first' })).toBeVisible();
  await compareWith(page, 'JavaScript', EVERY_SUBSET);
  await fieldOf(page, 'Input').fill('weights = [2,3], values = [5,4], room = 6');
  await page.getByText('Inputs to try').click();
  await fieldOf(page, 'Least weights[i]').fill('2');
  await page.reload();

  await press(page, 'Find a difference');
  await expect(page.locator('[data-verdict=wrong]')).toBeVisible(PYTHON_WAIT);
  await expect(fieldOf(page, 'Input')).toHaveValue('weights = [2], values = [1], room = 4');
  await expect(fieldOf(page, 'Expected')).toHaveValue('1');
  await expect(page.locator('.recording.shown')).toBeVisible(PYTHON_WAIT);
  await press(page, 'Find my mistake');
  await expect(page.locator('[data-fix=found]')).toHaveAttribute('data-line', '4', PYTHON_WAIT);
  await expect(page.locator('[data-fix]')).toContainText('agrees with the second program');
  for (const name of ['Next hint', 'Next hint', 'Apply', 'Find a difference']) await press(page, name);
  // The bounds are still those of the example, and not of the difference that took its place.
  await expect(page.locator('[data-verdict=pass]')).toContainText('2 ≤ weights[i] ≤ 10', PYTHON_WAIT);
});

test('standard input of an unclear shape is asked about, and skipped inputs are counted', async ({
  page,
}) => {
  const read = `const [n, k, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);`;
  await page.goto('/en/practice/?problem=own&code=javascript');
  await write(page, `${read}\nif (a.length !== k) throw new Error();\nconsole.log(Math.max(...a));`);
  await compareWith(
    page,
    'JavaScript',
    `${read}\nif (n === 2) throw new Error();\nconsole.log(a.sort((x, y) => y - x)[0]);`,
  );
  await fieldOf(page, 'Input').fill('3 3\n1 2 5');
  await press(page, 'Find a difference');
  await expect(page.getByRole('alert').filter({ hasText: 'which numbers count what' })).toBeVisible();
  await expect(fieldOf(page, 'Shape')).toBeFocused();
  await fieldOf(page, 'Shape').fill('n k\na[k]');
  await fieldOf(page, 'Greatest k').fill('10^6');
  await press(page, 'Find a difference');
  await expect(page.getByRole('alert').filter({ hasText: 'k can be at most 1000' })).toBeVisible();
  await expect(fieldOf(page, 'Greatest k')).toBeFocused();
  await expectAccessible(page);
  await fieldOf(page, 'Greatest k').fill('5');
  await press(page, 'Find a difference');
  await expect(page.locator('[data-verdict=pass]')).toContainText(
    /\d+ inputs were skipped.*The first: 2 /,
    PYTHON_WAIT,
  );
});

test('two programs in C++ are compared on standard input, and the first is mended', async ({ page }) => {
  test.slow();
  const program = (loop) => `#include <cstdio>
int f[99];
int main() {
  int room, n, w, v;
  scanf("%d %d", &room, &n);
  while (n-- && scanf("%d %d", &w, &v))
    for (${loop})
      if (f[c - w] + v > f[c]) f[c] = f[c - w] + v;
  printf("%d", f[room]);
}`;
  await page.goto('/en/practice/?problem=own&code=cpp');
  await write(page, program('int c = w; c <= room; c++'));
  await compareWith(page, 'C++', program('int c = room; c >= w; c--'));
  await fieldOf(page, 'Input').fill('20 3\n21 10\n19 1\n1 2');
  await press(page, 'Find a difference');
  await expect(fieldOf(page, 'Input')).toHaveValue('2 1\n1 1', PYTHON_WAIT);
  await press(page, 'Find my mistake');
  await expect(page.locator('[data-fix=found]')).toHaveAttribute('data-line', '7', PYTHON_WAIT);
});
