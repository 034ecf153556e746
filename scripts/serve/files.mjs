import { readFile, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
  '.xml': 'application/xml',
  '.zip': 'application/zip',
};

const compress = promisify(gzip);

/** The file or folder that an address names inside `root`, if there is one. */
async function find(root, path) {
  try {
    const file = join(root, decodeURIComponent(path.endsWith('/') ? `${path}index.html` : path));
    return file.startsWith(join(root, sep)) ? { file, stats: await stat(file) } : undefined;
  } catch {
    // A malformed escape names no file either.
    return undefined;
  }
}

async function send(request, response, { file, stats }, status) {
  const type = TYPES[extname(file)] ?? 'application/octet-stream';
  const etag = `W/"${stats.size}-${stats.mtimeMs}-${stats.ctimeMs}"`;
  const headers = {
    'content-type': type,
    // The names in this folder change with their content.
    'cache-control': file.includes(`${sep}_astro${sep}`) ? 'max-age=31536000, immutable' : 'no-cache',
    'x-content-type-options': 'nosniff',
    vary: 'accept-encoding',
    etag,
  };
  if (status === 200 && request.headers['if-none-match'] === etag)
    return response.writeHead(304, headers).end();

  let body = await readFile(file);
  if (/text|json|xml/.test(type) && /\bgzip\b/.test(request.headers['accept-encoding'] ?? '')) {
    body = await compress(body);
    headers['content-encoding'] = 'gzip';
  }
  response.writeHead(status, { ...headers, 'content-length': body.length }).end(body);
}

/** A request listener that serves the built site in `root` under the path `base`, as a static host would. */
export function serveFiles(root, base) {
  async function respond(request, response) {
    if (!['GET', 'HEAD'].includes(request.method))
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const { pathname, search } = new URL(request.url.replace(/^\/+/, '/'), 'http://site');
    const path = pathname.replace(/\/{2,}/g, '/');
    const redirect = (to) => response.writeHead(302, { location: to + search }).end();
    if (path !== base && (path === '/' || `${path}/` === base)) return redirect(base);

    const found = path.startsWith(base) && (await find(root, path.slice(base.length - 1)));
    if (!found) return send(request, response, await find(root, '/404.html'), 404);
    return found.stats.isDirectory() ? redirect(`${path}/`) : send(request, response, found, 200);
  }
  return (request, response) => respond(request, response).catch(() => response.writeHead(500).end());
}
