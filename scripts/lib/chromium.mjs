import { findOnPath, isExecutable, run } from './commands.mjs';

/** The shell comes first: it opens a page in half the time. */
const PROGRAMS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** A full browser would load the pages of its address bar for every window, which costs more than most tests do. */
export const CHROMIUM_FLAGS = ['--disable-gpu', '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'];

/** The browser named by CHROMIUM_PATH, else one on PATH. Undefined leaves the choice to Playwright. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findOnPath(...PROGRAMS);
}

async function fromPlaywright() {
  const { chromium } = await import('@playwright/test');
  if (!isExecutable(chromium.executablePath())) run('playwright', ['install', 'chromium']);
  return isExecutable(chromium.executablePath());
}

function fromSystemPackages() {
  if (!findOnPath('apt-get') || process.getuid?.() !== 0) return false;
  run('apt-get', ['update', '-qq']);
  // Not every release has the shell.
  for (const browser of PROGRAMS.slice(0, 2)) {
    if (!findChromium()) run('apt-get', ['install', '-y', '-qq', browser, 'fonts-noto-cjk']);
  }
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
