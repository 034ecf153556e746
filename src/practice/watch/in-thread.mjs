// For the tests: Watch it run as the page does it, but with no worker and no figure.
import { plainText } from '@/engine/rich';
import { cellsOf, hookOf } from '@/engine/shape';
import { loadRecordingWords } from '@/recording/words';
import { Runtime } from '@/languages/runtime';
import { startPython } from '@/languages/python/in-node.mjs';
import { pythonInterpreter } from '@/languages/python/interpreter';
import { scriptInterpreter } from '@/languages/script/interpreter';
import { examined } from './examine';
import { playable } from './play';
import { entryFor, outlineFor, planFor, recordingOf } from './record';
import { exerciseNamed } from './truth';

const pyodide = await startPython();
const script = new Runtime(scriptInterpreter);
export const runtimes = {
  python: new Runtime((meter) => pythonInterpreter(pyodide, meter)),
  javascript: script,
  typescript: script,
};

/** `recorder` and `seconds` shorten the limits. A fault that stops it before it runs is thrown. */
export async function recorded(
  language,
  text,
  input,
  { problem = 'own', expected = '', entry, recorder, seconds } = {},
) {
  const runtime = runtimes[language];
  const submission = { problem, exercise: await exerciseNamed(problem), language, code: text };
  const { code, outline } = await outlineFor(submission, async () => runtime);
  if (outline.kind) throw new Error(JSON.stringify(outline));
  const fields = { input, expected, entry };
  const plan = await planFor(submission, code, entryFor(submission, outline, fields), fields, 'en');
  const record = (watch) => runtime.record({ ...watch, seconds: seconds ?? watch.seconds }, recorder);
  return recordingOf(plan, language, { record });
}

export async function played(recording, { table, slice, lang = 'en', recordOn } = {}) {
  const found = await examined(recording, { lang, recordOn });
  const { run, views, history } = await playable(found, { table, slice }, { lang });
  if (run.isTraceable) await run.traceSoon();
  const words = await loadRecordingWords(lang);
  const sentenceAt = (step, focus = {}) => plainText(run.frameAt(step, focus).sentence);

  /** Each cell that has `data-cell` at a step: that hook, its place, and what it shows. */
  function drawnAt(step) {
    const { shape, valueOf, textOf, latestRow } = run.frameAt(step, {}).scenes.table();
    return cellsOf(shape)
      .filter(([i]) => i === (latestRow ?? i))
      .map((cell) => [
        hookOf(shape, cell),
        cell,
        valueOf(...cell) === undefined ? undefined : (textOf(...cell) ?? valueOf(...cell)),
      ]);
  }

  /** What the table shows at a step, by the program's own indices. */
  const cellsAt = (step = run.last) =>
    Object.fromEntries(
      drawnAt(step).flatMap(([hook, , shown]) => (shown === undefined ? [] : [[hook, shown]])),
    );

  /** What selecting a cell at the end tells. */
  function why(hook) {
    const frame = run.frameAt(run.last, { cell: drawnAt(run.last).find(([each]) => each === hook)[1] });
    return {
      ...frame,
      sentence: plainText(frame.sentence),
      formula: frame.formula && plainText(frame.formula),
    };
  }

  /** The lines of the code that write a cell which is not explained. */
  function unexplained() {
    const accounts = [...history.writes].map((step) => history.accountAt(step));
    const lines = recording.source.split('\n');
    return [...new Set(accounts.flatMap(({ derivation, line }) => (derivation ? [] : [lines[line - 1]])))];
  }
  return { ...found, unexplained, recording, history, run, views, words, sentenceAt, cellsAt, why };
}

export async function watched(language, code, input, options) {
  const recordOn = (other) => recorded(language, code, other, options);
  return played(await recorded(language, code, input, options), { ...options, recordOn });
}

const LISTING_CASES = import.meta.glob('/src/problems/*/listing-cases.ts', {
  import: 'default',
  eager: true,
});

/** How to call a listing, and the longest of its small inputs. `named` has the arguments, and any secret. */
export function smallCase(problem, name) {
  const suite = LISTING_CASES[`/src/problems/${problem}/listing-cases.ts`];
  const inputs = suite.casesFor(name).map(({ input }) => input);
  const small = inputs.filter((input) => Object.values(input).every((value) => (value.length ?? value) <= 9));
  if (typeof suite.parameters === 'function') {
    const [input] = inputs.filter(({ leaves }) => leaves.length > 20);
    return { suite, input, named: { root: JSON.parse(input.leaves), first: input.first } };
  }
  const input = small.sort((a, b) => JSON.stringify(a).length - JSON.stringify(b).length).at(-1) ?? inputs[0];
  const given = [...suite.parameters, suite.api?.secret].filter((field) => input[field] !== undefined);
  return { suite, input, named: Object.fromEntries(given.map((field) => [field, input[field]])) };
}

/** Up to `most` steps spread over a run, with both its ends. */
export function someSteps({ last }, most = 60) {
  const count = Math.min(last, most);
  return Array.from({ length: count + 1 }, (_, index) => Math.round((index * last) / count));
}
