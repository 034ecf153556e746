import { expect } from './test';

/** Searches from the open page, and returns the slugs found, best first. */
export async function search(page, query) {
  const dialog = page.locator('site-search dialog');
  if (!(await dialog.isVisible())) await page.locator('[data-open-search]').click();
  await page.getByRole('searchbox').fill('');
  await expect(dialog.getByRole('link')).toHaveCount(0);
  await page.getByRole('searchbox').fill(query);
  await expect(dialog.getByRole('status')).toHaveText(/\d pages?$|Nothing found|找到/);
  return dialog
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.pathname.split('/').at(-2)));
}
