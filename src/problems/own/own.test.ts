// A recurrence with no words of its own is told as fully, and as truly, as a lesson's.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluatorOf } from '@/dp/dp-table';
import { inferArrangement } from '@/dp/infer';
import { LANGS } from '@/engine/lang';
import { plainText } from '@/engine/rich';
import { cellsOf, hookOf } from '@/engine/shape';
import { finished } from '@/recurrence/evaluator';
import { toMarkup } from '@/views/markup';
import { open } from '../open-run.mjs';
import { loadProblem, problemIds } from '../registry';
import { ownParams } from './params';

const LCS = `dp[i][j] = 0 if i == 0 or j == 0
dp[i][j] = dp[i-1][j-1] + 1 if s[i-1] == t[j-1]
dp[i][j] = max(dp[i-1][j], dp[i][j-1])
answer = dp[len(s)][len(t)]`;
const COINS = `dp[0] = 0
dp[a] = 1 + min(dp[a-c] for c in coins if c <= a)
answer = dp[amount]`;
const PRINTER = `dp[i][i] = 1
dp[i][j] = dp[i][j-1] if s[i] == s[j]
dp[i][j] = min(dp[i][k] + dp[k+1][j] for k in i..j-1)
answer = dp[0][len(s)-1]`;

/** Each with its input, its answer and the kind of table that it makes. */
const SHAPES = {
  letters: [LCS, 's = "abcde", t = "ace"', 3, 'rectangle'],
  ranges: [PRINTER, 's = "abcab"', 4, 'triangle'],
  infinity: [COINS, 'coins = [3,4], amount = 7', 2, 'row'],
  counting: [
    'dp[0] = 1\ndp[a] = sum(dp[a-c] for c in coins if c <= a)\nanswer = dp[4]',
    'coins = [1,2,3]',
    7,
    'row',
  ],
  booleans: [
    'ok[0] = true\nok[i] = any(ok[j] and s[j:i] in words for j in 0..i-1)\nanswer = ok[len(s)]',
    's = "abcd", words = ["ab","cd"]',
    true,
    'row',
  ],
  slices: [
    `dp[i][i][m] = 0 if m == 1 else inf
dp[i][j][1] = dp[i][j][k] + sum(a[i:j+1])
dp[i][j][m] = min(dp[i][x][1] + dp[x+1][j][m-1] for x in i..j-1)
answer = dp[0][len(a)-1][1]`,
    'a = [3,5,1,2,6], k = 3',
    25,
    'rectangle',
  ],
  'two tables': [
    `hold[0] = -p[0]
free[0] = 0
hold[i] = max(hold[i-1], free[i-1] - p[i])
free[i] = max(free[i-1], hold[i-1] + p[i])
answer = free[len(p)-1]`,
    'p = [7,1,5,3,6]',
    7,
    'rectangle',
  ],
  'many goals': [
    'dp[i] = 1 + max(0, max(dp[j] for j in 0..i-1 if a[j] < a[i]))\nanswer = max(dp[i] for i in 0..len(a)-1)',
    'a = [3,1,4,2,5,0]',
    3,
    'row',
  ],
  fractions: ['p[0] = 1\np[i] = p[i-1] / 3 + 1/2\nanswer = p[3]', '', '41/54', 'row'],
  'large numbers': ['f[0] = 1\nf[i] = f[i-1] * 1000003\nanswer = f[4]', '', `${1000003n ** 4n}`, 'row'],
};

async function typed(recurrence, input, more = {}, lang = 'en') {
  const solved = await open({ problem: 'own', recurrence, input, ...more }, lang);
  if (solved.run.isTraceable) await solved.run.traceSoon();
  return solved;
}
const steps = ({ last }) => Array.from({ length: last + 1 }, (_, step) => step);
const told = (run, step, focus = {}) => {
  const { sentence, formula = '' } = run.frameAt(step, focus);
  return [plainText(sentence), plainText(formula)];
};
const cellNamed = ({ shape }, hook) => cellsOf(shape).find((cell) => hookOf(shape, cell) === hook);
const refusalOf = (...given) => typed(...given).then(expect.unreachable, ({ refusal }) => refusal);

