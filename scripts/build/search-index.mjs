import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as pagefind from 'pagefind';

/** What a lesson shows that is not its text. */
const LEFT_OUT = ['[data-figure]', '.wide', '.katex-mathml', '.katex-display', 'pre', 'button'];

function orThrow({ errors, ...result }) {
  if (errors.length > 0) throw new Error(`Pagefind: ${errors.join('; ')}`);
  return result;
}

/** Writes Pagefind's index of the lessons into the built site. */
export function searchIndex() {
  async function write({ dir }) {
    const outputPath = fileURLToPath(new URL('pagefind', dir));
    const { index } = orThrow(await pagefind.createIndex({ excludeSelectors: LEFT_OUT }));
    orThrow(await index.addDirectory({ path: fileURLToPath(dir) }));
    orThrow(await index.writeFiles({ outputPath }));
    await pagefind.close();
    // The site has its own search box.
    const readyMade = (await readdir(outputPath)).filter((name) => /-(ui|highlight)\./.test(name));
    await Promise.all(readyMade.map((name) => rm(join(outputPath, name))));
  }
  return { name: 'search-index', hooks: { 'astro:build:done': write } };
}
