// Measures the built site in Chromium and prints the table of docs/performance.md.
// Each file in groups/ is a group. Its default export takes the open site, and returns rows for the table.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../lib/commands.mjs';
import { report, withReport } from './report.mjs';
import { openSite } from './site.mjs';

const GROUPS = readdirSync(join(root, 'scripts/bench/groups')).map((file) => basename(file, '.mjs'));
const USAGE = `Usage: npm run bench -- [--write] [--only GROUPS] [--port PORT]
  --write  replace the rows of these groups in docs/performance.md
  --only   comma-separated, from ${GROUPS.join(', ')}
  --port   where to serve the site meanwhile; by default any free port`;

function readOptions() {
  try {
    const flags = {
      write: { type: 'boolean' },
      only: { type: 'string' },
      port: { type: 'string', default: '0' },
    };
    const { write, only, port } = parseArgs({ options: flags }).values;
    const names = only?.split(',') ?? GROUPS;
    const unknown = names.find((name) => !GROUPS.includes(name));
    if (unknown !== undefined) throw new Error(`There is no group "${unknown}".`);
    if (!/^\d+$/.test(port) || port > 65535) throw new Error(`"${port}" is not a port.`);
    return { write, names, port: Number(port) };
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { write, names, port } = readOptions();
const site = await openSite(port);
const rows = [];
for (const group of names) {
  const started = performance.now();
  console.error(`Measuring: ${group}`);
  try {
    const { default: measure } = await import(`./groups/${group}.mjs`);
    rows.push(...(await measure(site)).map((row) => ({ group, ...row })));
  } catch (error) {
    // One group's failure should not cost the minutes that the others took.
    console.error(error);
    rows.push({ group, measure: 'Could not be measured', target: '', result: '', met: false });
    process.exitCode = 1;
  }
  console.error(`  ${Math.round((performance.now() - started) / 1000)} s`);
}
await site.close();

const table = await report(rows, site.browserVersion);
console.log(`\n${table}`);
if (write) {
  const page = join(root, 'docs/performance.md');
  const kept = GROUPS.filter((group) => !names.includes(group));
  writeFileSync(page, await withReport(readFileSync(page, 'utf8'), table, kept));
}
