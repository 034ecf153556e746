// Pyodide's standard library comes as source, and compiling that is most of a start. So it is done here, once.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadPyodide, version as release } from 'pyodide';
import { root } from '../lib/commands.mjs';
import { cachePath, makeFolder } from './cached-folder.mjs';

const PACKAGE = join(root, 'node_modules/pyodide');
const PRECOMPILE = readFileSync(join(root, 'scripts/build/precompile.py'), 'utf8');
const UNCHANGED = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'pyodide-lock.json'];

/** Changes with anything that the files are made from. */
export const version = `${release}-${createHash('sha256').update(PRECOMPILE).digest('hex').slice(0, 8)}`;

async function fill(folder) {
  const python = await loadPyodide();
  python.runPython(PRECOMPILE);
  await writeFile(join(folder, 'python_stdlib.zip'), python.FS.readFile('/python_stdlib.zip'));
  for (const name of UNCHANGED) await copyFile(join(PACKAGE, name), join(folder, name));
}

/** The folder that holds the files as they are served. */
export async function pyodideFolder() {
  const folder = cachePath(`pyodide/${version}`);
  if (!existsSync(folder)) await makeFolder(folder, fill);
  return folder;
}