/** Undefined unless the text is plain arithmetic. */
function evaluate(text) {
  if (!/^(?:[\d\s()+×−,∞/.]|max|min)+$/.test(text)) return undefined;
  const source = text.replaceAll('−', '-').replaceAll('×', '*').replaceAll('∞', 'Infinity');
  return new Function('max', 'min', `return ${source}`)(Math.max, Math.min);
}

describe.each(Object.entries(SHAPES))('%s', (_name, [recurrence, input, answer, kind]) => {
  test.each(['auto', 'memo'])(
    '%s gives the answer, and every frame can be drawn and read',
    async (solver) => {
      for (const lang of LANGS) {
        const { run, views } = await typed(recurrence, input, { solver }, lang);
        expect([run.answer, run.shape.kind, run.warning]).toEqual([answer, kind, undefined]);
        const moments = [
          ...steps(run).map((step) => [step, {}]),
          ...cellsOf(run.shape).map((cell) => [run.last, { cell }]),
          [run.last, { traced: true }],
        ];
        for (const [step, focus] of moments) {
          const [sentence, formula] = told(run, step, focus);
          const { scenes } = run.frameAt(step, focus);
          const marks = [...views].flatMap(
            ([id, view]) => view.layout(scenes[id](), { width: 420, height: 380 }).marks,
          );
          expect(sentence + formula + toMarkup(marks)).not.toMatch(/NaN|undefined|Infinity|[⟦⟧]|\[object/);
          expect(/\p{Script=Han}/u.test(sentence), sentence).toBe(lang === 'zh');
          const [numbers, value] = formula.split(' = ').slice(-2).map(evaluate);
          if (numbers !== undefined && value !== undefined && numbers !== value)
            expect(numbers / value, formula).toBeCloseTo(1, 9);
        }
      }
    },
  );

  test('its quiz has a right answer to every question, and filling it by hand gives the same table', async () => {
    const { run } = await typed(recurrence, input);
    const questions = [...(await run.quiz.load())(0)];
    expect(questions.length).toBeGreaterThan(run.history.writes.length);
    for (const { prompt, explanation, options } of questions) {
      expect(options.filter(({ mistake }) => !mistake)).not.toEqual([]);
      expect(JSON.stringify([prompt, explanation, options])).not.toMatch(/NaN|undefined|Infinity|split/);
    }
    const table = (await run.fill.load())();
    const cells = cellsOf(run.shape);
    for (let round = 0; round < table.total; round++) for (const cell of cells) table.write(cell);
    const texts = ({ valueOf, textOf }) => cells.map((cell) => textOf(...cell) ?? valueOf(...cell));
    expect(texts(table.tell().scene)).toEqual(texts(run.frameAt(run.last, {}).scenes.table()));
  });
});

test('a step gives its condition, its formula and how the try compares', async () => {
  const { run } = await typed(PRINTER, 's = "abcab"');
  expect(told(run, run.last - 1)).toEqual([
    'For dp[0][4], s[0] ≠ s[4] ("a" ≠ "b"), so line 3 applies: k = 3 gives 4, a tie for the smallest.',
    'dp[0][3] + dp[4][4] = 3 + 1 = 4',
  ]);
  expect(told(run, run.last - 2)[0]).toContain('k = 2 gives 5, more than 4');
  const { line, places } = run.frameAt(run.last - 1, {});
  expect([
    line,
    ...places.slice(1).map(({ from, to, tone }) => `${tone} ${PRINTER.slice(from, to)}`),
  ]).toEqual([3, 'lower dp[i][k]', 'higher dp[k+1][j]']);
  expect(
    cellsOf(run.shape)
      .slice(0, 5)
      .map(([, j]) => run.shape.items.column(j))
      .join(''),
  ).toBe('abcab');
});

test('a selected cell comes from the candidate that won, not from the last', async () => {
  const { run } = await typed(COINS, 'coins = [1,3,4], amount = 6');
  const { from, formula } = run.frameAt(run.last, { cell: cellNamed(run, '6') });
  expect([from, plainText(formula)]).toEqual([['3'], 'dp[6] = 1 + dp[3] = 1 + 1 = 2']);
  expect(run.frameAt(run.last, { traced: true }).path).toEqual(['6', '3', '0']);
});

test('the letters that a traceback matches are a longest common subsequence', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'abc'), minLength: 1, maxLength: 6 });
  const within = (whole) => (part) => new RegExp([...part].join('.*')).test(whole);
  const subsequences = (whole) =>
    [...whole].reduce((all, letter) => all.flatMap((part) => [part, part + letter]), ['']);
  await fc.assert(
    fc.asyncProperty(text, text, async (s, t) => {
      const { run } = await typed(LCS, `s = "${s}", t = "${t}"`);
      const [sentence] = told(run, run.last, { traced: true });
      const matched = [...sentence.matchAll(/"(.)"/g)].map(([, letter]) => letter).join('');
      expect([s, t].every((whole) => within(whole)(matched))).toBe(true);
      expect(matched.length).toBe(
        Math.max(
          ...subsequences(s)
            .filter(within(t))
            .map(({ length }) => length),
        ),
      );
    }),
    { numRuns: 40 },
  );
});

