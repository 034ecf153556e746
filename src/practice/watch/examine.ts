import type { Context } from '@/engine/problem';
import { readStatements } from '@/languages/statements/read';
import { Analysis, type AnalysisIndex } from '@/recording/analysis';
import type { Indexing } from '@/recording/findings/indexing';
import { fitTable, isFittable, likeliest, type Fitting } from '@/recording/findings/wrong-cell';
import type { Events, Recording } from '@/recording/format';
import { RecordingHistory } from '@/recording/picture/history';
import { loadRecordingWords } from '@/recording/words';
import { buffersIn, prepare, type Preparation } from './prepare';
import { largerInput, lessonsOf, type Lesson } from './truth';

/** A shorter recording is done sooner than a worker starts. */
const FEWEST_FOR_WORKER = 20_000;
/** After one of these, values and reads are no guide to how a table is indexed. */
const UPSETTING = ['out-of-range', 'shared-rows', 'memo-key'];

export interface Examining extends Context, Pick<Preparation, 'keepAs'> {
  /** Runs the same code on another input. */
  recordOn?(input: string): Promise<Recording | undefined>;
}

export interface Examined extends Partial<Lesson> {
  analysis: Analysis;
  /** How the reader's table lies on the lesson's. */
  fitting?: Fitting;
}

/** The events go to the worker and come back, and are never copied. */
function inWorker(preparation: Preparation, signal?: AbortSignal): Promise<AnalysisIndex> {
  const worker = new Worker(new URL('./prepare.worker.ts', import.meta.url), { type: 'module' });
  const done = new AbortController();
  return new Promise<AnalysisIndex>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error), { signal: done.signal });
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data }: MessageEvent<{ index: AnalysisIndex; events: Events }>) => {
      preparation.recording.events = data.events;
      resolve(data.index);
    };
    worker.postMessage(preparation, [...buffersIn(preparation.recording.events)]);
  }).finally(() => {
    worker.terminate();
    done.abort();
  });
}

async function analysed(recording: Recording, signal?: AbortSignal, keepAs?: number): Promise<Analysis> {
  // The page has the parser for its editor, and the worker starts sooner without it.
  const preparation = {
    recording,
    keepAs,
    program: await readStatements(recording.source, recording.language),
  };
  signal?.throwIfAborted();
  const isLong = recording.events.heads.length >= FEWEST_FOR_WORKER && 'Worker' in globalThis;
  return new Analysis(recording, await (isLong ? inWorker(preparation, signal) : prepare(preparation)));
}

/** Analyses and diagnoses a recording. A wrong answer to one of the site's problems is compared with its table. */
export async function examined(
  recording: Recording,
  { lang, signal, keepAs, recordOn }: Examining,
): Promise<Examined> {
  const { problem, source } = recording;
  const analysis = await analysed(recording, signal, keepAs);
  if (analysis.verdict !== 'wrong') return { analysis };
  const words = await loadRecordingWords(lang);

  async function fitted(each: Analysis, known?: Indexing) {
    if (!isFittable(each) || each.findings.some(({ kind }) => UPSETTING.includes(kind))) return [];
    const lessons = await lessonsOf(problem, each.recording.input, lang, /sort/i.test(source));
    return lessons.map((one) => {
      const history = new RecordingHistory(each, each.index.survey.tables.slice(0, 1), words);
      return { ...one, fitting: fitTable(history, one.lesson, known) };
    });
  }

  const tried = await fitted(analysis);
  if (tried.length === 0) return { analysis };
  let found = likeliest(tried);
  const larger = found.fitting === 'small' ? await recordOn?.(await largerInput(problem)) : undefined;
  if (larger && !larger.fault) {
    const others = (await fitted(await analysed(larger, signal))).map((each) => each.fitting);
    const other = others.find((each) => typeof each === 'object') ?? others[0] ?? 'small';
    found =
      typeof other === 'object'
        ? likeliest(await fitted(analysis, other.indexing))
        : { ...found, fitting: other };
  }
  const { fitting } = found;
  if (typeof fitting === 'object' && fitting.wrong) analysis.note(fitting.wrong);
  // Where every cell is right, a pass is meant to read what it has changed.
  if (typeof fitting === 'object' && !fitting.wrong) analysis.withdraw('reused');
  return { analysis, ...found };
}
