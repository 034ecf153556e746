// What a mistake did on the smallest failing input.
import type { Input } from '@/engine/input';
import type { Lang } from '@/engine/lang';
import { numbersFrom } from '@/engine/shape';
import { applied, type Fix } from '@/judge/fixes/edit';
import { Tester } from '@/judge/fixes/tester';
import { LANGUAGES } from '@/languages';
import type { Recording } from '@/recording/format';
import { partingOf, type Parting } from '@/recording/parting';
import { nameOf, type Address } from '@/recurrence/derivation';
import { RecurrenceError } from '@/recurrence/error';
import { Evaluator, finished } from '@/recurrence/evaluator';
import { parseRecurrence } from '@/recurrence/notation';
import { printed, type Values } from '@/recurrence/value';
import type { TaskContext } from '../runner';
import { entryFor, outlineFor, planFor, recordingOf } from '../watch/record';
import { lessonsOf } from '../watch/truth';
import type { Failed } from './grounds';

/** The code's answers beside the expected ones, as one part of the input grows to the failing one. */
export interface Growing {
  name: string;
  isList: boolean;
  /** A list's `length` has the item that `label` names. */
  steps: { label: string; length?: number; expected: string; actual?: string; isRight: boolean }[];
}

/** A recurrence is worked out on the page, so only where that is quick. */
const QUICK = { work: 2_000_000 };

function cellsOf(text: string, input: Input): Map<string, string> {
  const evaluator = new Evaluator(parseRecurrence(text), input as Values, QUICK);
  const done: Address[] = [];
  evaluator.onCell = (address) => done.push(address);
  try {
    finished(evaluator.answer());
  } catch (error) {
    // The cells that came before still count.
    if (!(error instanceof RecurrenceError)) throw error;
  }
  return new Map(done.map((address) => [nameOf(address), printed(evaluator.known(address)!)]));
}

/** Runs the code with the fix, and holds that against `recording`, which is of the code as it stands. */
export async function partingFor(
  { submission, code, failure, grounds }: Failed,
  { edits }: Fix,
  recording: Recording | undefined,
  { open }: TaskContext,
): Promise<Parting | undefined> {
  const fixed = { ...submission, code: applied(code, edits)! };
  if (submission.language === 'recurrence') {
    const theirs = cellsOf(fixed.code, failure.input);
    const [name, value] =
      [...cellsOf(code, failure.input)].find(([cell, own]) => (theirs.get(cell) ?? own) !== own) ?? [];
    return name ? { name, value, fixed: theirs.get(name) } : undefined;
  }
  if (!recording) return undefined;
  const sandbox = await open();
  const { outline } = await outlineFor(fixed, async () => sandbox);
  if ('kind' in outline) return undefined;
  const fields = { ...grounds.typed, entry: grounds.entry };
  const plan = await planFor(fixed, fixed.code, entryFor(fixed, outline, fields), fields, 'en');
  return partingOf(recording, await recordingOf(plan, submission.language, sandbox));
}

/** A longer plan is too much to read. */
const MOST_MOVES = 8;

/** What a best answer does on the failing input, by the site's own table: its moves, or else its choices. */
export async function bestFor(
  { submission, grounds }: Failed,
  lang: Lang,
): Promise<string | string[] | undefined> {
  const run = (await lessonsOf(submission.problem, grounds.typed.input, lang))[0]?.lesson;
  const moves = run?.movesOf?.() ?? 0;
  if (moves > MOST_MOVES) return undefined;
  if (moves > 0) return numbersFrom(1, moves).map((move) => run!.frameAt(run!.last, { move }).sentence);
  if (!run?.isTraceable) return undefined;
  await run.traceSoon!();
  return run.frameAt(run.last, { traced: true }).decisions;
}

function labelOf(value: unknown): string {
  const last = typeof value === 'number' ? value : (value as string | unknown[]).at(-1);
  return typeof last === 'object' ? JSON.stringify(last) : `${last}`;
}

export async function growingFor(
  { submission, code, grounds }: Failed,
  context: TaskContext,
): Promise<Growing | undefined> {
  const { growth, ...around } = await grounds.growth(context);
  if (!growth) return undefined;
  const tester = new Tester({
    ...around,
    limits: LANGUAGES[submission.language].limits,
    signal: context.signal,
  });
  if (await tester.load({ code })) return undefined;
  const lists = growth.names.filter((name) => typeof growth.cases[0]!.fields[name] !== 'number');
  const names = lists.length > 0 ? lists : growth.names;
  const steps = [];
  for (const { input, fields } of growth.cases) {
    const tried = await tester.call(input);
    if (!tried) return undefined;
    const { expected, actual, isRight } = tried;
    const label = names.map((name) => labelOf(fields[name])).join(', ');
    steps.push({
      label,
      length: (fields[names[0]!] as { length?: number }).length,
      expected: `${expected}`,
      actual: actual === undefined ? undefined : `${actual}`,
      isRight,
    });
  }
  // A failure that hangs on an earlier test does not show here.
  return steps.at(-1)!.isRight ? undefined : { name: names.join(', '), isList: lists.length > 0, steps };
}
