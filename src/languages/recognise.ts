// What can be told from the text of a solution, without running it.
import { LANGUAGES, type LanguageId } from '.';
import type { Cause, Fault, Signature } from '@/judge/outcome';

/** Languages that do not run here, by how each declares a function. They are recognised only to say so. */
const OTHERS: Record<string, (name: string) => string> = {
  Go: (name) => String.raw`\bfunc\s+${name}\s*\(\w+(, \w+)* [^:]+$`,
  Swift: (name) => String.raw`\bfunc\s+${name}\s*\(`,
  Rust: (name) => String.raw`\bfn\s+${name}\s*\(`,
  Kotlin: (name) => String.raw`\bfun\s+${name}\s*\(`,
  Scala: (name) => String.raw`\bdef\s+${name}\s*\(\w+: .*\)\s*:\s*\w+\s*=(?!=)`,
  PHP: (name) => String.raw`\bfunction\s+${name}\s*\((\w+ )?\$\w`,
  Elixir: (name) => String.raw`\bdef\s+${name}\s*\(.*\)\s+do\b`,
  Ruby: (name) => String.raw`\bdef\s+(?=\w+_)${name}\s*\([\w, ]*\)\s*$`,
  Racket: (name) => String.raw`\(define(/contract)?\s+\(${name}\b`,
  Erlang: (name) => String.raw`^${name}\(.*\)\s*->`,
  Dart: (name) => String.raw`^\s*(int|bool)\s+${name}\s*\(.*\bList<int>`,
  C: (name) => String.raw`\b(int|bool)\s+${name}\s*\(.*\bint\s+\w+Size\b`,
};

/** The function's name, or its former one. Without a signature, any name. */
export const namePattern = (signature?: Signature) =>
  signature ? `(?:${signature.name}|${signature.formerName ?? signature.name})` : '\\w+';

