// Every C++ and Java listing, on the real compilers. Starting one takes seconds, so all go into one file.
import { describe, expect, test } from 'vitest';
import { allListings, isWrongOnPurpose } from '@/listings/catalog';
import { exercises } from '@/problems/lesson-exercises.mjs';
import { judgeIn, listing, solutions } from '@/judge/in-thread.mjs';
import { callOf } from '@/listings/testing/program';
import { printedArguments } from '@/recording/values';
import { played, recorded as inThread, runtimes, smallCase } from '@/practice/watch/in-thread.mjs';
import * as cpp from './cpp/in-node.mjs';
import { LANGUAGES } from './index';
import * as java from './java/in-node.mjs';
import { eventsOf } from './rewriter/events.mjs';

const QUICK_WORK = 20_000;
const BLANKS = { int: 0, long: 0, boolean: false, string: '', 'int[]': [] };

const SYNTAX = {
  cpp: {
    ...cpp,
    enclosed: (name, code) => `namespace ${name} {\n${code}}`,
    solution: (name) => `${name}::Solution()`,
    member: '::',
    list: (items) => `*new vector<int>{${items}}`,
  },
  java: {
    ...java,
    enclosed: (name, code) =>
      `class ${name} {\n${code.replace(/^import .*/gm, '').replace(/^(public )?class /gm, 'static class ')}}`,
    solution: (name) => `new ${name}.Solution()`,
    member: '.',
    list: (items) => `new int[] {${items}}`,
  },
};

/** The exercise's quick inputs. */
function rightly({ problem, name }) {
  const { cases, work, answer } = exercises[problem];
  // Trying every floor is too slow for a tall building, as the lesson says.
  const isTooSlow = ({ n }) => problem === 'egg-drop' && name !== 'moves' && n >= 1000;
  const inputs = cases().filter((input) => work(input) <= QUICK_WORK && !isTooSlow(input));
  return inputs.map((input) => ({ input, expected: answer(input) }));
}

/** As the TypeScript listing, up to its first failure, which its lesson's tests pin. */
async function wrongly({ problem, name }) {
  const { passed, failure } = await judgeIn(runtimes.typescript, 'typescript')(
    listing(problem, name, 'typescript'),
    { problem },
  );
  const quick = passed.filter(({ input }) => exercises[problem].work(input) <= QUICK_WORK);
  return [...quick, failure ?? passed.at(-1)]
    .filter(({ actual }) => actual !== undefined)
    .map(({ input, actual }) => ({ input, expected: actual }));
}

const wrong = allListings().filter(
  ({ problem, name }) => exercises[problem] && isWrongOnPurpose(problem, name),
);
for (const each of wrong) each.tests = await wrongly(each);
const right = solutions.filter(({ problem }) => exercises[problem]);

/** One parameter of the file's function for each place and type that some exercise has. */
const slotsOf = ({ parameters }) =>
  Object.values(parameters).map((type, place) => `${type.replace('[]', 's')}${place}`);
const slots = Object.fromEntries(
  Object.values(exercises).flatMap(({ signature }) =>
    slotsOf(signature).map((slot, place) => [slot, Object.values(signature.parameters)[place]]),
  ),
);
const valuesOf = ({ parameters }, input) => Object.keys(parameters).map((name) => input[name]);