describe('which order fills it', () => {
  test('a failing order is named with its first early read, and plays as wrong', async () => {
    const { run } = await typed(PRINTER, 's = "abcab"');
    const verdicts = await run.orders();
    expect(run.solver).toBe('diagonal');
    expect(verdicts.filter(({ fault }) => !fault).map(({ solver }) => solver)).toEqual([
      'diagonal',
      'row-up',
      'column',
      'memo',
    ]);
    const { fault, step } = verdicts.find(({ solver }) => solver === 'row-down');
    expect(fault).toBe('dp[0][2] would read dp[1][2] too early.');
    const wrong = (await typed(PRINTER, 's = "abcab"', { solver: 'row-down' })).run;
    expect(wrong.warning).toContain('dp[0][2] reads dp[1][2]');
    expect(told(wrong, step)[0]).toContain('dp[0][2] reads dp[1][2], which is not written yet');
    expect(told(wrong, wrong.last)[0]).toContain(`ends on ${wrong.answer}, but the answer is 4`);
    expect(told(wrong, wrong.last, { traced: true })[0]).toContain('stops at');
  });

  test.each(Object.entries(SHAPES))(
    'on %s, an order is said to work just when it plays without a warning',
    async (_name, [recurrence, input, answer]) => {
      for (const { solver, fault } of await (await typed(recurrence, input)).run.orders()) {
        const { run } = await typed(recurrence, input, { solver });
        expect(Boolean(run.warning), solver).toBe(Boolean(fault));
        if (!fault) expect(run.answer).toBe(answer);
      }
    },
  );

  test('where no loops work, the memo does', async () => {
    const { run } = await typed(
      'f[1] = 0\nf[n] = 1 + f[n // 2 if n % 2 == 0 else 3 * n + 1]\nanswer = f[7]',
      '',
    );
    expect([run.solver, run.answer]).toEqual(['memo', 16]);
  });
});

test.each([
  ['dp[i] = dp[i-1] +\nanswer = dp[3]', '', 'recurrence', 'A value is missing'],
  ['dp[i] = dp[i-1] + m\nanswer = dp[3]', 'n = 3', 'recurrence', '“m” is not defined'],
  [
    'dp[i] = dp[i-2] if i > 0\ndp[0] = 1\nanswer = dp[3]',
    '',
    'recurrence',
    'No rule covers dp[-1], which dp[1] asks for.',
  ],
  ['dp[i] = dp[1-i]\nanswer = dp[0]', '', 'recurrence', 'dp[0] → dp[1] → dp[0]'],
  [COINS, 'coins = [1,, amount = 3', 'input', ''],
])('%j on %j is refused at its place', async (recurrence, input, field, message) => {
  const refusal = await refusalOf(recurrence, input);
  expect(refusal).toMatchObject({ field: { name: field }, place: { from: expect.any(Number) } });
  expect(refusal.text).toContain(message);
});

