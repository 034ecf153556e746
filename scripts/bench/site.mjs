import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { siteAddress } from '../build/address.mjs';
import { CHROMIUM_FLAGS, findChromium } from '../lib/chromium.mjs';
import { root } from '../lib/commands.mjs';
import { serveFiles } from '../serve/files.mjs';

export const dist = join(root, 'dist');

const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Runs in each page before its own scripts. */
function addHelpers() {
  /** Resolves once the next frame has been styled, laid out and painted. */
  window.afterFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })),
    );
  /** Resolves when the figure next says that it is ready. */
  window.nextReady = () =>
    new Promise((resolve) => {
      const figure = document.querySelector('[data-figure]');
      const observer = new MutationObserver(() => {
        if (!figure.hasAttribute('data-ready')) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(figure, { attributeFilter: ['data-ready'] });
    });
  window.seek = (step) => {
    const slider = document.querySelector('[data-figure] [type=range]');
    slider.value = step;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  };
}

/** Serves a built site and starts a browser for it. */
export async function openSite(port = 0, folder = dist) {
  const { base } = siteAddress(process.env);
  const server = createServer(serveFiles(folder, base)).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}${base}`;
  const executablePath = findChromium() || chromium.executablePath();
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });

  /** Opens a path in a fresh profile for as long as `use` takes. */
  async function visit(path, use, device = LAPTOP) {
    const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
    try {
      await page.addInitScript(addHelpers);
      await page.goto(url + path, { waitUntil: 'networkidle' });
      return await use(page);
    } finally {
      await page.close();
    }
  }

  return {
    url,
    executablePath,
    browserVersion: browser.version(),
    visit,
    lab: (query, use, device) =>
      visit(
        `en/lab/?${query}`,
        async (page) => {
          await page.waitForSelector('[data-figure][data-ready]');
          return use(page);
        },
        device,
      ),
    async close() {
      await browser.close();
      server.close();
    },
  };
}
