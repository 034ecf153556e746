import puppeteer from 'puppeteer-core';
import { findOnPath } from '../scripts/lib/commands.mjs';
import { expect, test } from './support/test';

const executablePath = process.env.FIREFOX_PATH || findOnPath('firefox-esr', 'firefox');

// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.
test('reading, stepping and sharing work in Firefox', async ({ baseURL }) => {
  test.skip(!executablePath && !process.env.CI, 'Firefox is not installed. FIREFOX_PATH can name it.');
  test.slow();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: { 'dom.events.testing.asyncClipboard': true, 'dom.serviceWorkers.enabled': false },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const inFigure = (selector) => `[data-figure=fill]${selector}`;
    const textOf = (selector) => page.$eval(selector, ({ textContent }) => textContent);
    const reach = (step) => page.waitForSelector(inFigure(`[data-ready][data-step="${step}"]`));

    await page.goto(`${baseURL}/en/diagonal-fill/?figure=fill&n=10&step=210`);
    await reach(210);
    expect(await textOf('h1')).toMatch(/diagonal|table/i);
    await page.click(inFigure(' [aria-label="Next step"]'));
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowLeft');
    await reach(212);
    expect(await textOf(inFigure(' [data-cell="7,9"]'))).toBe('8');
    const sentence = await textOf(inFigure(' .sentence'));

    await page.click(inFigure(' [data-copy-link]'));
    await expect.poll(() => textOf(inFigure(' .toast'))).toBe('Link copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto('about:blank');
    await page.goto(link);
    await reach(212);
    expect(await textOf(inFigure(' .sentence'))).toBe(sentence);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
