import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prependToPath, root, runOrExit } from './commands.mjs';

/** Installs the packages unless they already match the lockfile, and puts their tools on PATH. */
export function useDependencies() {
  const lockfile = join(root, 'package-lock.json');
  const stamp = join(root, 'node_modules', '.lockfile-hash');
  const hash = createHash('sha256').update(readFileSync(lockfile)).digest('hex');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== hash) {
    runOrExit('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
    writeFileSync(stamp, hash);
  }
  prependToPath(join(root, 'node_modules', '.bin'));
}
