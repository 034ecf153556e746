// Solving a new input: how long it takes and what it keeps.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { mb, median, ms, times } from './report.mjs';
import { dist } from './site.mjs';

const ROUNDS = 9;
/** Compiled code and caches settle within this. */
const FLAT_BYTES = 2e6;

/** In the page: enters n, and returns the time until its first frame has been painted. */
async function enter(n) {
  const figure = document.querySelector('[data-figure]');
  const field = figure.querySelector('[name=n]');
  const before = figure.dataset.last;
  const ready = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!figure.hasAttribute('data-ready')) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(figure, { attributeFilter: ['data-ready'] });
  });
  await new Promise((resolve) => setTimeout(resolve, 50));
  const start = performance.now();
  field.value = n;
  field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  await ready;
  await window.afterFrame();
  if (figure.dataset.last === before) throw new Error(`The figure did not take n = ${n}.`);
  return performance.now() - start;
}

/** What the page holds after a collection: the script heap, typed arrays and the DOM. */
async function bytesHeld(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize + backingStorageSize + embedderHeapUsedSize;
}

/** Goes from a small input to n several times, at the last step, which has the most to draw. */
function solved(site, solver, n) {
  return site.lab(`solver=${solver}&n=5&step=end`, async (page) => {
    const empty = await bytesHeld(page);
    const durations = [];
    for (let round = 0; round < ROUNDS; round++) {
      if (round > 0) await page.evaluate(enter, 5);
      durations.push(await page.evaluate(enter, n));
    }
    const bytes = await bytesHeld(page);
    const steps = Number(await page.getAttribute('[data-figure]', 'data-last'));
    const time = median(durations);
    return {
      n,
      time,
      timeText: `${ms(time)} (the first time ${ms(durations[0])})`,
      bytes,
      added: bytes - empty,
      steps,
    };
  });
}

function growthRow(solver, small, large, unit, countOf) {
  const [time, count] = [large.time / small.time, countOf(large) / countOf(small)];
  return {
    measure: `Growth of \`${solver}\` from n = ${small.n} to ${large.n.toLocaleString('en')}`,
    target: `time no faster than the ${unit}s`,
    result: `time ${times(time)}, ${unit}s ${times(count)}; memory ${mb(small.bytes)} to ${mb(large.bytes)}, ${(large.added / countOf(large)).toFixed(1)} bytes a ${unit}`,
    met: time <= count,
  };
}

export async function inputs(site) {
  const at = {};
  for (const n of [10, 20, 200]) at[n] = await solved(site, 'diagonal', n);
  for (const n of [500, 5000]) at[n] = await solved(site, 'strategy', n);
  const firstFrame = (n, limit) => ({
    measure: `New input to first frame, n = ${n}`,
    target: `≤ ${limit} ms`,
    result: at[n].timeText,
    met: at[n].time <= limit,
  });
  return [
    firstFrame(10, 25),
    firstFrame(200, 250),
    {
      measure: '`strategy` at n = 5,000, to first frame',
      target: '≤ 1 s, ≤ 80 MB',
      result: `${at[5000].timeText}, ${mb(at[5000].bytes)}`,
      met: at[5000].time <= 1000 && at[5000].bytes <= 80e6,
    },
    growthRow('diagonal', at[20], at[200], 'step', ({ steps }) => steps),
    growthRow('strategy', at[500], at[5000], 'cell', ({ n }) => (n * (n - 1)) / 2),
  ];
}

export function memory(site) {
  return site.lab('n=200&step=end', async (page) => {
    const before = await bytesHeld(page);
    for (let change = 99; change >= 0; change--) await page.evaluate(enter, 200 - ((change * 37) % 199));
    const after = await bytesHeld(page);
    return [
      {
        measure: 'Memory at n = 200, typed arrays included',
        target: '≤ 40 MB, and flat after 100 changes of n',
        result: `${mb(before)}, then ${mb(after)}`,
        met: Math.max(before, after) <= 40e6 && after - before <= FLAT_BYTES,
      },
    ];
  });
}

/** In the page: times the site's own worker, once it has started, and then the textbook loop on a typed array. */
async function race([workerUrl, n]) {
  const worker = new Worker(workerUrl, { type: 'module' });
  const ask = (size) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => typeof data === 'object' && resolve(data);
      worker.onerror = reject;
      worker.postMessage(size);
    });
  await ask(1);
  const start = performance.now();
  const { values } = await ask(n);
  const between = performance.now();
  worker.terminate();

  const width = n + 2;
  const dp = new Int32Array(width * width);
  function cheapest(i, j) {
    let best = 2 ** 30;
    for (let k = i; k <= j; k++)
      best = Math.min(best, k + Math.max(dp[i * width + k - 1], dp[(k + 1) * width + j]));
    return best;
  }
  for (let len = 2; len <= n; len++) {
    for (let i = 1, j = len; j <= n; i++, j++) dp[i * width + j] = cheapest(i, j);
  }
  const cubic = performance.now() - between;
  if (dp[width + n] !== values.at(-n)) throw new Error('The two methods disagree.');
  return { quadratic: between - start, cubic };
}

export function speedUp(site) {
  const worker = readdirSync(join(dist, '_astro')).find((name) => name.startsWith('quadratic.worker'));
  return site.lab('n=5', async (page) => {
    const { quadratic, cubic } = await page.evaluate(race, [`${site.url}_astro/${worker}`, 2000]);
    return [
      {
        measure: 'The quadratic solver against the triple loop, n = 2,000',
        target: '≥ 50× faster',
        result: `${times(cubic / quadratic)}: ${ms(quadratic)} against ${ms(cubic)}`,
        met: cubic / quadratic >= 50,
      },
    ];
  });
}
