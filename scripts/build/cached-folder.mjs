import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

export const cachePath = (name) =>
  fileURLToPath(new URL(`../../node_modules/.cache/${name}`, import.meta.url));

/** Makes `folder` whole or not at all. `fill` is given a draft of it to write in. */
export async function makeFolder(folder, fill) {
  const draft = `${folder}-${crypto.randomUUID()}`;
  await mkdir(draft, { recursive: true });
  await fill(draft);
  // Another build may have finished first.
  await (existsSync(folder) ? rm(draft, { recursive: true }) : rename(draft, folder));
}
