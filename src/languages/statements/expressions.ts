// The text of an expression or a plain statement, in any of the languages, as the recurrence's tree.
import { RecurrenceError } from '@/recurrence/error';
import { parseExpression } from '@/recurrence/parser';
import type { Dialect } from '@/recurrence/tokens';
import { nodesIn, type Expression } from '@/recurrence/tree';

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g;
const TYPE = String.raw`(?:(?:unsigned |long )?(?:int|long)|unsigned|double|float|char|bool|size_t|u?ll|LL|i64|u?int\d+_t|__int128)`;

/** What the parser does not know, as something that it does. Replaying is checked against the recorded value. */
const RESPELLINGS: Record<'python' | 'c', [RegExp, string][]> = {
  python: [
    [/\bis\s+not\b/g, '!='],
    [/\bis\b/g, '=='],
    [/,\s*default\s*=\s*((?:[^(),]|\([^()]*\))*)/g, ', default($1)'],
    [/\b[fF](["']).*?\1/g, 'unknown()'],
    [/([([,]\s*)\*(?=\w)/g, '$1'],
  ],
  c: [
    [/`[^`]*`/g, 'unknown()'],
    [/(?:std::)?numeric_limits<\s*([\w ]+?)\s*>::(max|min)\(\)/g, 'limit("$1 $2")'],
    [/\*\s*(?:std::)?(?:ranges::)?(max|min)_element\s*\(/g, '$1_element('],
    // What an `optional` holds.
    [/((?:^|[-+/(,=?:<>&|!]|\*\s)\s*)\*(?=\w)|\.value\(\)/g, '$1'],
    [/\b(static_cast|vector|array|pair|Array|Map|Set|min|max)<[\w\s<>,:[\]]*>(?=\s*[({])/g, '$1'],
    [/\bstatic_cast\b|\bnew\b(?:\s+\w+(?:\[\])+)?|\.\.\./g, ''],
    [new RegExp(String.raw`\(\s*${TYPE}\s*\)`, 'g'), ''],
    // The recorded read tells which cell `a[i++]` was.
    [/\[\s*(?:(?:\+\+|--)\w+|\w+(?:\+\+|--))\s*\]/g, '[unknown()]'],
    [/\?\?/g, '||'],
    [/\?\.(?=\[)/g, ''],
    [/\?\.(?=\D)/g, '.'],
  ],
};

/** Strings keep their length, and hide their brackets and signs. A comparison hides its `=`. */
const masked = (text: string) =>
  text
    .replace(STRING, (string) => '_'.repeat(string.length))
    .replace(/(<<|>>)=|[=!<>]==?/g, (sign, shift) => (shift ? sign : '~'.repeat(sign.length)));

/** Where the operand that starts at `from` ends: at a comma, or at a bracket or a colon that is not its own. */
function endOfOperand(text: string, from: number, ends = ',;'): number {
  const plain = masked(text);
  let [depth, questions] = [0, 0];
  for (let at = from; at < plain.length; at++) {
    const sign = plain[at]!;
    if ('([{'.includes(sign)) depth++;
    else if (')]}'.includes(sign) && --depth < 0) return at;
    else if (depth > 0) continue;
    else if (ends.includes(sign)) return at;
    else if (/^(\?\?|\?\.|::)/.test(plain.slice(at, at + 2))) at++;
    else if (sign === '?') questions++;
    else if (sign === ':' && --questions < 0) return at;
  }
  return plain.length;
}

/** Where the variable, cell or pattern that ends at `to` starts. */
function startOfTarget(text: string, to: number): number {
  const plain = masked(text).slice(0, to).trimEnd();
  let at = plain.length;
  for (let depth = 0; at > 0; at--) {
    const sign = plain[at - 1]!;
    if (')]'.includes(sign)) depth++;
    else if ('(['.includes(sign) && --depth < 0) break;
    else if (depth === 0 && plain.endsWith('->', at)) at--;
    else if (depth === 0 && !/[\p{L}\d_$.([]/u.test(sign)) break;
  }
  return at;
}

/** The parts of a text between separators that are outside all brackets. */
export function splitAt(text: string, separator: RegExp): string[] {
  const plain = masked(text);
  const parts = [];
  let [from, depth] = [0, 0];
  for (const { 0: found, index } of plain.matchAll(new RegExp(`[()[\\]{}]|${separator.source}`, 'g'))) {
    if ('([{'.includes(found)) depth++;
    else if (')]}'.includes(found)) depth--;
    else if (depth === 0) {
      parts.push(text.slice(from, index));
      from = index + found.length;
    }
  }
  return [...parts, text.slice(from)];
}

/** The callback in `coins.map((c) => f(c))` becomes `(f(c)) for c in _`. */
function withoutCallbacks(text: string): string {
  const arrow = [...text.matchAll(/(?:\(([\w\s,]*)\)|(\w+))\s*=>/g)].at(-1);
  if (!arrow) return text;
  const from = arrow.index + arrow[0].length;
  const to = endOfOperand(text, from);
  const names = (arrow[1] ?? arrow[2]!).trim() || '_';
  return withoutCallbacks(
    `${text.slice(0, arrow.index)}(${text.slice(from, to)}) for ${names} in _${text.slice(to)}`,
  );
}

/** The text of each subscript and call that has been parsed. */
export const spellings = new WeakMap<Expression, string>();

/** Undefined for what the parser cannot read. */
export function expressionOf(text: string, dialect: Dialect): Expression | undefined {
  const isPython = dialect === 'python';
  let plain = RESPELLINGS[isPython ? 'python' : 'c'].reduce((all, [from, to]) => all.replace(from, to), text);
  if (!isPython && /\+\+|--/.test(masked(plain))) return undefined;
  if (!isPython) plain = withoutCallbacks(plain);
  try {
    // In brackets, `a, b` is a list and may run over lines.
    const whole = `(${plain}\n)`;
    const parsed = parseExpression(whole, dialect);
    for (const node of nodesIn(parsed))
      if (node.kind === 'index' || node.kind === 'call') spellings.set(node, whole.slice(node.from, node.to));
    return parsed;
  } catch (error) {
    if (error instanceof RecurrenceError) return undefined;
    throw error;
  }
}

/** As texts. */
export interface Assignment {
  target: string;
  value: string;
  /** It is C++'s `int& r = dp[i][j]`. */
  isReference?: boolean;
}

const OPERATOR = String.raw`(>>>|<<|>>|\*\*|//|&&|\|\||\?\?|[-+*/%&|^])?=(?!>)`;
const COUNTING = /^\s*(?:(\+\+|--)\s*([^;]+?)|([^;=]+?)\s*(\+\+|--))\s*$/;
/** Competitive programmers' `chmin(dp[i], x)`. */
const KEEPS_BEST = /^\s*(?:c|ch|chk|ck|check|upd|update|set|to|a)_?(min|max)\s*\(([^]*)\)\s*$/i;

const updated = (target: string, operator: string | undefined, value: string) =>
  operator ? `${target} ${operator} (${value})` : value;

/** Takes out the assignments inside an expression, the first to happen first. Each leaves its target behind. */
function inside(text: string, operator: string): { assignments: Assignment[]; rest: string } {
  const assignments: Assignment[] = [];
  for (;;) {
    const found = [...masked(text).matchAll(new RegExp(operator, 'g'))].at(-1);
    if (!found) return { assignments, rest: text };
    const [from, after] = [startOfTarget(text, found.index), found.index + found[0].length];
    const to = endOfOperand(text, after);
    const target = text.slice(from, found.index).trim();
    const isReference = /[\w>]\s*&\s*$/.test(text.slice(0, from));
    assignments.push({ target, value: updated(target, found[1], text.slice(after, to)), isReference });
    text = text.slice(0, found.index) + text.slice(to);
  }
}

/** What a statement assigns, and what is left of it without that. */
export function assignmentsIn(text: string, dialect: Dialect): { assignments: Assignment[]; rest: string } {
  if (dialect === 'python') {
    const { assignments, rest } = inside(text, ':=');
    const sides = splitAt(rest, new RegExp(OPERATOR));
    const value = sides.pop()!;
    const operator = sides[0] && new RegExp(`^${OPERATOR}`).exec(rest.slice(sides[0].length))?.[1];
    const own = sides.map((target) => ({ target, value: updated(target, operator, value) }));
    return { assignments: [...assignments, ...own], rest: own.length > 0 ? '' : rest };
  }
  const [, before, first, second, after] = COUNTING.exec(text) ?? [];
  const counted = first ?? second;
  if (counted)
    return { assignments: [{ target: counted, value: `${counted} ${(before ?? after)![0]} 1` }], rest: '' };
  const [, reducer, given] = KEEPS_BEST.exec(text) ?? [];
  if (!reducer) return inside(text, OPERATOR);
  return {
    assignments: [{ target: splitAt(given!, /,/)[0]!, value: `${reducer.toLowerCase()}(${given})` }],
    rest: '',
  };
}