test.each(problemIds.filter((id) => id !== 'own' && id !== 'minimax'))(
  'the recurrence of %s opens for editing, with the same answer',
  async (problem) => {
    for (const solver of Object.keys((await loadProblem(problem, 'en')).solvers).slice(0, 1)) {
      const solved = await open({ problem, solver });
      const edited = await open(ownParams(solved.solver.recurrence(solved.setup.input)));
      expect(String(edited.run.answer)).toBe(String(solved.run.answer));
    }
  },
);

test.each([
  ['answer = [dp[3], dp[1]]', ['3', '2', '1', '0']],
  ['answer = "abcdef"[dp[2]]', ['2', '1', '0']],
  ['answer = "abcdef"[dp[1]:]', ['1', '0']],
  ['answer = len([dp[1]])', ['1', '0']],
])('%s is traced through the cells inside it', async (answer, path) => {
  const { run } = await typed(`dp[0] = 0\ndp[i] = dp[i-1] + 1\n${answer}`, '');
  expect(run.frameAt(run.last, { traced: true }).path).toEqual(path);
});

test('a comparison stands in brackets beside an equals sign', async () => {
  const { run } = await typed('ok[0] = true\nok[i] = ok[i-1] and i < 2\nanswer = ok[2]', '');
  expect(told(run, run.last)[1]).toBe('ok[2] = (ok[1] and i < 2) = (true and 2 < 2) = false');
});

test('a recursion calls once for a cell that the answer names twice, and ends on the answer', async () => {
  const recurrence = COINS.replace('answer = dp[amount]', 'answer = dp[amount] if dp[amount] < inf else -1');
  const [once, twice] = await Promise.all(
    [COINS, recurrence].map((text) => typed(text, 'coins = [3,4], amount = 7', { solver: 'memo' })),
  );
  expect(told(twice.run, twice.run.last)).toEqual(told(once.run, once.run.last));
});

test('an answer that chooses among very many cells still knows its winner', async () => {
  const { run } = await typed('dp[i] = abs(i - 26000)\nanswer = min(dp[i] for i in 0..27000)', '');
  expect([run.answer, run.frameAt(run.last, { traced: true }).path]).toEqual([0, ['26000']]);
});

test('a table that is far too large is refused before it is filled', () => {
  const text = 'dp[i][j] = 1 if i == 0 or j == 0\ndp[i][j] = max(dp[i-1][j], dp[i][j-1])\nanswer = dp[n][n]';
  const evaluator = evaluatorOf({ text, input: { n: 5000 } });
  expect(() => finished(inferArrangement(evaluator))).toThrow(expect.objectContaining({ cause: 'cells' }));
  expect(evaluator.known({ table: 'dp', indices: [2, 2] })).toBeUndefined();
});

test.each([
  [
    'dp[0] = true\ndp[i] = any(dp[j] for j in 0..i-1 if s[j:i] != "b")\nanswer = dp[3]',
    [undefined, ...'abc'],
  ],
  [
    'dp[3] = true\ndp[i] = any(dp[j] for j in i+1..3 if s[i:j] != "b")\nanswer = dp[0]',
    [...'abc', undefined],
  ],
  ['w(j) = len(s[0..j])\ndp[0] = 1\ndp[i] = dp[i-1] + w(i-1)\nanswer = dp[3]', [undefined, ...'abc']],
])('a slice puts its letters along the table of %j', async (recurrence, letters) => {
  const { run } = await typed(recurrence, 's = "abc"');
  expect([0, 1, 2, 3].map(run.shape.items.column)).toEqual(letters);
});
