// What the site knows of its own problems: the answer for an input, and the table that the lesson fills.
import { greatest } from 'd3-array';
import { Refused, type Input } from '@/engine/input';
import type { Lang } from '@/engine/lang';
import { writeInput } from '@/engine/parse';
import { readSetup } from '@/engine/setup';
import type { TableRun } from '@/explain/explain';
import { exerciseIds, loadExercise } from '@/problems/exercises';
import { loadProblem } from '@/problems/registry';
import { asAnswer } from '@/judge/answers';
import type { Signature } from '@/judge/outcome';
import { readStdin, stdinOf } from '@/judge/stdin';
import { inOrder } from '@/recording/call';
import { BadInput, printedArguments, readArguments } from '@/recording/values';

const ENOUGH_WORK = 400;
const LAST_FEW = 5;

const listOf = (fits: (item: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(fits);

const IS_TYPE = {
  int: Number.isInteger,
  long: Number.isInteger,
  boolean: (value: unknown) => typeof value === 'boolean',
  string: (value: unknown) => typeof value === 'string',
  'int[]': listOf(Number.isInteger),
  'int[][]': listOf(listOf(Number.isInteger)),
  'string[]': listOf((item) => typeof item === 'string'),
};

/** The fields of an exercise's input: its parameters, and then any secret. Throws `BadInput`. */
export function fieldsIn(typed: string, { parameters, api }: Signature): Input {
  const names = [...Object.keys(parameters), ...(api ? [api.secret] : [])];
  const values = inOrder(readArguments(typed), { parameters: names, required: names.length });
  return Object.fromEntries(names.map((name, index) => [name, values[index]])) as Input;
}

/** The same for a whole program too, whose input is undefined if it has the wrong count of values. */
export const inputIn = (typed: string, signature: Signature): Input | undefined =>
  signature.stdin ? readStdin(signature, typed) : fieldsIn(typed, signature);

export const exerciseNamed = async (id: string) => (exerciseIds.includes(id) ? loadExercise(id) : undefined);

/** Undefined unless the text is an input that the lab takes for that solver. */
async function setupOf(id: string, typed: string, lang: Lang, solver?: string) {
  const exercise = await exerciseNamed(id);
  if (!exercise) return undefined;
  const problem = await loadProblem(id, lang);
  try {
    const input = inputIn(typed, exercise.signature);
    if (!input) return undefined;
    const types = exercise.signature.parameters;
    if (!Object.entries(input).every(([name, value]) => IS_TYPE[types[name] ?? 'int'](value)))
      return undefined;
    const params = writeInput(input, []);
    const setup = readSetup({ ...params, ...(solver && { solver }) }, id, problem);
    return { exercise, input, setup, solver: problem.solvers[setup.solver]! };
  } catch (error) {
    if (error instanceof BadInput || error instanceof Refused) return undefined;
    throw error;
  }
}

export async function trueAnswer(id: string, typed: string, lang: Lang): Promise<string | undefined> {
  const found = await setupOf(id, typed, lang, (await exerciseNamed(id))?.solver);
  return found && String(found.exercise.answer(found.input));
}

/** The input as given, and with its items in each order that sorting gives: by a list or by the ratio of two, either way. */
function sortedForms(input: Input): Input[] {
  const lists = Object.entries(input).filter((entry): entry is [string, number[]] =>
    IS_TYPE['int[]'](entry[1]),
  );
  const [first = [], second] = lists.map(([, list]) => list);
  if (second && second.length !== first.length) return [input];
  const keys = second ? [first, second, first.map((item, at) => item / second[at]!)] : [first];
  const sorts = (order: number[]) =>
    keys.flatMap((key) => [1, -1].map((way) => [...order].sort((a, b) => way * (key[a]! - key[b]!))));
  const given = [...first.keys()];
  // An earlier sort settles the ties of a later one.
  const forms = [given, ...[given, ...sorts(given)].flatMap(sorts)].map((order): Input => ({
    ...input,
    ...Object.fromEntries(lists.map(([name, list]) => [name, order.map((at) => list[at]!)])),
  }));
  return [...new Map(forms.map((form) => [JSON.stringify(form), form])).values()];
}

export interface Lesson {
  lesson: TableRun;
  /** Its lists, if they are not in the order given. */
  sorted?: Input;
}

/** The table of the problem's first solver, if it has one for this input. For code that `sorts`, one for each order. */
export async function lessonsOf(id: string, typed: string, lang: Lang, sorts = false): Promise<Lesson[]> {
  const found = await setupOf(id, typed, lang);
  if (!found) return [];
  const { exercise, input, setup, solver } = found;
  const lessons: Lesson[] = [];
  for (const [nth, form] of sortedForms(setup.input).entries()) {
    const lesson = (await solver.solve(form, { lang })) as TableRun;
    const answer = lesson.history?.answer();
    const sorted = Object.fromEntries(Object.entries(form).filter(([, value]) => Array.isArray(value)));
    if (answer && asAnswer(answer.value) === exercise.answer(input))
      lessons.push({ lesson, sorted: nth > 0 ? sorted : undefined });
    // Only where a row stands for the first so many items does their order change a right table.
    if (!sorts || lessons[0]?.lesson.history.shape.kind !== 'rectangle') break;
  }
  return lessons;
}

/** One of a problem's tests whose table is large enough to tell how it is indexed. */
export async function largerInput(id: string): Promise<string> {
  const exercise = await loadExercise(id);
  const cases = exercise.cases();
  const variety = (input: Input) => new Set(JSON.stringify(input).match(/\d+|\w/g)).size;
  // The edges of the bounds repeat one value, and so tell little.
  const input =
    greatest(cases.filter((each) => exercise.work(each) <= ENOUGH_WORK).slice(-LAST_FEW), variety) ??
    cases[0]!;
  return exercise.signature.stdin ? stdinOf(exercise.signature, input) : printedArguments(input);
}
