import { gzipSync } from 'node:zlib';
import { lessonPages } from './support/built';
import { openFigure } from './support/figure';
import { expect, test } from './support/test';
import { startTool } from './support/tools';

const SCRIPT_BUDGET = 120_000;

/** In the page: a picture's class may happen to be one that the prose or a control uses too. */
function rulesThatLeakIntoPictures() {
  const selectorsOf = ({ cssRules = [] }) =>
    [...cssRules].flatMap((rule) => rule.selectorText ?? selectorsOf(rule));
  return [...document.styleSheets]
    .flatMap(selectorsOf)
    .filter((selector) => selector.includes('.') && !selector.includes('.picture'))
    .filter((selector) =>
      [...document.querySelectorAll(selector)].some((each) => each.matches('.picture *')),
    );
}

/** In the page, because there are hundreds of phrases and a round trip costs more than following one. */
async function phrasesThatMiss() {
  const missed = [];
  for (const phrase of document.querySelectorAll('a[data-moment]')) {
    const { says } = phrase.dataset;
    const figure = document.querySelector(
      `[data-figure="${new URLSearchParams(phrase.search).get('figure')}"]`,
    );
    const sentence = () => figure.querySelector('.sentence').textContent.replace(/\s+/g, ' ');
    const isThere = await new Promise((resolve) => {
      // The figure is ready again once it has followed the phrase, or refused it.
      const observer = new MutationObserver(() => {
        if (!figure.hasAttribute('data-ready')) return;
        observer.disconnect();
        resolve(sentence().includes(says) && !figure.querySelector('[role=alert]')?.checkVisibility());
      });
      observer.observe(figure, { attributeFilter: ['data-ready'] });
      phrase.click();
    });
    if (!isThere) missed.push(`"${says}" is not in "${sentence()}", or comes with an alert`);
  }
  return missed;
}

/** In the page, from its first paint. A shift that the reader asked for does not count. */
function watchLayout() {
  window.shifted = [];
  new PerformanceObserver((list) => {
    for (const { hadRecentInput, value, sources } of list.getEntries())
      if (!hadRecentInput)
        window.shifted.push({
          value,
          moved: sources.map(
            ({ node, previousRect: from, currentRect: to }) =>
              `${node?.className || node?.textContent} by ${to.x - from.x}, ${to.y - from.y}`,
          ),
        });
  }).observe({ type: 'layout-shift', buffered: true });
}

for (const address of lessonPages) {
  test(`${address} opens on a picture, holds still, keeps to the script budget, and every phrase lands where it says @both`, async ({
    page,
    isMobile,
  }) => {
    if (isMobile) await page.setViewportSize({ width: 390, height: 720 });
    const scripts = [];
    page.on(
      'response',
      (response) => response.request().resourceType() === 'script' && scripts.push(response),
    );
    await page.addInitScript(watchLayout);
    await page.goto(address);
    if (!/solutions|glossary|next-problems/.test(address)) {
      await expect.soft(page.locator('.passage > p').first()).toBeInViewport({ ratio: 1 });
      const picture = page.locator('.pane :is(.current .canvas, .tiles, .cards)').first();
      await expect.soft(picture).toBeInViewport({ ratio: isMobile ? 0.6 : 1 });
    }
    const figures = await page.locator('[data-figure]').all();
    for (const figure of figures) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure).toHaveAttribute('data-ready');
    }
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.waitForLoadState('networkidle');
    expect.soft(await page.evaluate(() => window.shifted)).toEqual([]);

    for (const figure of figures)
      await figure.getByRole('button', { name: /^(Next step|下一步)$/ }).press('Enter');
    expect(await page.evaluate(phrasesThatMiss)).toEqual([]);
    expect(await page.evaluate(rulesThatLeakIntoPictures)).toEqual([]);

    const inline = await page.locator('script:not([src], [type="application/json"])').allTextContents();
    const bodies = await Promise.all(scripts.map((script) => script.body()));
    const bytes = [...bodies, inline.join('')].reduce((sum, code) => sum + gzipSync(code).length, 0);
    test.info().annotations.push({ type: 'script bytes', description: String(bytes) });
    expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET);
  });
}

test('a figure opens with one view, and a link or the reader adds another', async ({ page }) => {
  const { root } = await openFigure(page, '/en/minimax/', 'game');
  const views = () =>
    root.locator('[data-view]').evaluateAll((all) => all.map(({ dataset }) => dataset.view));
  expect(await views()).toEqual(['game-tree']);
  await openFigure(page, '/en/minimax/?step=2', 'game');
  expect(await views()).toEqual(['game-tree', 'tree']);
  await startTool(root, 'views');
  await root.getByRole('checkbox').first().uncheck();
  await expect.poll(views).toEqual(['tree']);
});

test('a plan too large for its table moves to the view of the tree @both', async ({ page }) => {
  const figure = await openFigure(page, '/en/diagonal-fill/', 'strategy');
  await figure.enter('n', '30');
  await expect(figure.root.locator('[data-view=tree] [data-guess]')).toHaveCount(30);
  await expect(figure.root.locator('[data-view=tree]')).toContainClass('current');
  await expect(figure.root).toHaveAttribute('data-ready');
});

for (const [address, id, name, cell, choice] of [
  ['/en/matrix-chain/', 'splits', 's[1][6] = 3', '1,6', '3'],
  ['/zh/optimal-bst/', 'knuth', '1…5', '1,5', '2'],
]) {
  test(`the phrase "${name}" leaves its table showing choices`, async ({ page }) => {
    const figure = await openFigure(page, address, id);
    const phrase = page.getByRole('link', { name, exact: true });
    await phrase.click();
    await expect(phrase).toHaveAttribute('aria-current');
    await expect(figure.cell(cell)).toHaveText(choice);
  });
}

for (const [lang, code] of [
  ['en', 'python'],
  ['zh', 'cpp'],
]) {
  test(`a reader of ${lang} who has chosen no language is shown ${code}`, async ({ page }) => {
    const { root } = await openFigure(page, `/${lang}/diagonal-fill/?tab=code`, 'fill');
    await expect(root.locator('.code-tabs [aria-pressed=true]')).toHaveAttribute('data-code', code);
    await expect(page.locator('code-listing pre:visible')).toHaveAttribute('data-code', code);
  });
}

test('a link to a heading that has been reworded still finds its place', async ({ page }) => {
  for (const [address, text] of [
    ['/zh/minimax/#两个人轮流做主', '双方轮流决策'],
    ['/en/matrix-chain/#how-to-recognise-an-interval-dp', 'is about recognising one'],
  ]) {
    await page.goto(address);
    await expect(page.getByText(text)).toBeInViewport();
  }
});
