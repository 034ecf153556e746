// The hints, one more for each press: the line, the kind of mistake and what it did, and then the change.
import { min } from 'd3-array';
import { button, classes, mark, toned, type Mark, type Marks } from '@/browser/dom';
import { right, strong, wrong } from '@/engine/rich';
import { trimmed, type Fix, type NoFix } from '@/judge/fixes/edit';
import { hunksOf, type Hunk } from '@/judge/fixes/hunks';
import type { Parting } from '@/recording/parting';
import { harmless } from '@/recurrence/formula';
import type { Growing } from './evidence';
import type { Failed } from './grounds';
import type { FixWords } from './words';

export const RUNGS = { line: 1, kind: 2, change: 3 };

export interface Ladder {
  /** Missing if Java's search was stopped. */
  result?: Fix | NoFix;
  rung: number;
  parting?: Parting;
  growing?: Growing;
  best?: string | string[];
}

const step = (name: string, label: string, look = '') =>
  button(label, { key: name, class: `button ${look}`.trim(), 'data-step': name });
const rung = (key: string, marks: Marks) => mark('div', { key, class: 'rung', tabindex: -1 }, marks);
const sentence = (text: string, look?: string) => mark('p', { class: look }, toned(text));
const row = (...marks: Marks) => mark('p', { key: 'steps', class: 'links' }, marks);

export const offerMarks = (words: FixWords) =>
  mark('div', { key: 'offer', class: 'fix offer' }, [
    step('find', words.find, 'primary'),
    sentence(words.offer, 'quiet'),
  ]);

export const appliedMarks = (words: FixWords) =>
  mark('div', { key: 'applied', class: 'fix' }, [
    rung('applied', [sentence(words.applied)]),
    row(step('undo', words.undo)),
  ]);

/** A line could otherwise break inside `--` or `-=`. */
const unbroken = (tag: 'span' | 'b', text: string) =>
  text
    .split(/(\w*-[-=>])/)
    .map((piece, at) => piece !== '' && mark(tag, { class: at % 2 ? 'unbroken' : undefined }, piece));

/** Where one line becomes another, the words that differ stand out. */
function hunkMarks({ line, before, after }: Hunk, words: FixWords): Mark {
  const indent = min([...before, ...after], (text) => (text.trim() ? text.search(/\S/) : undefined)) ?? 0;
  function lineMark(text: string, other: string | undefined, isNew: boolean, at: number): Mark {
    let { from, to } =
      other === undefined ? { from: 0, to: 0 } : trimmed(text, { from: 0, to: text.length, insert: other });
    const isInWord = (place: number) => /^\w\w$/.test(text.slice(Math.max(0, place - 1), place + 1));
    while (isInWord(from)) from--;
    while (isInWord(to)) to++;
    [from, to] = [Math.max(from, indent), Math.max(to, indent)];
    return mark('div', { class: isNew ? 'added' : 'removed' }, [
      mark('span', { class: 'gutter', 'aria-hidden': 'true' }, isNew ? '+' : `${line + at} −`),
      mark('span', { class: 'visually-hidden' }, isNew ? words.added : words.removed(line + at)),
      mark('code', {}, [
        ...unbroken('span', text.slice(indent, from)),
        ...unbroken('b', text.slice(from, to)),
        ...unbroken('span', text.slice(to)),
      ]),
    ]);
  }
  const isPaired = before.length === after.length;
  return mark('div', { class: 'hunk', translate: 'no' }, [
    ...before.map((text, at) => lineMark(text, isPaired ? after[at] : undefined, false, at)),
    ...after.map((text, at) => lineMark(text, isPaired ? before[at] : undefined, true, at)),
  ]);
}

function partingText({ name, value, fixed, line, isCall }: Parting, { parting: words }: FixWords): string {
  const cell = strong(harmless(name));
  const [mine, theirs] = [value && wrong(harmless(value)), fixed && right(harmless(fixed))];
  if (!mine) return words.unwritten(cell, theirs!);
  if (!theirs) return words.extra(cell, mine, line!);
  return isCall
    ? words.returns(cell, mine, theirs)
    : line
      ? words.sets(cell, mine, theirs, line)
      : words.is(cell, mine, theirs);
}

