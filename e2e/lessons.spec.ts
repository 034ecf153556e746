import { gzipSync } from 'node:zlib';
import { lessonPages } from './support/built';
import { expect, test } from './support/test';

const SCRIPT_BUDGET = 45_000;

test.use({ reducedMotion: 'reduce' });

for (const address of lessonPages) {
  test(`${address} keeps to the script budget, and every phrase lands where it says`, async ({ page }) => {
    const scripts = [];
    page.on(
      'response',
      (response) => response.request().resourceType() === 'script' && scripts.push(response.body()),
    );
    await page.goto(address);
    for (const figure of await page.locator('[data-figure]').all()) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure).toHaveAttribute('data-ready');
    }
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.waitForLoadState('networkidle');
    const inline = await page.locator('script:not([src], [type="application/json"])').allTextContents();
    const bytes = [...(await Promise.all(scripts)), inline.join('')].reduce(
      (sum, code) => sum + gzipSync(code).length,
      0,
    );
    test.info().annotations.push({ type: 'script bytes', description: String(bytes) });
    expect.soft(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET);

    for (const phrase of await page.locator('a[data-moment]').all()) {
      const { id, says } = await phrase.evaluate((link) => {
        link.click();
        return { id: new URLSearchParams(link.search).get('figure'), says: link.dataset.says };
      });
      const figure = page.locator(`[data-figure="${id}"][data-ready]`);
      await expect(figure.locator('.sentence')).toContainText(says);
      await expect(figure.getByRole('alert')).toBeHidden();
    }
  });
}

test('a phrase brings its figure into sight, on the tab it names, and offers the way back @phone', async ({
  page,
}) => {
  await page.goto('/en/diagonal-fill/');
  const phrase = page.getByRole('link', { name: 'the top right corner' });
  const figure = page.locator('[data-figure=fill][data-ready]');
  await figure.getByRole('tab', { name: 'Code' }).tap();
  await phrase.tap();
  await expect(figure).toHaveAttribute('data-step', '255');
  await expect(figure).toBeInViewport({ ratio: 1 });
  await expect(figure.getByRole('tab', { selected: true })).toHaveText('Table');
  await figure.getByRole('button', { name: 'Back to the text' }).tap();
  await expect(phrase).toBeInViewport();
  await expect(phrase).toBeFocused();
});
