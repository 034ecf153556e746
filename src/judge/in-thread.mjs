// For the tests: the judge as the page runs it, but with no worker.
import { allListings, readListing } from '@/listings/catalog';
import { sourceOf } from '@/listings/anchors';
import { exerciseIds, loadExercise } from '@/problems/exercises';
import { LANGUAGES } from '@/languages';
import { solutionOf } from '@/languages/submission';
import { judge } from './judge';

/** `first` keeps only so many inputs, and `mostWork` only the quick ones. `seconds` shortens the limit, for code meant to run out of time. */
export function judgeIn(runtime, language) {
  return async (code, { problem = 'guess-cost', first, mostWork = Infinity, seconds } = {}) => {
    const exercise = await loadExercise(problem);
    const sandbox = {
      load: (program, limit) => runtime.load(program, seconds ?? limit),
      call: (input, limit) => runtime.call(input, seconds ?? limit),
    };
    const cases = exercise
      .cases()
      .slice(0, first)
      .filter((input) => exercise.work(input) <= mostWork);
    return judge(solutionOf({ problem, exercise, language, code }), { cases, open: async () => sandbox });
  };
}

export function listing(problem, name, language) {
  return sourceOf(readListing(problem, name)[language]);
}

export async function starter(problem, language, lang) {
  const { signature, words } = await loadExercise(problem);
  return LANGUAGES[language].starter(signature, (await words(lang)).hint);
}

const NOT_SOLUTIONS =
  /^(brute-force|game-tree|alpha-beta.*|row-down|knuth|right-half|strategy|.*-(prices|ring|max))$/;
const TOO_SLOW = ['egg-drop/table', 'egg-drop/memo'];

/** The listings that the site offers as answers to LeetCode's problems. */
export const solutions = allListings().filter(
  ({ problem, name }) =>
    exerciseIds.includes(problem) && !NOT_SOLUTIONS.test(name) && !TOO_SLOW.includes(`${problem}/${name}`),
);