/** The lines, with comments and Python's long strings blanked. */
function linesOfCode(code: string): string[] {
  const blanked = (text: string) => text.replace(/[^\n]/g, '');
  return code
    .replace(/^[ \t]*(\/\*[^]*?\*\/|("""|''')[^]*?\2|\/\/.*|#(?!include|define).*)/gm, blanked)
    .split('\n');
}

const isNotation = (code: string) =>
  /^answer\s*=/m.test(code) &&
  /^\w+[[(].*=/m.test(code) &&
  !/\b(print|def|return|import|console|function)\b/.test(code);

/** The name of the language that the code is written in, if it is plainly not the chosen one. */
export function otherLanguage(code: string, chosen: LanguageId, signature?: Signature): string | undefined {
  const name = namePattern(signature);
  // Other languages spell it get_money_amount, get-money-amount or GetMoneyAmount.
  const spelt = signature ? signature.name.replace(/[A-Z]/g, '[_-]?$&') : name;
  const capitalised = signature?.name.replace(/./, (first) => first.toUpperCase());
  // Java has no `bool`, and its names start in lower case, but for one former name.
  const cSharp = new RegExp(String.raw`\bpublic[ \t]+(bool\s+\w+|(int|long)\s+${capitalised})\s*\(`);
  const others = [
    { name: 'C#', declares: cSharp },
    ...Object.entries(OTHERS).map(([other, pattern]) => ({
      name: other,
      declares: new RegExp(pattern(spelt), 'i'),
    })),
  ];

  const lines = linesOfCode(code);
  // Scala and Ruby look like Python, and PHP like JavaScript, so their lines are set aside first.
  const rest = lines.filter((line) => !others.some(({ declares }) => declares.test(line))).join('\n');
  if (LANGUAGES[chosen].declares(name).test(rest)) return undefined;
  const found =
    Object.values(LANGUAGES).find(({ declares }) => declares(name).test(rest)) ??
    others.find(({ declares }) => lines.some((line) => declares.test(line)));
  return found?.name ?? (chosen !== 'recurrence' && isNotation(rest) ? LANGUAGES.recurrence.name : undefined);
}

/** Each line that declares the function, with the text of its parameters. */
function declarations(code: string, language: LanguageId, signature: Signature) {
  const declares = LANGUAGES[language].declares(namePattern(signature));
  return linesOfCode(code).flatMap((text, index) => {
    if (!declares.test(text)) return [];
    const parameters = (text.match(/\((?:self\s*,)?([^)]*)/)?.[1] ?? '').split(',');
    return [{ line: index + 1, indent: text.search(/\S/), parameters }];
  });
}

/** Refuses a function that is declared to take a list where the judge would pass a number. */
export function otherParameter(code: string, language: LanguageId, signature: Signature): Fault | undefined {
  const [name, type] = Object.entries(signature.parameters)[0]!;
  const found = declarations(code, language, signature);
  const takesList = ({ parameters: [first] }: (typeof found)[number]) =>
    /\[|\b(vector|Array)</.test(first!) && !new RegExp(`\\b${name}\\b`).test(first!);
  if (type !== 'int' || signature.stdin || found.length === 0 || !found.every(takesList)) return undefined;
  return { kind: 'parameters', line: found[0]!.line, detail: found[0]!.parameters[0]!.trim() };
}

/** The lines on which the file's solutions start, if it has several. An overload or an inner helper is not one. */
export function rivalSolutions(code: string, language: LanguageId, signature: Signature): number[] {
  const [first, ...later] = declarations(code, language, signature);
  const rivals = later.filter(
    ({ indent, parameters }) => indent === first!.indent && parameters.length === first!.parameters.length,
  );
  return rivals.length > 0 ? [first!, ...rivals].map(({ line }) => line) : [];
}

/** How many arguments each function of that name needs. The commas within a type do not count. */
function aritiesOf(plain: string, name: string): number[] {
  const heads = plain.matchAll(new RegExp(`\\b${name}\\s*(?:=\\s*(?:function\\s*)?)?\\(([^()]*)\\)`, 'g'));
  return [...heads].map(([, list]) => {
    const parameters = list!.replace(/<[^<>]*>|\[[^[\]]*]/g, '').split(',');
    return parameters.filter((each) => !/^\s*(self\b|$)|=/.test(each)).length;
  });
}

/** The problem whose function the code declares, with as many `parameters` if that is given. Of several, the first. */
export function problemOf<Listed extends { functionNames: readonly string[]; parameters?: number }>(
  code: string,
  language: LanguageId,
  list: readonly Listed[],
): Listed | undefined {
  const plain = linesOfCode(code).join('\n');
  const declared = (name: string) => plain.includes(name) && LANGUAGES[language].declares(name).test(plain);
  function takes(name: string, count?: number): boolean {
    const arities = aritiesOf(plain, name);
    return count === undefined || arities.length === 0 || arities.includes(count);
  }
  return list.find(({ functionNames, parameters }) =>
    functionNames.some((name) => declared(name) && takes(name, parameters)),
  );
}

const FULL_WIDTH = /^[^'"`#/]*[\uff01-\uff5e\u3001\u3002\u3010\u3011\u2018\u2019\u201c\u201d]/;

/** What lies behind a failure, going by the language's clues. `fault` is undefined for a wrong answer. */
export function causeOf(code: string, language: LanguageId, fault?: Fault): Cause | undefined {
  if (fault?.cause) return fault.cause;
  const line = code.split('\n')[(fault?.line ?? 0) - 1] ?? '';
  const plain = linesOfCode(code).join('\n');
  const clue = LANGUAGES[language].clues?.find(
    (each) =>
      each.kinds.includes(fault?.kind ?? 'wrong') &&
      (each.message?.test(fault?.detail ?? '') ?? true) &&
      (each.line?.test(line) ?? true) &&
      (each.code?.(plain) ?? true),
  );
  if (fault?.kind !== 'syntax') return clue?.cause;
  return FULL_WIDTH.test(line) ? 'full-width' : (clue?.cause ?? 'syntax');
}
