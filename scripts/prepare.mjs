// npm runs this when it packs the project, when it installs it from a git URL, and after a plain
// `npm install` in the checkout. Only the first two need the built site.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { root } from './lib/commands.mjs';

const { npm_command: command, npm_config_local_prefix: project = root } = process.env;
const isForAnotherProject = realpathSync(project) !== realpathSync(root);
// Before version 11, npm runs this even when told to ignore scripts.
const isIgnored = process.env.npm_config_ignore_scripts === 'true';

if (!isIgnored && (['pack', 'publish'].includes(command) || isForAnotherProject)) {
  // The outer command's --global, --prefix or --dry-run must not reach the install that the build starts with.
  const outerFlag = /^npm_config_(global|location|prefix|dry_run|json)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outerFlag.test(name)));
  // Standard output is left to npm, which prints the tarball's name there.
  const build = spawnSync(process.execPath, ['scripts/launch.mjs', 'build'], {
    cwd: root,
    env,
    stdio: ['ignore', 2, 2],
  });
  process.exit(build.status ?? 1);
}
