// A recurrence typed in the lab, beside the built-in problem.
import { stepping, workOn } from '../moving.mjs';
import { median, ms, percentile, times } from '../report.mjs';
import { enter } from '../solving.mjs';
import { tracedTasks } from '../tasks.mjs';

const ROUNDS = 9;
const KEYSTROKES = 100;

/** In the page: gives a field each text in turn, and returns how long each took until it was painted. */
async function type([name, texts]) {
  const figure = document.querySelector('[data-figure]');
  const field = document.querySelector(`.own-texts [name=${name}]`);
  const durations = [];
  field.focus();
  for (const text of texts) {
    const before = figure.dataset.answer;
    // As fast as a quick typist.
    await new Promise((resolve) => setTimeout(resolve, 100));
    const ready = window.nextReady();
    const { startTime } = performance.mark('start');
    field.value = text;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    await ready;
    await window.afterFrame();
    durations.push(performance.mark('end').startTime - startTime);
    if (figure.dataset.answer === before) throw new Error(`The figure did not take ${text}.`);
  }
  return durations;
}

const inOwn = (site, use) =>
  site.lab('problem=own&step=end', async (page) => {
    await page.waitForSelector('.orders li');
    return use(page);
  });

async function largest(site) {
  const sizes = Array(ROUNDS).fill([200, 5]).flat();
  const ofLargest = (durations) => median(durations.filter((_, index) => sizes[index] === 200));
  const builtIn = await site.lab('n=5&views=table,bars&step=end', async (page) => {
    const durations = [];
    for (const n of sizes) durations.push(await page.evaluate(enter, n));
    return ofLargest(durations);
  });
  const texts = sizes.map((n) => `n = ${n}`);
  const typed = ofLargest(await inOwn(site, (page) => page.evaluate(type, ['input', texts])));
  return {
    measure: 'Typed 375 at n = 200, to first frame',
    target: '≤ 1.5× the built-in one',
    result: `${times(typed / builtIn)}: ${ms(typed)}, against ${ms(builtIn)}`,
    met: typed <= 1.5 * builtIn,
  };
}

/** Each keystroke changes the base case, and so every cell. */
async function keystroke(site) {
  const step = await site.lab('n=10', (page) => workOn(page, stepping));
  const { spans } = await inOwn(site, async (page) => {
    await page.evaluate(type, ['input', ['n = 10']]);
    const text = await page.inputValue('.own-texts [name=recurrence]');
    const texts = Array.from({ length: KEYSTROKES }, (_, index) => text.replace('0', (index % 9) + 1));
    return tracedTasks(page, () => page.evaluate(type, ['recurrence', texts]));
  });
  const p95 = (clock) =>
    percentile(
      spans.map((tasks) => tasks.reduce((sum, task) => sum + task[clock], 0)),
      0.95,
    );
  return {
    measure: 'A keystroke in typed 375 at n = 10, drawn',
    target: 'p95 ≤ 2× a step with all views',
    result: `${times(p95('wall') / step.time)}: ${ms(p95('wall'))} (processor ${ms(p95('cpu'))}), against ${step.text}`,
    met: p95('wall') <= 2 * step.time,
  };
}

export default async function typed(site) {
  return [await largest(site), await keystroke(site)];
}
