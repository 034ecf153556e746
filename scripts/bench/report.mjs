import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { format } from 'prettier';

const RESULTS = /(<!-- results -->\n\n)[^]*?(\n<!-- \/results -->)/;
const VERDICTS = { true: 'yes', false: '**no**' };

/** The smallest value that this share of `values` does not exceed. */
export function percentile(values, share) {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values) => percentile(values, 0.5);
export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const mb = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 1 : 0)}×`;

/** Each row is `{ measure, target, result, met }`. One without a target has no `met`. */
export function report(rows, browserVersion) {
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}`;
  const lines = [
    '| Measure | Target | Result | Met |',
    '|---|---|---|---|',
    ...rows.map(
      ({ measure, target, result, met }) => `| ${measure} | ${target} | ${result} | ${VERDICTS[met] ?? ''} |`,
    ),
    '',
    `Chromium ${browserVersion}, headless, without a GPU. ${machine}.`,
  ];
  return format(lines.join('\n'), { parser: 'markdown' });
}

export function withReport(page, table) {
  if (!RESULTS.test(page)) throw new Error('The page has no <!-- results --> section to replace.');
  return page.replace(RESULTS, (_, before, after) => before + table + after);
}
