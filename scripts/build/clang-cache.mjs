// Compresses clang and precompiles its header, once. Run as a script, so that it takes a core of its own.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { COMPILE_FLAGS } from '../../src/languages/cpp/flags.ts';
import { cachePath, makeFolder } from './cached-folder.mjs';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const PACKAGE = path('../../node_modules/@yowasp/clang');
const LIBRARY = readFileSync(path('../../src/languages/cpp/library.hpp'), 'utf8');
const PARTS = ['', 2, 3, 4].map((part) => `llvm.core${part}.wasm`).concat('llvm-resources.tar');

/** Changes with anything that the files are made from. */
export const version = createHash('sha256')
  .update(JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8')).version)
  .update(LIBRARY + COMPILE_FLAGS)
  .digest('hex')
  .slice(0, 12);

const folder = cachePath(`clang/${version}`);

async function precompile() {
  const { commands, runLLVM } = await import('@yowasp/clang');
  await runLLVM(null, {}, { fetchProgress() {} });
  const chunks = [];
  // To standard output, because the package copies a whole file on each write to it.
  await commands['clang++'](
    [...COMPILE_FLAGS, '-fpch-instantiate-templates', '-x', 'c++-header', 'library.hpp', '-o', '-'],
    { 'library.hpp': LIBRARY },
    { stdout: (bytes) => bytes && chunks.push(bytes.slice()) },
  );
  return Buffer.concat(chunks);
}

async function fill(draft) {
  // Not .gz, which some hosts unpack on the way and others do not.
  const pack = async (name, bytes) =>
    writeFile(join(draft, `${name}.bin`), await promisify(gzip)(await bytes));
  await Promise.all([
    ...PARTS.map((name) => pack(name, readFileSync(join(PACKAGE, 'gen', name)))),
    pack('library.pch', precompile()),
    copyFile(join(PACKAGE, 'gen/bundle.js'), join(draft, 'bundle.js')),
  ]);
}

/** The folder that holds the files as they are served. */
export async function clangFolder() {
  if (!existsSync(folder)) await promisify(execFile)(process.execPath, [path('clang-cache.mjs')]);
  return folder;
}

if (process.argv[1] === path('clang-cache.mjs')) await makeFolder(folder, fill);
