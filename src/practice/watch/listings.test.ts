// Every listing on the site, as it is and with one mistake put in.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allListings, isWrongOnPurpose } from '@/listings/catalog';
import { exercises } from '@/problems/lesson-exercises.mjs';
import { listing, solutions } from '@/judge/in-thread.mjs';
import { Recorder } from '@/recording/recorder';
import { printedArguments } from '@/recording/values';
import { recorded, played, runtimes, smallCase, someSteps, watched } from './in-thread.mjs';

const LANGUAGES = ['python', 'typescript'];
const MUTANTS = 80;

/** The listing's answer as the judge gets it, with nothing recorded. */
function unrecorded(language, code, signature, input) {
  runtimes[language].load({ code, signature, megabytes: 128 }, 10);
  return runtimes[language].call(input, 10).actual;
}

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(allListings())(
    '$problem/$name plays with the same answer as unrecorded, and every cell is explained',
    async ({ problem, name }) => {
      const { suite, named } = smallCase(problem, name);
      const { method, api } = suite;
      const given = Object.keys(named);
      const own = exercises[problem]?.signature;
      const isExercise =
        own?.name === method &&
        // A ring or a maximum is another problem under the same name.
        !/-(ring|max)$/.test(name) &&
        `${Object.keys(own.parameters)}` === `${given.filter((each) => each !== api?.secret)}`;
      const signature = isExercise
        ? own
        : {
            name: method,
            parameters: Object.fromEntries(given.map((each) => [each, 'int'])),
            returns: 'int',
          };
      const code = listing(problem, name, language);
      const answer = unrecorded(language, code, signature, named);

      const typed = printedArguments(named);
      const { analysis, run, sentenceAt, views, unexplained } = await watched(language, code, typed, {
        problem: isExercise ? problem : 'own',
        expected: `${answer}`,
      });
      expect([run.answer, views.length > 0]).toEqual([`${answer}`, true]);
      if (!isWrongOnPurpose(problem, name))
        expect([analysis.verdict, analysis.findings]).toEqual(['right', []]);
      for (const step of someSteps(run)) expect(sentenceAt(step)).not.toMatch(/undefined|NaN/);
      expect(unexplained()).toEqual([]);
    },
  );
});

const MUTATIONS = {
  python: [
    [/in (range\(.*\)):/g, 'in reversed($1):'],
    [/ \+ 1\b/g, ''],
    [/ - 1\b/g, ''],
    [/ \+ 1\b/g, ' + 2'],
    [/\bmin\(/g, 'max('],
    [/\bmax\(/g, 'min('],
  ],
  typescript: [
    [/\(let (\w+) = (.+); \1 <= (.+); \1\+\+\)/g, '(let $1 = $3; $1 >= $2; $1--)'],
    [/ <= /g, ' < '],
    [/ < /g, ' <= '],
    [/ \+ 1\b/g, ''],
    [/ - 1\b/g, ''],
    [/\.min\(/g, '.max('],
    [/\.max\(/g, '.min('],
  ],
};

function mutantsOf(code, language) {
  return MUTATIONS[language].flatMap(([pattern, replacement]) =>
    [...code.matchAll(pattern)].map(
      ({ 0: text, index }) =>
        code.slice(0, index) + text.replace(pattern, replacement) + code.slice(index + text.length),
    ),
  );
}

/** Checks a finding against the raw events, and against the table of the listing as it was. */
function expectTrue(finding, mutant, original) {
  const { events } = mutant.analysis.timeline;
  const { event } = finding;
  const isSameCell = (other) =>
    events.objects[other] === events.objects[event] && events.key(other) === events.key(event);
  const writes = [...Array(events.count).keys()].filter(
    (other) => events.kind(other) === 'write' && isSameCell(other),
  );
  if (finding.kind === 'early-read') expect(writes[0]).toBeGreaterThan(event);
  else if (finding.kind === 'out-of-range')
    expect(finding.indices.some((index) => index < 0) || events.key(event) >= finding.length).toBe(true);
  else if (finding.kind === 'unfilled') expect(writes).toEqual([]);
  else if (finding.kind === 'wrong-cell') {
    expect(events.number(event)).not.toBe(finding.trueValue);
    // A memo may never have needed the cell.
    expect(original.cellsAt()[finding.indices] ?? finding.trueValue).toBe(finding.trueValue);
  }
}

test('a listing with one mistake gets a true finding or none, and none while its answer is right', async () => {
  const mutants = solutions
    .filter(({ problem }) => exercises[problem] && !exercises[problem].signature.api)
    .flatMap(({ problem, name }) =>
      LANGUAGES.flatMap((language) => {
        const code = listing(problem, name, language);
        return mutantsOf(code, language).map((mutant) => ({ problem, language, code, mutant }));
      }),
    );
  const [chosen] = await fc.sample(
    fc.shuffledSubarray(mutants, { minLength: MUTANTS, maxLength: MUTANTS }),
    1,
  );
  const tally = { wrong: 0, explained: 0, 'early-read': 0, 'wrong-cell': 0, 'out-of-range': 0 };
  for (const { problem, language, code, mutant } of chosen) {
    const small = exercises[problem].cases().filter((input) => exercises[problem].work(input) < 400);
    for (const input of [small[3], small.at(-1)].map(printedArguments)) {
      const shown = await played(
        await recorded(language, mutant, input, { problem, recorder: new Recorder(5000), seconds: 0.5 }),
      );
      const { verdict, findings } = shown.analysis;
      if (verdict === 'right' || verdict === 'unknown') {
        expect(findings).toEqual([]);
        continue;
      }
      const original = await watched(language, code, input, { problem });
      tally.wrong++;
      tally.explained += Number(findings.length > 0);
      for (const finding of findings) {
        tally[finding.kind] = (tally[finding.kind] ?? 0) + 1;
        expect(() => expectTrue(finding, shown, original), `${input}\n${mutant}`).not.toThrow();
      }
    }
  }
  expect(Object.values(tally)).not.toContain(0);
  expect(tally.explained / tally.wrong).toBeGreaterThan(0.6);
});
