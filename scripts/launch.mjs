// Every npm script starts here, on whatever Node the user has, before anything is installed.
import { ensureChromium } from './lib/chromium.mjs';
import { runOrExit, runTogetherOrExit } from './lib/commands.mjs';
import { useDependencies } from './lib/dependencies.mjs';
import { useNewEnoughNode } from './lib/node-version.mjs';

const LINTERS = [
  ['eslint', '--max-warnings', '0', '.'],
  ['depcruise', 'src'],
  ['stylelint', 'src/**/*.{css,astro}'],
  ['prettier', '--check', '--cache', '--log-level', 'warn', '.'],
];

const tasks = {
  dev: (args) => runOrExit('astro', ['dev', ...args]),
  build: (args = []) => runOrExit('astro', ['build', ...args]),
  start(args) {
    tasks.build();
    runOrExit('node', ['scripts/serve/cli.mjs', ...args]);
  },
  format: () => runOrExit('prettier', ['--write', '--cache', '--log-level', 'warn', '.']),
  lint: () => runTogetherOrExit(LINTERS.map((linter) => [linter])),
  types: () => runOrExit('astro', ['check']),
  unit: (args = []) => runOrExit('vitest', ['run', ...args]),
  async e2e(args = []) {
    await ensureChromium();
    tasks.build();
    runOrExit('playwright', ['test', ...args]);
  },
  async bench(args) {
    await ensureChromium();
    tasks.build();
    runOrExit('node', ['scripts/bench/measure.mjs', ...args]);
  },
  async test() {
    await ensureChromium();
    // Astro's two commands write the same files.
    const astro = [
      ['astro', 'build'],
      ['astro', 'check'],
    ];
    await runTogetherOrExit([astro, LINTERS, [['vitest', 'run']]]);
    runOrExit('playwright', ['test']);
  },
};

const [name, ...args] = process.argv.slice(2);
process.env.ASTRO_TELEMETRY_DISABLED = '1';
useNewEnoughNode();
useDependencies();
await tasks[name](args);
