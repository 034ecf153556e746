import { figureOn, openFigure } from './support/figure';
import { expect, test } from './support/test';

const LESSON = '/en/diagonal-fill/';

test('Copy link, a reload and the language switch all keep the moment @both', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await openFigure(page, LESSON, 'strategy');
  await figure.enter('n', '12');
  await expect(figure.root).toHaveAttribute('data-last', '12');
  for (let step = 12; step > 9; step--) await figure.button('Previous step').click();
  await figure.button('Copy link').click();
  await expect(figure.root.getByRole('status')).toHaveText('Link copied');
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(link.pathname + link.search).toBe(
    `${LESSON}?figure=strategy&problem=guess-cost&solver=strategy&n=12&step=9`,
  );

  const friend = await context.newPage();
  await friend.goto(link.href);
  await expect(friend.locator('[data-figure=strategy]')).toBeInViewport({ ratio: 1 });
  await (await figureOn(friend, 'strategy')).expectStep(9);
  await friend.close();

  await page.reload();
  await (await figureOn(page, 'strategy')).expectStep(9);
  await page.getByRole('link', { name: '中文' }).first().click();
  await expect(page).toHaveURL(/\/zh\//);
  const translated = await figureOn(page, 'strategy');
  await translated.expectStep(9);
  await expect(translated.field('n')).toHaveValue('12');
});

test('the address follows the reader without flooding the history', async ({ page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...args) => (window.writes++, replace(...args));
  });
  const figure = await openFigure(page, `${LESSON}?n=6`);
  const entries = await page.evaluate(() => history.length);
  await figure.root.getByRole('combobox', { name: 'Speed' }).selectOption('16');
  await figure.button('Play').click();
  await expect(page).toHaveURL(/n=6&step=65/);
  expect(await page.evaluate(() => window.writes)).toBe(1);

  await figure.button('Previous step').evaluate((button) => Array.from({ length: 60 }, () => button.click()));
  await expect(page).toHaveURL(/step=5$/);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(30);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('a link mangled by a chat app still opens, with its cell, views and code language', async ({ page }) => {
  const figure = await openFigure(
    page,
    `${LESSON}?utm_source=chat&amp;cell=1,3&amp;views=table,code&amp;code=java&amp;step=42。`,
  );
  await figure.expectStep(42);
  await expect(figure.sentence).toContainText('1…3 costs $2');
  await expect(figure.root.locator('[data-view]')).toHaveCount(2);
  await expect(figure.button('Java')).toHaveAttribute('aria-pressed', 'true');
});

test('a bad link names its fault and shows the default', async ({ page }) => {
  for (const [query, message] of [
    ['n=5&step=41', /step: 41 is out of range.*0 to 40/],
    ['n=201', /n: 201 is out of range.*1 to 200/],
    ['solver=<img src=x>', /“<img src=x” is not known.*diagonal/],
    ['problem=constructor', /problem: “constructor” is not known/],
    ['figure=gone&step=3', /“gone” is not known.*fill, cell, strategy/],
    ['cell=9,2', /cell 9,2 is not in the table/],
    ['views=pie', /views: “pie”/],
    ['loop=9-2', /loop takes two steps/],
    ['code=cobol', /code: “cobol”/],
    ['n=3&prices=1,2', /n is 3, but prices has 2 items/],
  ]) {
    const figure = await openFigure(page, `${LESSON}?${query}`);
    await expect(figure.alert).toContainText(message);
    await figure.expectStep(0);
    await expect(figure.root).toHaveAttribute('data-last', '255');
  }
});

test('the code language is remembered', async ({ page }) => {
  await (await openFigure(page, LESSON)).button('Python').click();
  const figure = await openFigure(page, '/en/lab/?solver=column&step=1');
  await expect(figure.root.locator('.line[aria-current]')).toContainText('cost = k + max(lower, higher)');
});

test('a field takes ordinary spellings, and keeps the figure when it refuses one @both', async ({ page }) => {
  const figure = await openFigure(page, '/zh/diagonal-fill/');
  for (const [typed, last] of [
    [' ５ ', 40],
    ['n = 1', 0],
    ['20', 1710],
  ]) {
    await figure.enter('n', typed);
    await expect(figure.root).toHaveAttribute('data-last', String(last));
  }
  await figure.button('下一步').click();
  for (const [typed, cause] of [
    ['', '不能为空'],
    ['2.5', '不是整数'],
    ['<b>十</b>', '“<b>十</b>”不是数字'],
    ['1,000', '1000 超出了范围'],
  ]) {
    await figure.enter('n', typed);
    await expect(figure.alert).toContainText(cause);
    await expect(figure.alert).toContainText('1 到 200');
    await expect(figure.field('n')).toHaveValue(typed);
    await expect(figure.root).toHaveAttribute('data-ready');
    await figure.expectStep(1);
  }
  await figure.button('减小 n').click();
  await expect(figure.field('n')).toHaveValue('19');
  await expect(figure.alert).toBeHidden();
});

test.describe('when part of the figure cannot be fetched', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('it says so and keeps what it shows', async ({ page }) => {
    const figure = await openFigure(page, '/en/lab/?step=5');
    await page.route('**/listings/**', (route) => route.abort());
    await figure.root.getByRole('combobox', { name: 'Solver' }).selectOption('column');
    await expect(figure.alert).toContainText('could not be loaded');
    await figure.expectStep(5);
  });
});
