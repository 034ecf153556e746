import { readFile } from 'node:fs/promises';
import { figureOn } from './support/figure';
import { choose, editorOf, press, PYTHON_WAIT, script, submit, write } from './support/practice';
import { expect, expectAccessible, test } from './support/test';
import { startTool } from './support/tools';

const fieldOf = (page, name) => page.getByRole('textbox', { name, exact: true });

async function watch(page, code, input) {
  if (code) await write(page, code);
  if (input) await fieldOf(page, 'Input').fill(input);
  await press(page, 'Watch it run');
  await expect(page.locator('[data-figure]')).toHaveAttribute('data-ready', '', PYTHON_WAIT);
  return figureOn(page);
}

const ROWS_DOWN = script(
  'const f = Array.from({ length: n + 2 }, () => new Int32Array(n + 2)); // <b>ranges</b>',
  'for (let i = 1; i <= n; i++) for (let j = i + 1; j <= n; j++) {',
  'let best = Infinity;',
  'for (let k = i; k <= j; k++) best = Math.min(best, k + Math.max(f[i][k - 1], f[k + 1][j]));',
  'f[i][j] = best;',
  '}',
  'return f[1][n];',
);

test('a failed test opens at its finding, and a link takes a friend there @both', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/en/practice/?code=javascript');
  await submit(page, ROWS_DOWN, 'wrong');
  await press(page, 'Watch your code on it');
  const early = page.locator('[data-finding=early-read]');
  await expect(early).toHaveAttribute('data-at', '2,3');
  await expect(early).toHaveAttribute('data-line', '5');
  await expect(page.locator('[data-finding=wrong-cell]')).toContainText('Your f[a][b] is the range a…b.');
  const figure = await figureOn(page);
  await expect(early).toContainText('Line 5 reads f[2][3] before it is written');
  await expect(figure.sentence).toContainText('Read too early.');
  await expect(editorOf(page).locator('.read.tone-wrong')).toHaveText('f[k + 1][j]');
  await expect(figure.root).toHaveAccessibleName('Interactive figure: Recording');
  await expect(fieldOf(page, 'Input')).toHaveValue('n = 3');
  await expectAccessible(page);

  await press(page, 'First wrong cell');
  await expect(page.locator('[data-finding=wrong-cell]')).toContainText(
    'f[1][3] = 1, but its true value is 2',
  );
  await expect(figure.sentence).toContainText(/First wrong cell\..*f\[1\]\[3\] = 1/);
  const step = await figure.root.getAttribute('data-step');
  await press(page, 'Copy link');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await write(page, '// my own draft');
  await expect(early).toBeHidden();

  const friend = await context.newPage();
  let workers = 0;
  friend.on('worker', () => workers++);
  await friend.goto(link.replace('/en/', '/zh/'));
  const shared = await figureOn(friend);
  await shared.expectStep(step);
  await expect(shared.sentence).toContainText('第一个错的格子。');
  await expect(editorOf(friend).locator('.cm-line')).toHaveText(ROWS_DOWN.split('\n'));
  await expect(fieldOf(friend, '输入')).toHaveValue('n = 3');
  expect([workers, await friend.evaluate(() => localStorage['higher-or-lower:drafts'])]).toEqual([
    0,
    expect.stringContaining('// my own draft'),
  ]);

  await friend.goto(link.replace('/en/', '/zh/').slice(0, -20));
  await expect(friend.getByRole('alert')).toContainText('链接已损坏');
});

