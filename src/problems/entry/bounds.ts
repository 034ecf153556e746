import type { Input } from '@/engine/input';
import type { Lang } from '@/engine/lang';
import { grouped } from '@/engine/rich';
import type { Entry } from './entry';

const WORDS = {
  en: { and: '; ', end: '. ', answer: 'answer' },
  zh: { and: '；', end: '。', answer: '答案' },
};

/** All but `largestAnswer`, which takes solving. */
export function isWithinBounds({ parameters, allows }: Entry, input: Input): boolean {
  return (
    Object.entries(parameters).every(([name, each]) => each.holds(input[name]!)) && (allows?.(input) ?? true)
  );
}

export function boundsText(entry: Entry, lang: Lang): string {
  const { and, end, answer } = WORDS[lang];
  const bounds = Object.entries(entry.parameters).flatMap(([name, each]) => each.bounds(name));
  if (entry.largestAnswer) bounds.push(`${answer} ≤ ${grouped(entry.largestAnswer)}`);
  // A whole program reads its lists' length under a name of its own.
  const length =
    typeof entry.call === 'string'
      ? undefined
      : entry.call.flat().find((name) => !(name in entry.parameters));
  const named = new Set(bounds.map((bound) => bound.replace(/len\(\w+\)/, (own) => length ?? own)));
  return `${[...named].join(and)}${end}${entry[lang].condition ?? ''}`.trim();
}
