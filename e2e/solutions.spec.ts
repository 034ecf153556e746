import { readFileSync } from 'node:fs';
import { parseListing, sourceOf } from '../src/listings/anchors';
import { boxOf } from './support/measure';
import { expect, expectAccessible, test } from './support/test';

const listingOn = (page, id) => page.locator(`[data-listing="${id}"]`);
const shownCode = (listing) => listing.locator('pre:visible');
const fileText = (path) => sourceOf(parseListing(readFileSync(`src/problems/${path}`, 'utf8')));
const pageHeight = (page) => page.evaluate(() => document.fonts.ready.then(() => document.body.scrollHeight));

test('one choice of language moves every listing, keeps the pressed tab in place and is remembered @both', async ({
  page,
}) => {
  await page.goto('/en/solutions/');
  const [first, other] = [listingOn(page, 'guess/binary-search'), listingOn(page, 'cut-stick/memo')];
  await expect(shownCode(other)).toContainText('def minCost');

  await first.getByRole('radio', { name: 'Python' }).press('ArrowRight');
  await expect(shownCode(other)).toContainText('public int minCost');
  // As in Safari, which does not make up for a change of height above.
  await page.addStyleTag({ content: '* { overflow-anchor: none }' });
  const tab = other.getByRole('radio', { name: 'C++' });
  await tab.scrollIntoViewIfNeeded();
  const [height, { y }] = [await pageHeight(page), await boxOf(tab)];
  await tab.click();
  await expect(shownCode(first)).toContainText('int guessNumber');
  expect(await pageHeight(page)).not.toBe(height);
  expect(Math.abs((await boxOf(tab)).y - y)).toBeLessThan(1);

  // The first paint has the remembered language, so that nothing moves when the script comes.
  await page.route('**/Listing*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto('/en/solutions/');
  await expect(shownCode(other)).toContainText('vector<int>& cuts');
  await page.unrouteAll();

  await page.goto('/zh/solutions/');
  await expect(other.getByRole('radio', { name: 'C++' })).toBeChecked();
  await page.goto('/zh/solutions/?code=java');
  await expect(shownCode(other)).toContainText('class Solution');
  await expect(other.getByRole('radio', { name: 'Java' })).toBeChecked();
});

test('the whole file is copied, with or without the clipboard API, and a refusal is reported', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/en/solutions/');
  const listing = listingOn(page, 'guess-cost/memo');
  const copy = listing.getByRole('button', { name: 'Copy code' });
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

  await listing.getByRole('radio', { name: 'Python' }).click();
  await copy.click();
  await expect(listing.getByRole('status')).toHaveText('Copied');
  expect(await clipboard()).toBe(fileText('guess-cost/listings/memo.py'));

  await page.evaluate(() => (navigator.clipboard.writeText = undefined));
  await listing.getByRole('radio', { name: 'Java' }).click();
  await copy.press('Enter');
  await expect.poll(clipboard).toBe(fileText('guess-cost/listings/memo.java'));
  await expect(copy).toBeFocused();

  await page.evaluate(() => (document.execCommand = () => false));
  await copy.click();
  await expect(listing.getByRole('status')).toContainText('copy it yourself');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the tabs still work, and there is no dead copy button', async ({ page }) => {
    await page.goto('/en/solutions/');
    const listing = listingOn(page, 'guess/binary-search');
    await listing.getByRole('radio', { name: 'Java' }).click();
    await expect(shownCode(listing)).toContainText('extends GuessGame');
    await expect(listing.getByRole('button')).toHaveCount(0);
  });
});

for (const [lang, colorScheme] of [
  ['en', 'light'],
  ['zh', 'dark'],
]) {
  test(`the ${lang} page lists each problem with its practice, offers no wrong listing, fits 320 px and is accessible`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(`/${lang}/solutions/`);
    const linked = await page
      .locator('main a[href*="practice/?problem="]')
      .evaluateAll((links) => links.map(({ search }) => new URLSearchParams(search).get('problem')));
    const shown = await page
      .locator('code-listing')
      .evaluateAll((listings) => listings.map(({ dataset }) => dataset.listing.split('/')[0]));
    expect(linked).toContain('guess-cost');
    expect(linked).toEqual([...new Set(shown)]);
    await expect(page.getByRole('table').first().getByRole('link')).toHaveCount(linked.length);
    await expect(page.locator('.listing-warning')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const deadLinks = await page
      .locator('main a[href^="#"]')
      .evaluateAll((links) =>
        links.map(({ hash }) => decodeURI(hash.slice(1))).filter((id) => !document.getElementById(id)),
      );
    expect(deadLinks).toEqual([]);
    await expectAccessible(page);
  });
}
