import { readExampleLine } from './example-line';
import { Refused, type Input } from './input';
import { parseChoice, parseField, writeField } from './parse';
import type { Problem, Solver } from './problem';
import type { Params } from './query';

/** What a figure solves. */
export interface Setup {
  problem: string;
  solver: string;
  input: Input;
}

export const CODE_VIEW = 'code';

export const SEED = { name: 'seed', min: 0, max: 999_999_999 };

function readInput(params: Params, problem: Problem, solver: Solver<Input>, previous?: Input): Input {
  const lines = solver.fields.flatMap((field) => {
    const text = params[field.name];
    return text === undefined ? [] : [readExampleLine(text, field, solver.fields)];
  });
  // A line that names several fields has the last word on each of them.
  const texts: Params = Object.assign(
    {},
    ...lines.sort((a, b) => Object.keys(a).length - Object.keys(b).length),
  );
  const given = solver.fields.flatMap((field) => {
    const text = texts[field.name];
    return text === undefined ? [] : [[field.name, parseField(text, field)] as const];
  });
  const [changed, kept] = [Object.fromEntries(given), previous ?? solver.example];
  const input = problem.settle?.(changed, kept, !previous) ?? { ...kept, ...changed };
  // What was kept from before may be past this solver's limits.
  for (const field of solver.fields) parseField(writeField(input[field.name], field), field);
  return input;
}

/**
 * Checks parameters against a problem. What they leave out is kept from `base`.
 * With `lenient`, a kept input that does not fit gives way to the solver's example.
 */
export function readSetup(
  params: Params,
  id: string,
  problem: Problem,
  base?: Setup,
  lenient = false,
): Setup {
  const kept = base?.problem === id ? base : undefined;
  const solvers = Object.keys(problem.solvers);
  const name = parseChoice(params.solver ?? kept?.solver ?? solvers[0]!, 'solver', solvers);
  const withInput = (previous?: Input) => ({
    problem: id,
    solver: name,
    input: readInput(params, problem, problem.solvers[name]!, previous),
  });
  try {
    return withInput(kept?.input);
  } catch (error) {
    if (lenient && error instanceof Refused) return withInput();
    throw error;
  }
}

/** The views that a link names; else those of `preferred` that the solver has; else all of its views. */
export function readViews(
  text: string | undefined,
  solver: Solver<Input>,
  preferred: readonly string[] = [],
) {
  const known = [...solver.views, ...(solver.extraViews ?? [])];
  if (text !== undefined) {
    return [...new Set(text.split(/[,，]/).map((view) => parseChoice(view, 'views', known)))];
  }
  const shared = preferred.filter((view) => known.includes(view));
  return shared.some((view) => view !== CODE_VIEW) ? shared : [...solver.views];
}

/** Undefined where no listing computes the solver's table, and its recurrence stands in for one. */
export function listingOf({ solver, input }: Setup, problem: Problem): string | undefined {
  return (problem.solvers[solver]!.listing?.(input) ?? solver) || undefined;
}
