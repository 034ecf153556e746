// The frame of Trace the answer.
import { MOST_TRACED, tracebackOf, type TracedCell } from '@/dp/traceback';
import { abridged, chosen } from '@/engine/rich';
import type { Frame } from '@/engine/frames';
import { hookOf } from '@/engine/shape';
import { inSlices } from '@/engine/trace';
import { deciding, partsIn, type Derivation } from '@/recurrence/derivation';
import { asFact, harmless, shown } from '@/recurrence/formula';
import type { TableScene } from '@/views/table/scene';
import type { Subject } from './subject';
import { bindingsOf, nameIn } from './terms';

/** What was done at one cell of the path: a loop's choice, two items found equal, or an item counted in. */
interface Decision {
  kind: 'chose' | 'matched' | 'took';
  text: string;
  /** Where the item stands in the input. */
  index?: number;
}

const MOST_STOPS = 3;

const isInputItem = (part: Derivation): part is Extract<Derivation, { kind: 'term' }> =>
  part.kind === 'term' && (part.item ?? part.name).endsWith(']');

const isComparison = (part: Derivation): part is Derivation & { kind: 'binary' } =>
  part.kind === 'binary' && /^[=!<>]=$|^[<>]$/.test(part.operator);

const indexOf = ({ name, item = name }: { name: string; item?: string }) =>
  Number(/(\d+)\]$/.exec(item)?.[1]);

function decisionIn(derivation: Derivation): Decision | undefined {
  // An item that is only compared is not taken in.
  const parts = partsIn(derivation, (part) => (isComparison(part) ? [] : deciding(part)));
  for (const part of parts) {
    const winner = part.kind === 'choice' ? part.candidates[part.winner ?? -1] : undefined;
    if (winner?.bindings.length) return { kind: 'chose', text: bindingsOf(winner) };
  }
  const conditions = parts.flatMap((part) =>
    part.kind === 'branch' ? [part.condition] : isComparison(part) ? [part] : [],
  );
  for (const fact of conditions.flatMap((condition) => partsIn(asFact(condition)))) {
    if (
      isComparison(fact) &&
      fact.operator === '==' &&
      fact.value &&
      isInputItem(fact.left) &&
      isInputItem(fact.right!)
    )
      return { kind: 'matched', text: shown(fact.left.value), index: indexOf(fact.left) };
  }
  const items = parts.filter(isInputItem);
  const texts = items.map(({ name, item = name, value }) => `${harmless(item)} = ${shown(value)}`);
  return items[0] && { kind: 'took', text: [...new Set(texts)].join(', '), index: indexOf(items[0]) };
}

function* trace<Item>({ history, words: { traced: words } }: Subject<Item>) {
  const { shape } = history;
  const answer = history.answer()!;
  const { cells, stops, isCut } = yield* tracebackOf(history, answer);
  const decisions = new Map<TracedCell, Decision | undefined>(
    cells.map((each) => [each, each.derivation && decisionIn(each.derivation)]),
  );
  const drawn = cells.filter(({ cell }) => cell);
  // Along one line of cells, the decisions read best in the order in which they were made.
  const isLine = cells.every(({ sources }) => sources.length < 2);
  const made = [...decisions.values()].filter((each) => each !== undefined);
  if (isLine && shape.kind !== 'triangle') made.reverse();
  // A recursion may as well work from the input's end.
  if (isLine && shape.kind !== 'triangle' && Number(made[0]?.index) > Number(made.at(-1)?.index))
    made.reverse();
  // The terms of a count are all its ways at once, and make no one solution.
  const isCount = !isLine && !made.some(({ kind }) => kind === 'chose');
  const listed = (['chose', 'matched', 'took'] as const).flatMap((kind) => {
    const texts = made.filter((each) => each.kind === kind).map(({ text }) => chosen(text));
    return texts.length > 0 && !isCount ? words[kind](abridged(texts, () => '…')) : [];
  });
  // A value that one pass after another keeps is named once.
  const names = drawn
    .map(({ cell }) => nameIn(history, cell!))
    .filter((name, at, all) => name !== all[at - 1]);
  const end = isCut
    ? words.cut(MOST_TRACED)
    : stops.length > 0
      ? words.stops(stops.slice(0, MOST_STOPS).map(harmless), stops.length > MOST_STOPS)
      : '';
  const path: TableScene['path'] = drawn.map((each) => ({
    cell: each.cell!,
    from: each.sources.flatMap(({ cell }) => (cell ? [cell] : [])),
    isDecision: !isCount && (decisions.get(each)?.kind ?? 'chose') !== 'chose',
  }));
  return {
    path,
    hooks: [...new Set(drawn.map(({ cell }) => hookOf(shape, cell!)))],
    decisions: listed.join(''),
    sentence:
      words.whole(shown(answer.value), new Set(drawn.map(({ cell }) => `${cell}`)).size, end === '') +
      listed.join('') +
      end,
    formula: isLine ? abridged(names, () => '…').join(' ← ') : '',
  };
}

/** Adds the traced answer to a frame. A selected cell is still told as itself. */
export type Tracer = (frame: Frame, isSelected: boolean) => Frame;

export async function tracerOf<Item>(subject: Subject<Item>): Promise<Tracer> {
  const { path, hooks, sentence, formula, decisions } = await inSlices(trace(subject));
  return (frame, isSelected) => {
    const table = (): TableScene => ({
      ...(frame.scenes.table!() as TableScene),
      path,
      isNext: undefined,
      ...(!isSelected && { reads: [], weighing: undefined }),
    });
    const told = isSelected ? frame : { ...frame, sentence, formula, decisions, from: undefined };
    return { ...told, path: hooks, scenes: { ...frame.scenes, table } };
  };
}