test('any Python program plays, by line, cell and tool', async ({ page }) => {
  await page.goto('/en/practice/?problem=own&code=python');
  await page.getByRole('combobox', { name: 'Start from an example' }).selectOption('coins');
  await expect(fieldOf(page, 'Expected')).toHaveValue('2');
  const figure = await watch(page);
  for (const view of ['table', 'calls'])
    await expect(figure.root.locator(`[data-view=${view}]`)).toBeInViewport({ ratio: 1 });

  await page.locator('.cm-lineNumbers').getByText('11', { exact: true }).click();
  await expect(editorOf(page).locator('[aria-current]')).toContainText('return best');
  await expect(figure.sentence).toContainText('fewest(1) = 1');
  await expect(page.locator('.code-pane .watched-variables')).toContainText('left=1');
  await figure.root.press('End');
  await expect(figure.root).toHaveAttribute('data-answer', '2');
  await expect(figure.root.locator('[data-call].reuse').first()).toBeVisible();
  await figure.cell('3').click();
  await expect(figure.sentence).toContainText('It is read for fewest(4) and fewest(6).');
  await expect(page.locator('[data-finding]')).toHaveCount(0);

  await page.reload();
  await expect(figure.sentence).toContainText('coin = 3 gives the smallest, 1, so fewest(3) = 1');
  await startTool(figure.root, 'save');
  const downloading = page.waitForEvent('download');
  await press(page, 'Save SVG');
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^recording-table-/);
  expect(await readFile(await download.path(), 'utf8')).toContain('fewest, as the code fills it');
  await page.keyboard.press('Escape');
  await startTool(figure.root, 'text');
  await expect(page.getByRole('table').first().getByRole('row').last()).toContainText('fewest');
});

test('bad input, a choice of function, a crash and too many steps each get their answer', async ({
  page,
}) => {
  await page.goto('/en/practice/?problem=own&code=typescript');
  await write(
    page,
    [
      'function count(n: number) { const dp = [0]; while (dp[0] < n) dp[0]++; return dp[0]; }',
      'function corner(n: number) { const dp = [[1], [2]]; return dp[n][0]; }',
    ].join('\n'),
  );
  await fieldOf(page, 'Input').fill('[1, 2');
  await press(page, 'Watch it run');
  await expect(page.locator('.watch-fields [role=alert]')).toContainText('never closed');

  const figure = await watch(page, undefined, '9000000');
  await expect(figure.sentence).toContainText('too many steps to record');
  await press(page, 'Copy link');
  await expect(figure.alert).toContainText('too long for a link');

  await page.getByRole('combobox', { name: 'Function to run' }).selectOption('corner');
  await expect(page.locator('[data-finding=out-of-range]')).toHaveAttribute('data-at', '9000000');
  await expect(figure.root).toHaveAttribute('data-ready');
  await startTool(figure.root, 'present');
  await figure.root.getByRole('checkbox', { name: 'Code' }).check();
  await expect(figure.root.locator('[data-view=code]')).toContainText('function corner');
  await figure.root.press('Home');
  await expect(figure.sentence).toHaveText('The code is about to run on 9000000.');
  await page.keyboard.press('Escape');

  await choose(page, '374');
  await expect(figure.root).toBeHidden();
  await watch(page, 'const guessNumber = (n) => [5, 3].find((x) => !guess(x));', 'n = 10, pick = 3');
  await figure.root.press('End');
  await expect(figure.root.locator('[data-view=line]')).toContainText('guess(5) = −1');
});

test('a cell says why, the answer is traced, and the quiz and the worksheet follow the code @both', async ({
  page,
}) => {
  await page.goto('/en/practice/?problem=own&code=javascript');
  await page.getByRole('combobox', { name: 'Start from an example' }).selectOption('knapsack');
  const figure = await watch(page);
  await figure.root.press('End');
  await expect(figure.root.locator('[data-cell]')).toHaveText([
    '0',
    '0',
    '0',
    '30',
    '50',
    '60',
    '60',
    '80',
    '90',
  ]);
  await figure.cell('7').click();
  await expect(figure.root.locator('[data-why]')).toHaveAttribute('data-from', '3');
  await expect(figure.root.locator('.formula')).toContainText('max(80, 0 + 60) = 80');

  await startTool(figure.root, 'trace');
  await expect(figure.root).toHaveAttribute('data-path', '8 3 0');
  await expect(figure.sentence).toContainText('weight = 3, value = 30; weight = 5, value = 60');

  await startTool(figure.root, 'worksheet');
  await expect(page.getByRole('dialog').getByRole('table').last()).toContainText('90');
  await page.keyboard.press('Escape');
  await startTool(figure.root, 'quiz');
  await expect(figure.sentence).toContainText('Which cell');
});
