// Seeds are a released format: `seed=7` must give the same input in every release.
import { Refused, type Input } from './input';
import type { Lang } from './lang';
import { parseNumber, writeInput } from './parse';
import type { Problem, Sample } from './problem';
import type { Params } from './query';
import { randomOf } from './random';
import { readSetup, SEED, type Setup } from './setup';

/** A typed recurrence may have no input that is worth doing, or none that it can solve. */
const MOST = { draws: 1000, refusals: 12 };

/** The first solver's answer judges an input, so that every solver gets the same one. Throws `Refused`. */
async function drawFrom(seed: number, sample: Sample, { solvers }: Problem, given: Input, lang: Lang) {
  const random = randomOf(seed);
  const judge = Object.values(solvers)[0]!;
  const seen = new Set<string>();
  let solvable;
  for (let draws = 0, refusals = 0; draws < MOST.draws; draws++) {
    const drawn = sample.draw(random, given);
    if (!sample.isWorthDoing) return drawn;
    if (seen.has(JSON.stringify(drawn))) continue;
    const input = { ...given, ...drawn };
    try {
      if (sample.isWorthDoing(input, (await judge.solve(input, { lang })).answer)) return drawn;
      seen.add(JSON.stringify((solvable = drawn)));
    } catch (error) {
      if (!(error instanceof Refused) || ++refusals === MOST.refusals) throw error;
    }
  }
  return solvable;
}

/** Puts a seed's input in place of the `given` one. `seeded` is what a link writes for it. Throws `Refused`. */
export async function readSeed(
  text: string,
  problem: Problem,
  given: Setup,
  lang: Lang,
): Promise<{ setup: Setup; seeded: Params }> {
  const seed = parseNumber(text, SEED);
  const { fields, sample = problem.sample } = problem.solvers[given.solver]!;
  const drawn = sample && (await drawFrom(seed, sample, problem, given.input, lang));
  if (!drawn) throw new Refused({ cause: 'no-sample', text });
  const kept = Object.entries(given.input).filter(([name]) => sample.variesGiven || !(name in drawn));
  return {
    setup: readSetup(writeInput(drawn, fields), given.problem, problem, given),
    seeded: { ...writeInput(Object.fromEntries(kept), fields), seed: String(seed) },
  };
}