describe.each(['cpp', 'java'])('%s', (language) => {
  const { enclosed, solution, list, member, outcomes, recorded } = SYNTAX[language];
  const { starter } = LANGUAGES[language];
  const part = ({ problem, name }) => ({
    problem,
    name,
    ...exercises[problem],
    code: listing(problem, name, language),
  });
  const call = ({ signature }, index, args) => `${solution(`Part${index}`)}.${signature.name}(${args})`;
  const fileOf = (parts, signature, statements) =>
    parts.map(({ code }, index) => enclosed(`Part${index}`, code)).join('\n') +
    `\n${starter(signature, []).replace('return 0;', `${statements.join('\n')}\nreturn 0;`)}`;

  test('the listings pass, the wrong ones fail where their lessons say, and the starters run', async () => {
    const parts = [
      ...right.map((each) => ({ ...part(each), tests: rightly(each) })),
      ...wrong.map((each) => ({ ...part(each), tests: each.tests })),
      ...Object.entries(exercises).map(([problem, { signature, examples }]) => ({
        ...{ problem, name: 'starter', signature, code: starter(signature, ['A hint.']) },
        tests: [{ input: examples[0], expected: 0 }],
      })),
    ].filter(({ tests }) => tests.length > 0);
    const signature = {
      name: 'run',
      parameters: { part: 'int', ...slots },
      returns: 'long',
      api: exercises.guess.signature.api,
    };
    const statements = parts.map((each, index) => {
      const asNumber = each.signature.returns === 'boolean' ? ' ? 1 : 0' : '';
      return `if (part == ${index}) return ${call(each, index, slotsOf(each.signature))}${asNumber};`;
    });
    const blanks = Object.entries(slots).map(([slot, type]) => [slot, BLANKS[type]]);
    const tests = parts.flatMap(({ problem, name, signature, tests }, part) =>
      tests.map(({ input, expected }) => {
        const given = valuesOf(signature, input).map((value, place) => [slotsOf(signature)[place], value]);
        const all = { part, pick: input.pick ?? 0, ...Object.fromEntries([...blanks, ...given]) };
        return { title: `${problem}/${name}`, input: all, expected: Number(expected), seconds: 60 };
      }),
    );

    const results = await outcomes(fileOf(parts, signature, statements), signature, tests);
    expect(results).toBeInstanceOf(Array);
    const failing = results.findIndex(({ actual }, index) => actual !== tests[index].expected);
    expect([tests[failing], results[failing]]).toEqual([undefined, undefined]);
    expect(results).toHaveLength(tests.length);
    expect(parts.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['row-down', 'knuth', 'right-half']),
    );
  });

  test('every listing plays with the same answer, with every cell explained, and only a wrong order is found', async () => {
    const parts = allListings().map(({ problem, name }) => ({
      ...{ problem, name, code: listing(problem, name, language) },
      ...smallCase(problem, name),
    }));
    const statements = parts.map(({ suite, input }, index) => {
      const text = callOf(suite, input, language, list).replace(/\bNode\b/g, `Part${index}${member}Node`);
      return `${solution(`Part${index}`)}.${text};`;
    });
    const source = fileOf(parts, { name: 'all', parameters: {}, returns: 'int' }, statements);
    const whole = await recorded(source, '', { pick: parts.find(({ suite }) => suite.api).input.pick });
    expect(whole.fault).toBeUndefined();

    // Each listing's events are those of one call from the file's own function.
    const events = eventsOf(whole);
    let depth = 0;
    const ends = events.flatMap(({ kind }, index) => {
      if (kind === 'call') depth++;
      return kind === 'return' && --depth === 1 ? [index + 1] : [];
    });
    expect(ends).toHaveLength(parts.length);
    for (const [index, { problem, name, code, suite, named }] of parts.entries()) {
      const columns = Object.entries(whole.events).map(([key, all]) => [
        key,
        all.slice(ends[index - 1] ?? 1, ends[index]),
      ]);
      const returned = String(events[ends[index] - 1].value);
      const input = printedArguments(named);
      // A listing that is wrong on purpose is held to the answer of its problem's first.
      const isWrong = name === 'row-down';
      const model = listing(problem, isWrong ? 'diagonal' : name, 'typescript');
      const own = suite.api ? problem : 'own';
      const { returned: expected } = await inThread('typescript', model, input, { problem: own });
      const before = source.slice(0, source.indexOf(enclosed(`Part${index}`, code)));
      const { analysis, run, sentenceAt, unexplained } = await played({
        ...whole,
        ...{ problem: own, input, expected, returned },
        source: before.replace(/.+/g, '') + enclosed(`Part${index}`, code),
        events: Object.fromEntries(columns),
      });
      const title = `${problem}/${name}`;
      expect(returned === expected, title).toBe(!isWrong);
      expect(analysis.findings[0]?.kind, title).toBe(isWrong ? 'early-read' : undefined);
      expect.soft(unexplained(), title).toEqual([]);
      expect(run.last, title).toBeGreaterThan(1);
      expect(sentenceAt(run.last), title).toContain(returned);
    }
  });
});
