import { figureOn, openFigure } from './support/figure';
import { boxOf, centreOf } from './support/measure';
import { expect, test } from './support/test';
import { startTool } from './support/tools';

const LESSON = '/en/diagonal-fill/';

const beside = (page) => page.locator('[data-current] > .pane > :first-child');
const scrollOf = (page) => page.evaluate(() => scrollY);
const read = (page, heading) =>
  page.getByRole('heading', { name: heading }).evaluate((element) => element.scrollIntoView());

test('figures take turns beside the text, and each stays as it was left', async ({ page }) => {
  const fill = await openFigure(page, LESSON, 'fill');
  await page.keyboard.press('ArrowRight');
  await fill.expectStep(1);

  await read(page, 'Inside one cell');
  await expect(beside(page)).toHaveAttribute('data-figure', 'cell');
  await expect(beside(page)).toBeInViewport({ ratio: 1 });
  const cell = await figureOn(page, 'cell');
  await page.keyboard.press('ArrowLeft');
  await cell.expectStep(210);

  await read(page, 'Now write it');
  await expect(beside(page)).toHaveAttribute('data-figure', 'strategy');
  for (const view of ['table', 'tree'])
    await expect(beside(page).locator(`[data-view=${view}]`)).toBeVisible();

  await read(page, 'Filling the table by diagonals');
  await expect(beside(page)).toHaveAttribute('data-figure', 'fill');
  await fill.expectStep(1);
  await cell.expectStep(210);
});

test('a phrase moves the figure and never the text, even for a figure of another passage', async ({
  page,
}) => {
  const fill = await openFigure(page, LESSON, 'fill');
  await read(page, 'The code');
  await expect(beside(page)).toHaveAttribute('data-figure', 'cell');
  const before = await scrollOf(page);
  await page.getByRole('link', { name: 'Step through them' }).click();
  await fill.expectStep(59);
  await expect(fill.root.locator('[data-view=code] [aria-current]')).toBeInViewport();
  await expect(beside(page)).toHaveAttribute('data-figure', 'fill');
  expect(await scrollOf(page)).toBe(before);
});

test('a figure takes clicks beside the start of the next passage', async ({ page }) => {
  const fill = await openFigure(page, LESSON, 'fill');
  const next = await boxOf(page.getByRole('heading', { name: 'Inside one cell' }));
  await page.evaluate((by) => scrollBy(0, by), next.y - 450);
  await page.mouse.click(...(await centreOf(fill.button('Next step'))));
  await fill.expectStep(1);
});

