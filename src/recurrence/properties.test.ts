import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGS } from '@/engine/lang';
import { explainError, RecurrenceError } from './error';
import { ANSWER_ADDRESS, Evaluator, finished } from './evaluator';
import { written } from './formula';
import { parseInput, parseRecurrence, writeInput } from './notation';
import { printed } from './value';

// A second arithmetic, on pairs of BigInts, which shares nothing with the evaluator's.
const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));
function ratio(top, bottom = 1n) {
  if (bottom === 0n) throw new RangeError();
  const by = gcd(top, bottom) * (bottom < 0n ? -1n : 1n);
  return [top / by, bottom / by];
}
const floor = ([top, bottom]) => ratio((top - (((top % bottom) + bottom) % bottom)) / bottom);
const isLess = ([a, b], [c, d]) => a * d < c * b;
const OPERATIONS = {
  '+': ([a, b], [c, d]) => ratio(a * d + c * b, b * d),
  '-': ([a, b], [c, d]) => ratio(a * d - c * b, b * d),
  '*': ([a, b], [c, d]) => ratio(a * c, b * d),
  '/': ([a, b], [c, d]) => ratio(a * d, b * c),
  '//': (x, y) => floor(OPERATIONS['/'](x, y)),
  '%': (x, y) => OPERATIONS['-'](x, OPERATIONS['*'](y, OPERATIONS['//'](x, y))),
};
const REDUCERS = {
  min: (x, y) => (isLess(y, x) ? y : x),
  max: (x, y) => (isLess(x, y) ? y : x),
  sum: OPERATIONS['+'],
};

/** Each term has its text with no more brackets than Python needs, and its value for a given k. */
const [LOOSE, SUM, PRODUCT, SIGNED, ATOM] = [0, 1, 2, 3, 4];
const term = (level, text, at) => ({ level, text, at });
const within = ({ level, text }, least) => (level < least ? `(${text})` : text);

// Around 2⁵³ the evaluator changes from floats to BigInts.
const magnitudes = fc.oneof(
  fc.bigInt(0n, 9n),
  fc.bigInt(94906260n, 94906270n),
  fc.bigInt(2n ** 53n - 2n, 2n ** 53n + 2n),
);
const { any: terms } = fc.letrec((tie) => ({
  any: fc.oneof(
    { maxDepth: 4, depthSize: 'medium' },
    magnitudes.map((value) => term(ATOM, `${value}`, () => ratio(value))),
    fc.constant(term(ATOM, 'k', (k) => ratio(k))),
    ...['binary', 'binary', 'binary', 'negative', 'square', 'branch', 'choice', 'loop'].map(tie),
  ),
  binary: fc
    .tuple(fc.constantFrom(...Object.keys(OPERATIONS)), tie('any'), tie('any'))
    .map(([sign, a, b]) => {
      const level = '+-'.includes(sign) ? SUM : PRODUCT;
      const text = `${within(a, level)} ${sign} ${within(b, level + 1)}`;
      return term(level, text, (k) => OPERATIONS[sign](a.at(k), b.at(k)));
    }),
  negative: tie('any').map((a) =>
    term(SIGNED, `-${within(a, SIGNED)}`, (k) => OPERATIONS['-'](ratio(0n), a.at(k))),
  ),
  square: tie('any').map((a) =>
    term(SIGNED, `${within(a, ATOM)} ** 2`, (k) => OPERATIONS['*'](a.at(k), a.at(k))),
  ),
  branch: fc
    .tuple(tie('any'), tie('any'), tie('any'), tie('any'))
    .map(([a, b, x, y]) =>
      term(LOOSE, `${within(a, SUM)} if ${within(x, SUM)} < ${within(y, SUM)} else ${b.text}`, (k) =>
        (isLess(x.at(k), y.at(k)) ? a : b).at(k),
      ),
    ),
  choice: fc
    .tuple(fc.constantFrom(...Object.keys(REDUCERS)), fc.array(tie('any'), { minLength: 2, maxLength: 3 }))
    .map(([name, all]) =>
      term(ATOM, `${name}(${all.map(({ text }) => text).join(', ')})`, (k) =>
        all.map((each) => each.at(k)).reduce(REDUCERS[name]),
      ),
    ),
  loop: fc
    .tuple(fc.constantFrom(...Object.keys(REDUCERS)), tie('any'))
    .map(([name, a]) =>
      term(ATOM, `${name}(${a.text} for k in -1..2)`, () =>
        [-1n, 0n, 1n, 2n].map(a.at).reduce(REDUCERS[name]),
      ),
    ),
}));

const evaluatorOf = (text, input = { k: 3 }, limits) => new Evaluator(parseRecurrence(text), input, limits);
const exactly = (value) => (typeof value === 'object' ? [value.s * value.n, value.d] : [BigInt(value), 1n]);
const valueOf = (text) => exactly(finished(evaluatorOf(`answer = ${text}`).answer()));

