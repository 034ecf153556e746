import { copyFileSync, createReadStream, mkdirSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const JS = 'text/javascript';
const TYPES = new Map([
  ['pyodide.mjs', JS],
  ['pyodide.asm.mjs', JS],
  ['pyodide.asm.wasm', 'application/wasm'],
  ['pyodide-lock.json', 'application/json'],
  ['python_stdlib.zip', 'application/zip'],
]);

const source = (file) => fileURLToPath(new URL(`../../node_modules/pyodide/${file}`, import.meta.url));

/**
 * Serves Pyodide from the site itself, at /pyodide/<version>/, and tells the page so through `PYODIDE`.
 * The version in the path keeps a cached file from meeting a newer one.
 */
export function pyodideFiles() {
  const { version } = JSON.parse(readFileSync(source('package.json'), 'utf8'));
  const folder = `pyodide/${version}/`;
  // The progress bar sees what Pyodide fetches, and not the scripts that it imports.
  const fetched = [...TYPES.keys()].filter((file) => TYPES.get(file) !== JS);
  const bytes = fetched.reduce((total, file) => total + statSync(source(file)).size, 0);

  function serve(request, response, next) {
    const file = request.url.split('?')[0].split(`/${folder}`)[1];
    if (!TYPES.has(file)) return next();
    response.setHeader('Content-Type', TYPES.get(file));
    createReadStream(source(file)).pipe(response);
  }

  return {
    name: 'pyodide-files',
    hooks: {
      'astro:config:setup': ({ updateConfig }) =>
        updateConfig({
          vite: { define: { PYODIDE: JSON.stringify({ folder, files: [...TYPES.keys()], bytes }) } },
        }),
      'astro:server:setup': ({ server }) => server.middlewares.use(serve),
      'astro:build:done': ({ dir }) => {
        const target = new URL(folder, dir);
        mkdirSync(target, { recursive: true });
        for (const file of TYPES.keys()) copyFileSync(source(file), new URL(file, target));
      },
    },
  };
}
