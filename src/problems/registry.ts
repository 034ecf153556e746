import type { Problem } from '@/engine/problem';

export const DEFAULT_PROBLEM = 'guess-cost';

const modules = import.meta.glob<Problem>('./*/problem.ts', { import: 'default' });

/** A problem's id is the name of its folder. */
export const problemIds = Object.keys(modules).map((path) => path.split('/')[1]!);

export function loadProblem(id: string): Promise<Problem> {
  return modules[`./${id}/problem.ts`]!();
}
