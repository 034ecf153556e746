import { readFile } from 'node:fs/promises';
import { figureOn, openFigure } from './support/figure';
import { choose, fieldOf, press, submit, write } from './support/practice';
import { expect, expectAccessible, test } from './support/test';
import { startTool } from './support/tools';

const PRINTER = [
  'dp[i][j] = 1 if i == j',
  'dp[i][j] = dp[i][j-1] if s[i] == s[j]',
  'dp[i][j] = min(dp[i][k] + dp[k+1][j] for k in i..j-1)',
  'answer = dp[0][len(s)-1]',
].join('\n');
const STAIRS = 'dp[i] = 1 if i <= 1\ndp[i] = dp[i-1] + dp[i-2]\nanswer = dp[n]';

const linkTo = (recurrence, input, path = '/en/lab/') =>
  `${path}?${new URLSearchParams({ problem: 'own', recurrence, input })}`;
const fieldsOf = (page) => [fieldOf(page, 'Recurrence'), fieldOf(page, 'Input')];

test('a recurrence is drawn as it is typed, and is kept as a draft @both', async ({ page }) => {
  const { root, cell } = await openFigure(page, '/en/lab/');
  await choose(page, 'Your own');
  const [recurrence, input] = fieldsOf(page);
  await expect(root).toHaveAttribute('data-answer', '12');
  await recurrence.fill(PRINTER);
  await input.fill('s = "abcab"');
  await expect(root).toHaveAttribute('data-answer', '4');
  await expect(cell('0,3')).toHaveText('3');
  await expect(page.locator('.own-texts .running-line')).toContainText('min(');
  await expect(page.getByRole('button', { name: /^Works: By diagonal/ })).toBeVisible();
  await expectAccessible(page);

  await recurrence.fill(`${PRINTER} +`);
  await page.reload();
  await expect(recurrence).toHaveValue(`${PRINTER} +`);
  await expect(recurrence).toHaveAccessibleDescription(/A value is missing/);
  await expect(recurrence).toBeInViewport();
  await page.goto('/en/lab/?problem=own');
  await expect(recurrence).toHaveValue(`${PRINTER} +`);
  await recurrence.fill(PRINTER);
  await expect(root).toHaveAttribute('data-answer', '4');
});

test('each order says whether it fills the table, and a failing one plays as wrong', async ({ page }) => {
  const { root } = await openFigure(page, linkTo(PRINTER, 's = "abcab"'));
  const orders = page.getByRole('region', { name: 'Which order fills it?' }).getByRole('button');
  await expect(orders).toHaveText([
    /Works: By diagonal/,
    /Works: By row, from the bottom/,
    /Works: By column, each from the bottom/,
    /Works: Recursion with a memo/,
    /Fails: By row, from the top dp\[0]\[2] would read dp\[1]\[2] too early/,
    /Fails: By column, each from the top/,
  ]);
  await orders.nth(4).click();
  await expect(root.locator('.warning')).toContainText('dp[0][2] reads dp[1][2] before it is written');
  await expect(root.locator('.sentence')).toContainText('dp[1][2]');
  await expect(page).toHaveURL(/solver=row-down/);
  await orders.nth(3).press('Enter');
  await expect(root.locator('[data-view=calls]')).toBeVisible();
  await expect(root.locator('.warning')).toBeHidden();
});

test('a fault is told at its place, while the last good figure stays', async ({ page }) => {
  const { root } = await openFigure(page, `${linkTo(STAIRS, 'n = 100')}&step=end`);
  const [recurrence, input] = fieldsOf(page);
  for (const [text, message, place] of [
    [STAIRS.replace('+', '+ *'), /A value was expected here/, '*'],
    [STAIRS.replace('dp[n]', 'dp[m]'), /“m” is not defined/, 'm'],
    [
      STAIRS.replace('dp[i-2]', 'dp[i-2] if i > 2'),
      /No rule covers dp\[2], which dp\[3] asks for/,
      'dp[i-1]',
    ],
    [STAIRS.replace('i-2', 'i'), /dp\[2] depends on itself/, 'dp[i]'],
    [STAIRS.replace('= 1', '= [5][i]'), /is outside/, '[5][i]'],
    [STAIRS.replace('= 1', '= 9 ** 9 ** 9'), /limit of 5,000 digits/, '9 ** 9 ** 9'],
  ]) {
    await recurrence.fill(text);
    await expect(recurrence).toHaveAccessibleDescription(message);
    await expect(root.getByRole('alert')).toHaveText(message);
    expect((await page.locator('.own-texts .fault').allTextContents()).join('')).toBe(place);
    await expect(root).toHaveAttribute('data-answer', '573147844013817084101');
  }
  await recurrence.fill(STAIRS);
  await input.fill('n = 1000000000');
  await expect(root.getByRole('alert')).toContainText('250,000');
  await input.fill('Input: n = ５\nOutput: 8');
  await expect(root).toHaveAttribute('data-answer', '8');
  await expect(root.getByRole('alert')).toBeHidden();
});