function growingMarks(
  { name, isList, steps }: Growing,
  { growing: words }: FixWords,
  isSecondProgram: boolean,
): Marks {
  const first = steps.findIndex(({ isRight }) => !isRight);
  const line = (head: string, cell: (step: Growing['steps'][number]) => string, tone?: string) =>
    mark('tr', {}, [
      mark('th', { scope: 'row' }, head),
      ...steps.map((each, at) =>
        mark('td', { class: classes(at === first && 'parts', !each.isRight && tone) }, cell(each)),
      ),
    ]);
  const { label, length = 0 } = steps[first]!;
  const [named, at] = [harmless(name), strong(harmless(label))];
  return [
    first > 0 && sentence(isList ? words.atItem(named, at, length) : words.atNumber(named, at)),
    mark('div', { class: 'growing', tabindex: 0 }, [
      mark('table', {}, [
        mark('tbody', {}, [
          line(isList ? words.upTo(name) : name, ({ label }) => label),
          line(isSecondProgram ? words.second : words.expected, ({ expected }) => expected, 'tone-right'),
          line(words.actual, ({ actual = '—' }) => actual, 'tone-wrong'),
        ]),
      ]),
    ]),
  ];
}

const bestMarks = (best: string | string[], opening: string): Marks =>
  typeof best === 'string'
    ? [sentence(opening + best)]
    : [
        sentence(opening),
        mark(
          'ol',
          {},
          best.map((move) => mark('li', {}, toned(move))),
        ),
      ];

function foundMarks(
  fix: Fix,
  { rung: reached, parting }: Ladder,
  failed: Failed,
  words: FixWords,
  lineName: (line: number) => string,
): Mark {
  const { edits, passed, isEvery } = fix;
  const lines = [...new Set(edits.map(({ line }) => line))];
  const kinds = [...new Set(edits.map(({ kind }) => kind))].map((kind) => words.kinds[kind]);
  const jumps = lines.map((line) => button(lineName(line), { 'data-action': 'go-to', 'data-to': line }));
  const canShow = parting?.event !== undefined;
  return mark('div', { key: 'found', class: 'fix', 'data-fix': 'found', 'data-line': lines[0] }, [
    rung('line', [
      mark('h4', {}, [mark('span', {}, words.lookAt), ...jumps]),
      sentence(words.passes(edits.length, passed, isEvery, !!failed.grounds.isSecondProgram)),
    ]),
    reached >= RUNGS.kind &&
      rung('kind', [
        ...kinds.flatMap(([name, why]) => [mark('h4', {}, name), sentence(why)]),
        parting && sentence(partingText(parting, words)),
      ]),
    reached >= RUNGS.change &&
      rung(
        'change',
        hunksOf(failed.code, edits).map((hunk) => hunkMarks(hunk, words)),
      ),
    row(
      reached < RUNGS.change ? step('next', words.next) : step('apply', words.apply, 'primary'),
      reached < RUNGS.change && mark('span', { key: 'coming', class: 'quiet' }, words.coming[reached - 1]!),
      canShow && step('show', words.show),
    ),
  ]);
}

export function ladderMarks(
  ladder: Ladder,
  failed: Failed,
  words: FixWords,
  lineName: (line: number) => string,
): Mark {
  const { result, growing, best } = ladder;
  if (result && 'edits' in result) return foundMarks(result, ladder, failed, words, lineName);
  const isIdea = result?.reason === 'no-edit' && !result.hasTable && !failed.failure.fault;
  const isOwn = !!failed.grounds.isSecondProgram;
  return mark('div', { key: 'none', class: 'fix', 'data-fix': 'none' }, [
    rung('none', [
      mark('h4', {}, words.none),
      sentence(result ? words.reasons[result.reason](result.tried) : words.notSearched),
      isOwn && (result?.reason === 'few-inputs' || result?.reason === 'rare') && sentence(words.widen),
      ...(growing ? growingMarks(growing, words, isOwn) : []),
      ...(best ? bestMarks(best, words.best(right(harmless(`${failed.failure.expected}`)))) : []),
      isIdea && sentence(words.idea),
    ]),
  ]);
}
