import { search } from './support/search';
import { expect, test } from './support/test';

test('Chinese search finds the lessons that hold the words, and nothing for loose characters @both', async ({
  page,
}) => {
  await page.goto('/zh/lab/');
  expect(await search(page, '区间')).toEqual(
    expect.arrayContaining(['diagonal-fill', 'memoization', 'minimax']),
  );
  expect((await search(page, '记忆化'))[0]).toBe('memoization');
  expect((await search(page, 'minimax'))[0]).toBe('minimax');
  expect(await search(page, '375')).toEqual(expect.arrayContaining(['paying-for-guesses', 'solutions']));
  expect(await search(page, '红黑树')).toEqual([]);
  // A figure's controls are not in the index.
  expect(await search(page, '在实验室中打开')).toEqual([]);
});

test('English search loads only when asked, and works by keyboard', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('/en/binary-search/');
  expect(requests.filter((url) => /pagefind|site-search/.test(url))).toEqual([]);

  expect(await search(page, '375')).toEqual(expect.arrayContaining(['paying-for-guesses', 'solutions']));
  expect(await search(page, '<b>kruskal</b>')).toEqual([]);
  await expect(page.getByRole('dialog')).toContainText('Nothing found for “<b>kruskal</b>”.');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Search' })).toBeFocused();

  expect((await search(page, 'minimax'))[0]).toBe('minimax');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/en\/minimax\//);
});

test.describe('when the index cannot be fetched', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('search says so', async ({ page }) => {
    await page.route('**/pagefind/**', (route) => route.abort());
    await page.goto('/en/lab/');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill('minimax');
    await expect(page.getByRole('dialog')).toContainText('could not be loaded');
  });
});
