// Other inputs for the exercise that a figure shows.
import { Refused } from '@/engine/input';
import type { Lang } from '@/engine/lang';
import type { Params } from '@/engine/query';
import { SEED } from '@/engine/setup';
import { readRequest, type Request } from '../request';

/** After this many repeats in a row, a problem is taken to have no further input. */
const MOST_REPEATS = 60;
/** Short enough to read out to a class. */
const LARGEST_RANDOM = 99_999;

const inputOf = ({ setup }: Request) => JSON.stringify(setup.input);

/** The same problem and solver on each seed from `first` on, without those that repeat an input. */
export async function* versionsOf(shown: Request, lang: Lang, first: number): AsyncGenerator<Request> {
  const { setup, problem, seeded } = shown;
  const base = { setup, given: { id: setup.problem, problem } };
  const seen = new Set<string>();
  for (let seed = first, repeats = 0; repeats < MOST_REPEATS; seed = (seed + 1) % (SEED.max + 1)) {
    const version = await readRequest({ ...seeded, seed: String(seed) }, lang, base);
    repeats = seen.has(inputOf(version)) ? repeats + 1 : 0;
    seen.add(inputOf(version));
    if (repeats === 0) yield version;
  }
}

/** A random seed whose input is not the one shown, as the parameters that ask for it. Throws `Refused`. */
export async function anotherSeed({ solved, lang }: { solved: Request; lang: Lang }): Promise<Params> {
  for await (const version of versionsOf(solved, lang, Math.ceil(Math.random() * LARGEST_RANDOM)))
    if (inputOf(version) !== inputOf(solved)) return version.seeded!;
  throw new Refused({ cause: 'no-sample', text: '' });
}
