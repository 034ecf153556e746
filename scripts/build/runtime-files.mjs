// The site serves Python and the C++ compiler itself. The version in each folder's name keeps a cached file from
// meeting a newer one.
import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import send from 'send';
import * as clang from './clang-cache.mjs';
import * as pyodide from './pyodide-cache.mjs';

/** Serves the files of the folder that `locate` gives from `folder`, and describes them to the page in the constant `name`. */
function runtimeFiles(name, folder, locate) {
  let source, files;

  async function setUp({ command, updateConfig }) {
    if (command !== 'build' && command !== 'dev') return;
    source = await locate();
    files = readdirSync(source);
    // A progress bar sees what is fetched, and not the modules that are imported.
    const fetched = files.filter((file) => !file.endsWith('.mjs'));
    const bytes = fetched.reduce((total, file) => total + statSync(join(source, file)).size, 0);
    updateConfig({ vite: { define: { [name]: JSON.stringify({ folder, files, bytes }) } } });
  }

  function copy({ dir }) {
    for (const file of files) cpSync(join(source, file), join(fileURLToPath(dir), folder, file));
  }

  function serve({ server }) {
    server.middlewares.use(`/${folder}`, (request, response) =>
      send(request, request.url.split('?')[0], { root: source }).pipe(response),
    );
  }

  return {
    name: `${name.toLowerCase()}-files`,
    hooks: { 'astro:config:setup': setUp, 'astro:server:setup': serve, 'astro:build:done': copy },
  };
}

export const pyodideFiles = () =>
  runtimeFiles('PYODIDE', `pyodide/${pyodide.version}/`, pyodide.pyodideFolder);
export const clangFiles = () => runtimeFiles('CLANG', `clang/${clang.version}/`, clang.clangFolder);
