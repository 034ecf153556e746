import { expect } from './test';

/** Opens a page and returns its first figure, once that shows what the address asks for. */
export async function openFigure(page, address) {
  await page.goto(address);
  const figure = page.locator('[data-figure]').first();
  await expect(figure).toHaveAttribute('data-ready');
  return figure;
}

/** Starts a tool from a figure's menu, by keyboard. */
export async function startTool(figure, name) {
  await figure.locator('[data-menu]').press('Enter');
  await figure.locator(`[data-tool=${name}]`).press('Enter');
}