test('a link opens with its figure and its passage in sight', async ({ page }) => {
  await page.goto(`${LESSON}?figure=strategy&problem=guess-cost&solver=strategy&n=7&step=3`);
  await expect(beside(page)).toHaveAttribute('data-step', '3');
  await expect(beside(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('heading', { name: 'From the table to a strategy' })).toBeInViewport();
});

test('one control gives a figure the window and all its views, and Escape takes it back', async ({
  page,
}) => {
  const { root } = await openFigure(page, LESSON, 'fill');
  await expect(root.locator('[data-view]:visible')).toHaveCount(1);
  await root.locator('[data-widen]').click();
  await expect(root.locator('[data-view]:visible')).toHaveCount(4);
  expect(await boxOf(root)).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await page.keyboard.press('Escape');
  await expect(root.locator('[data-view]:visible')).toHaveCount(1);
  await expect(root.locator('[data-widen]')).toBeFocused();
});

for (const { tool, id, work, phrase, shows = '.sentence' } of [
  { tool: 'quiz', id: 'fill', work: ({ cell }) => cell('1,2').click(), phrase: 'the top right corner' },
  {
    tool: 'fill',
    id: 'fill',
    work: ({ cell }) => cell('4,5').click(),
    phrase: 'the top right corner',
    shows: '.exercise',
  },
  { tool: 'build', id: 'strategy', work: ({ button }) => button('Guess 4').click(), phrase: '7 the root' },
]) {
  test(`${tool} in progress outlasts scrolling, a phrase and a reload`, async ({ page }) => {
    const figure = await openFigure(page, `${LESSON}?figure=${id}`, id);
    const { root } = figure;
    const progress = root.locator(shows);
    await startTool(root, tool);
    await expect(root).toHaveAttribute('data-doing');
    const asked = await progress.textContent();
    await work(figure);
    await expect(progress).not.toHaveText(asked);
    const reached = await progress.textContent();

    await read(page, 'The code');
    await expect(beside(page)).toHaveAttribute('data-figure', 'cell');
    await expect(progress).toHaveText(reached);
    await page.getByRole('link', { name: phrase }).click();
    await expect(root).not.toHaveAttribute('data-doing');
    await page.reload();
    await root.locator(`[data-resume=${tool}]`).press('Enter');
    await expect(progress).toHaveText(reached);
  });
}

test('an exercise stays beside the text while any of its passage is in sight', async ({ page }) => {
  const { root } = await openFigure(page, LESSON, 'fill');
  await page.locator('[data-try=quiz]').click();
  await expect(root).toHaveAttribute('data-doing');
  const next = await boxOf(page.getByRole('heading', { name: 'Inside one cell' }));
  await page.evaluate((by) => scrollBy(0, by), next.y - 200);
  await boxOf(root);
  await expect(beside(page)).toHaveAttribute('data-figure', 'fill');
  await read(page, 'The code');
  await expect(beside(page)).toHaveAttribute('data-figure', 'cell');
});

/** In the page: whether the blocks lie down the page in the order of the source, none over another. */
function isInReadingOrder() {
  const boxes = [...document.querySelectorAll('.passage > :not(script)')].map((each) =>
    each.getBoundingClientRect(),
  );
  return boxes.every(({ top }, index) => index === 0 || top >= boxes[index - 1].bottom - 1);
}

test('on paper a lesson is one column, with no button and no formula to split', async ({ page }) => {
  await openFigure(page, LESSON, 'fill');
  expect(await page.evaluate(isInReadingOrder)).toBe(false);
  await page.emulateMedia({ media: 'print' });
  expect(await page.evaluate(isInReadingOrder)).toBe(true);
  await expect(page.getByText('Copy code')).toBeHidden();
  await expect(page.locator('.equation')).toHaveCSS('break-inside', 'avoid');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a lesson is one column', async ({ page }) => {
    await page.goto(LESSON);
    expect(await page.evaluate(isInReadingOrder)).toBe(true);
  });
});

test('a phrase stays in sight with its picture, on the tab it names @phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const { root, button } = await openFigure(page, `${LESSON}?step=1`, 'fill');
  const phrase = page.getByRole('link', { name: 'the top right corner' });
  await root.getByRole('tab', { name: 'Code' }).tap();
  await phrase.tap();
  await expect(root).toHaveAttribute('data-step', '255');
  await expect(button('Back to the text')).toBeVisible();
  const sentence = page.getByRole('listitem').filter({ has: phrase });
  for (const part of [root, sentence]) await expect(part).toBeInViewport({ ratio: 0.99 });
  const { y, height } = await boxOf(sentence);
  expect(y + height).toBeLessThan((await boxOf(root)).y);
  await expect(root.getByRole('tab', { selected: true })).toHaveText('Table');
  await button('Back to the text').tap();
  await expect(phrase).toBeInViewport();
  await expect(phrase).toBeFocused();
});

test('both ends of a row are in sight, however long it is @phone', async ({ page }) => {
  await page.goto('/en/predict-the-winner/');
  const game = page.locator('.take-ends');
  for (const count of [8, 20]) {
    await game.getByRole('textbox').fill(`${Array.from({ length: count }, (_, index) => 100 + index)}`);
    await game.getByRole('textbox').press('Enter');
    await expect(game.locator('.card')).toHaveCount(count);
    for (const end of await game.locator('[data-end]').all())
      await expect(end).toBeInViewport({ ratio: 0.99 });
  }
});
