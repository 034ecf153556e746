import { findOnPath, isExecutable, run } from './commands.mjs';

/** The browser named by CHROMIUM_PATH, else one on PATH. Undefined leaves the choice to Playwright. */
export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ||
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable')
  );
}

async function fromPlaywright() {
  const { chromium } = await import('@playwright/test');
  if (!isExecutable(chromium.executablePath())) run('playwright', ['install', 'chromium']);
  return isExecutable(chromium.executablePath());
}

function fromSystemPackages() {
  if (!findOnPath('apt-get') || process.getuid?.() !== 0) return false;
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', 'chromium', 'fonts-noto-cjk']);
  return Boolean(findChromium());
}

export async function ensureChromium() {
  const found = findChromium();
  if (found && !isExecutable(found)) {
    console.error(`CHROMIUM_PATH is "${found}", which is not a program that can be run.`);
    process.exit(1);
  }
  if (found || (await fromPlaywright()) || fromSystemPackages()) return;
  console.error(
    'The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), ' +
      'or set CHROMIUM_PATH to a Chromium or Chrome program.',
  );
  process.exit(1);
}