function expected({ at }) {
  try {
    return at(3n);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

test('an expression has the value that exact arithmetic gives it, or is refused for dividing by zero', async () => {
  await fc.assert(
    fc.asyncProperty(terms, async (each) => {
      const value = expected(each);
      if (value) expect(valueOf(each.text)).toEqual(value);
      else expect(() => valueOf(each.text)).toThrow('zero');
    }),
    { numRuns: 1500 },
  );
});

test('its derivation has that value too, and so has the formula that is shown for it', async () => {
  await fc.assert(
    fc.asyncProperty(terms, async (each) => {
      const value = expected(each);
      fc.pre(value !== undefined);
      const { derivation } = evaluatorOf(`answer = ${each.text}`).derive(ANSWER_ADDRESS, {});
      expect(exactly(derivation.value)).toEqual(value);
      const formula = written(derivation, { numbers: true });
      if (!formula.includes('…')) expect(valueOf(formula), formula).toEqual(value);
    }),
    { numRuns: 1500 },
  );
});

test('a long loop over known cells, which is worked out all at once, gives the same', async () => {
  const turns = Array.from({ length: 12 }, (_, k) => BigInt(k));
  const a = turns.map((k) => Number((k * 7n) % 5n));
  await fc.assert(
    fc.asyncProperty(terms, fc.constantFrom(...Object.keys(REDUCERS)), async (each, name) => {
      const rest = (k) => ratio(((k * 7n) % 5n) * (5n - (k + 1n) ** 2n));
      const at = () => turns.map((k) => OPERATIONS['+'](each.at(k), rest(k))).reduce(REDUCERS[name]);
      const value = expected({ at });
      fc.pre(value !== undefined);
      const text = `dp[0][j] = 5 - j * j
        dp[i][j] = ${name}(${within(each, SUM)} + a[k] * dp[i-1][12 - (11 - k)] for k in 0..11)
        answer = 0 * sum(dp[0][j] for j in 0..12) + dp[1][0]`;
      expect(exactly(finished(evaluatorOf(text, { a }).answer()))).toEqual(value);
    }),
    { numRuns: 1000 },
  );
});

test('an input that is written out is read back as it was', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.integer(),
      fc.bigInt(2n ** 53n, 2n ** 200n),
      fc.boolean(),
      fc.string({ unit: fc.constantFrom(...'ab ,"\'\\\n\t#[]，“”ｘ字😀\u0001\u2028') }),
      fc.array(tie('value'), { maxLength: 4 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(fc.dictionary(fc.constantFrom('n', 's', 'nums', '价格'), value), async (input) => {
      expect(parseInput(writeInput(input))).toEqual({ ...input });
    }),
    { numRuns: 300 },
  );
});

const SOUND = [
  'dp [ i ] [ j ] = 0 if i >= j \n dp [ i ] [ j ] = min ( k + max ( dp [ i ] [ k - 1 ] , dp [ k + 1 ] [ j ] ) for k in i .. j ) \n answer = dp [ 1 ] [ n ]',
  'dp [ 0 ] = 1 \n dp [ x ] = sum ( dp [ x - c ] for c in a if c <= x ) % 7 \n answer = dp [ n ]',
  'w ( i , j ) = s [ j : i ] in [ "a" , "bc" ] \n ok [ 0 ] = true \n ok [ i ] = any ( ok [ j ] and w ( i , j ) for j in range ( i ) ) \n answer = ok [ len ( s ) ]',
].map((text) => text.split(' '));
const STRAY =
  `inf -inf 1/3 0.5 9007199254740993 1e400 ** << >> & ~ not // ? : . ; ' " { } … ∞ ｉ 字 😀 \0 \u202e # else all
  sorted abs gcd range len answer __proto__ constructor length s a [] "" -1`.split(/ +/);

/** Sound recurrences with a few words dropped, added or replaced. */
const damaged = fc
  .tuple(
    fc.constantFrom(...SOUND),
    fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom('', ...STRAY, ...SOUND.flat())), { maxLength: 3 }),
  )
  .map(([words, edits]) =>
    edits
      .reduce((all, [at, dropped, word]) => all.toSpliced(at % all.length, dropped, word), words)
      .join(' '),
  );

test('any text gives an answer, or a message in both languages at a place in that text', async () => {
  const causes = new Set();
  const texts = fc.oneof(
    { arbitrary: damaged, weight: 9 },
    { arbitrary: fc.string({ unit: 'binary' }), weight: 1 },
  );
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      try {
        const limits = { work: 20_000, depth: 200 };
        printed(finished(evaluatorOf(text, { n: 4, a: [1, 2], s: 'abc' }, limits).answer()));
        causes.add('none');
      } catch (error) {
        if (!(error instanceof RecurrenceError)) throw error;
        causes.add(error.cause);
        const { from, to } = error.place;
        expect(0 <= from && from <= to && to <= text.length, error.message).toBe(true);
        for (const lang of LANGS)
          expect(await explainError(error, lang)).not.toMatch(/undefined|NaN|\[object/);
      }
    }),
    { numRuns: 5000 },
  );
  expect([...causes]).toEqual(expect.arrayContaining(['none', 'cycle', 'no-rule', 'unknown', 'unclosed']));
});
