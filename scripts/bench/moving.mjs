// Moving through a run that is already solved: steps, seeks, playback and scrubbing.
import { ms, percentile } from './report.mjs';
import { tracedTasks } from './tasks.mjs';

const FRAME_MS = 1000 / 60;
const SCRUB_MS = 5000;

/** Steps scattered evenly over a run, the same ones every time. */
function scattered(count, last) {
  return Array.from({ length: count }, (_, index) => Math.floor((((index + 1) * 0.618034) % 1) * last));
}

/** In the page: a number is a seek, and a word is a button of the player. */
async function perform(moves) {
  const figure = document.querySelector('[data-figure]');
  for (const { move, measured } of moves) {
    // The pause lets what the last move left behind finish outside this one's span.
    await new Promise((resolve) => setTimeout(resolve, 20));
    const before = figure.dataset.step;
    if (measured) performance.mark('start');
    if (typeof move === 'number') window.seek(move);
    else figure.querySelector(`[data-action=${move}]`).click();
    await window.afterFrame();
    if (measured) performance.mark('end');
    if (measured && figure.dataset.step === before) throw new Error(`The figure did not move for ${move}.`);
  }
}

/** Without a `limit` the figure is hidden, to show what the click and the measuring cost on this machine. */
function workRow(site, measure, n, limit, movesOf) {
  return site.lab(limit ? `n=${n}` : `n=${n}&views=code`, async (page) => {
    if (!limit) await page.addStyleTag({ content: '[data-figure] > * { display: none !important }' });
    const last = Number(await page.getAttribute('[data-figure]', 'data-last'));
    const { spans } = await tracedTasks(page, () => page.evaluate(perform, movesOf(last)));
    const p95 = (clock) =>
      percentile(
        spans.map((tasks) => tasks.reduce((sum, task) => sum + task[clock], 0)),
        0.95,
      );
    return {
      measure,
      target: limit ? `p95 ≤ ${limit} ms` : 'none',
      result: `${ms(p95('wall'))} (processor ${ms(p95('cpu'))})`,
      met: limit && p95('wall') <= limit,
    };
  });
}

export async function steps(site) {
  const thereAndBack = [...Array(8).fill('next'), ...Array(8).fill('previous')];
  const stepping = (last) =>
    scattered(20, last - 8).flatMap((step) => [
      { move: step },
      ...thereAndBack.map((move) => ({ move, measured: true })),
    ]);
  const seeking = (last) => scattered(200, last).map((move) => ({ move, measured: true }));
  return [
    await workRow(site, 'One step, forward or back, all views, n = 10', 10, 4, stepping),
    await workRow(site, 'The same at n = 200', 200, 8, stepping),
    await workRow(site, 'For scale: a step with no picture and nothing painted', 10, undefined, stepping),
    await workRow(site, 'A seek to a random step at n = 200, drawn', 200, 16, seeking),
  ];
}

/** In the page: the time of each frame while the run plays to its end, or while the timeline is dragged for so long. */
async function watchFrames(scrubMs) {
  const figure = document.querySelector('[data-figure]');
  const { last } = figure.dataset;
  const frames = [await new Promise(requestAnimationFrame)];
  performance.mark('start');
  if (!scrubMs) figure.querySelector('[data-action=play]').click();
  while (scrubMs ? frames.at(-1) - frames[0] < scrubMs : figure.dataset.step !== last) {
    frames.push(await new Promise(requestAnimationFrame));
    if (scrubMs) window.seek(Math.round(last * Math.sin((Math.PI * (frames.at(-1) - frames[0])) / scrubMs)));
  }
  performance.mark('end');
  return frames;
}

function smoothnessRow(site, measure, scrubMs) {
  return site.lab('n=200', async (page) => {
    const { result: frames, spans } = await tracedTasks(page, () => page.evaluate(watchFrames, scrubMs));
    const length = frames.at(-1) - frames[0];
    const dropped = Math.max(0, 1 - (frames.length - 1) / Math.round(length / FRAME_MS));
    const longest = percentile(
      spans[0].map(({ wall }) => wall),
      1,
    );
    const cpu = spans[0].reduce((sum, task) => sum + task.cpu, 0) / frames.length;
    return {
      measure,
      target: '≤ 2% of frames dropped, no task over 50 ms',
      result: `${(100 * dropped).toFixed(1)}% in ${(length / 1000).toFixed(1)} s, longest task ${ms(longest)} (processor ${ms(cpu)} a frame)`,
      met: dropped <= 0.02 && longest <= 50,
    };
  });
}

export async function playback(site) {
  return [
    await smoothnessRow(site, 'Playback of the whole fill at n = 200', 0),
    await smoothnessRow(site, 'Scrubbing at n = 200', SCRUB_MS),
  ];
}