test('a link with a fault opens for mending, in the page’s language @both', async ({ page }) => {
  await page.goto(linkTo(`${STAIRS} # <img src=x>`, 'n = [1', '/zh/lab/'));
  await expect(fieldOf(page, '输入')).toHaveAccessibleDescription(/“\[”.*\p{Script=Han}/u);
  await expect(fieldOf(page, '转移方程')).toHaveValue(/<img src=x>/);
  await expect(page.locator('[data-figure] .stage')).toBeHidden();
  await fieldOf(page, '输入').fill('6');
  await expect((await figureOn(page)).cell('6')).toHaveText('13');
});

test('any problem’s recurrence opens for editing, and the draft is kept', async ({ page }) => {
  const { root } = await openFigure(page, '/en/lab/?problem=own');
  const [recurrence, input] = fieldsOf(page);
  await recurrence.fill(STAIRS);
  await choose(page, '1547');
  await expect(recurrence).toBeHidden();
  await root.press('End');
  const answer = await root.getAttribute('data-answer');
  await press(page, 'Edit the recurrence');
  await expect(input).toHaveValue(/cuts = \[/);
  await expect(page).toHaveURL(/problem=own/);
  await expect(root).toHaveAttribute('data-answer', answer);
  await press(page, 'Back to my draft');
  await expect(recurrence).toHaveValue(STAIRS);

  await page.getByRole('combobox', { name: 'Start from…' }).selectOption('palindrome');
  await expect(input).toHaveValue(/^s = "/);
  await input.fill('s = "cbbd"');
  await expect(root).toHaveAttribute('data-answer', '2');
  await press(page, 'Restore previous draft');
  await expect(recurrence).toHaveValue(STAIRS);
  await expect(input).toHaveValue('n = 8');
});

test('it has a lesson’s tools, and an embed whose input can be changed', async ({ page }) => {
  const { root, button } = await openFigure(page, `${linkTo(PRINTER, 's = "aba"')}&step=end`);
  await button('Trace the answer').click();
  await expect(root).toHaveAttribute('data-path', /^0,2 0,1/);
  await page.goto(`${linkTo(PRINTER, 's = "aba"')}&trace=1`);
  await expect(root).toHaveAttribute('data-path', /^0,2 0,1/);
  await button('Quiz me').click();
  await button('Back to the player').click();
  await startTool(root, 'fill');
  await button('Back to the player').click();
  await startTool(root, 'save');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save SVG')]);
  expect(await readFile(await file.path(), 'utf8')).toContain('The table dp');
  await page.keyboard.press('Escape');
  await startTool(root, 'worksheet');
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.input').first()).toHaveText('s = "aba"');
  await expect(dialog.locator('.code-lines')).toContainText('for k in i..j-1');
  await page.keyboard.press('Escape');

  await startTool(root, 'share');
  const embed = await openFigure(page, await dialog.getByRole('link').getAttribute('href'));
  await embed.field('Input').fill('s = "abcab"');
  await expect(embed.root).toHaveAttribute('data-answer', '4');
  await embed.field('Input').fill('s = "abc');
  await expect(embed.field('Input')).toHaveAccessibleDescription(/no closing quote/);
  await embed.field('Input').fill('s = ""');
  await expect(embed.alert).toBeVisible();
  await expect(embed.root).toHaveAttribute('data-answer', '4');
});

test('on the practice page, a wrong recurrence shows its own table, which follows the mend @both', async ({
  page,
}) => {
  await page.goto('/en/practice/?problem=strange-printer&code=recurrence');
  const results = page.getByRole('region', { name: 'Results' });
  await results.getByText('How to write it').click();
  await expect(results.getByText('The first that applies wins.')).toBeVisible();
  const report = await submit(page, PRINTER.replace('dp[i][j-1] if', 'dp[i][j-1] + 1 if'), 'wrong');
  await expect(report).toHaveAttribute('data-input', 's=aa');
  const { root, cell } = await figureOn(page);
  await expect(cell('0,1')).toHaveText('2');
  await page.reload();
  await expect(cell('0,1')).toHaveText('2');
  await expectAccessible(page);

  await write(page, `${PRINTER} +`);
  await expect(results).toContainText('A value is missing');
  await expect(root).toHaveAttribute('data-answer', '2');
  await write(page, PRINTER);
  await fieldOf(page, 'Input').fill('abcab');
  await expect(results).toContainText('The recurrence gives 4, which is right.');
  await submit(page, undefined, 'pass');
  await expect(root).toBeHidden();
  await press(page, 'Watch it run');
  await expect(root).toHaveAttribute('data-answer', '4');
});

test('every line of the rule in use is marked', async ({ page }) => {
  const recurrence = 'dp[0] = 0\ndp[i] = max(\n  dp[i-1] + 1, 0\n)\nanswer = dp[2]';
  const query = new URLSearchParams({
    problem: 'own',
    recurrence,
    input: '',
    views: 'table,code',
    step: '1',
  });
  await page.goto(`/en/embed/?${query}`);
  await expect(page.locator('.line[aria-current]')).toHaveText(recurrence.split('\n').slice(1, 4));
});
