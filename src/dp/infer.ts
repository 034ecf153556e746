// The table that a recurrence makes on one input, inferred from the cells that its answer needs.
import { numbersFrom, type Cell, type Shape } from '@/engine/shape';
import { shortened } from '@/engine/shortened';
import type { Address } from '@/recurrence/derivation';
import { fail, isLimit, RecurrenceError } from '@/recurrence/error';
import type { Evaluator, Sliced } from '@/recurrence/evaluator';
import { harmless } from '@/recurrence/formula';
import { LIMITS } from '@/recurrence/limits';
import { printed, type Value } from '@/recurrence/value';
import type { Arrangement } from './arrangement';
import { axisOf, indexName, inOrder, itemsAlong, type Axis } from './axis';

/** Up to this size a table is filled whole, as loops would, with the cells that the answer does not need. */
const MOST_COMPLETED = 20_000;
const MOST_PLACES = 4 * LIMITS.cells;
/** So many cells are asked whether they read only within their own range. */
const SAMPLE = 100;
const LONGEST_HEAD = 8;

const tooManyCells = ({ tables }: Evaluator) => fail('cells', tables[0]!.rules.at(-1), LIMITS.cells);
const textOf = (value: Value) => harmless(printed(value));

/** Whether the first two indices are the ends of a range. */
function areRanges(evaluator: Evaluator, cells: Address[]): boolean {
  if (!cells.every(({ indices: [i, j] }) => typeof i === 'number' && typeof j === 'number')) return false;
  const endsOf = ({ indices }: Address) => indices as unknown as Cell;
  const worked = cells.filter((cell) => !evaluator.isBase(cell));
  if (worked.length === 0) return cells.length === 1 && evaluator.tables[0]!.rules.some(comparesEnds);
  const stride = Math.ceil(worked.length / SAMPLE);
  return worked.every((cell, index) => {
    const [i, j] = endsOf(cell);
    let isWithin = i <= j;
    const miss = (read: Address) => {
      isWithin &&= endsOf(read)[0] >= i && endsOf(read)[1] <= j;
      return evaluator.known(read)!;
    };
    if (isWithin && (worked.length - 1 - index) % stride === 0) evaluator.apply(cell, { miss });
    return isWithin;
  });
}

/** As dp[i][i] and `if i >= j` do. */
function comparesEnds({ indices: [i, j], condition }: Evaluator['tables'][0]['rules'][0]): boolean {
  if (i?.kind !== 'name' || j?.kind !== 'name') return false;
  const sides = condition?.kind === 'binary' ? [condition.left, condition.right] : [];
  return (
    i.name === j.name ||
    [i, j].every(({ name }) => sides.some((side) => side.kind === 'name' && side.name === name))
  );
}

/** Cells with the same table and the same further indices make one group. */
const groupKey = ({ table, indices }: Address) =>
  indices.length > 2 ? table + printed(indices.slice(2)) : table;

interface Grid {
  shape: Omit<Shape, 'has'>;
  placeOf(address: Address): Cell | undefined;
  loops: Pick<Arrangement, 'rows' | 'columns' | 'turnOf' | 'indices'>;
  placesAt(i: number, j: number): Cell[];
  /** Whether it shows more than a cell's own indices would say. */
  labels?: Pick<NonNullable<Shape['labels']>, 'row' | 'column'>;
}

const headOn = (axis: Axis) => (place: number) => shortened(textOf(axis.valueAt(place)), LONGEST_HEAD);

/** Tables of one index are rows, one under another. */
function inRows(evaluator: Evaluator, cells: Address[]): Grid {
  const tables = evaluator.tables.filter(({ name }) => cells.some(({ table }) => table === name));
  const names = tables.map(({ name }) => name);
  const axis = axisOf(cells.map(({ indices }) => indices[0]!));
  const items = tables.map((table) => itemsAlong(evaluator, table, [0])).find(Boolean);
  const rows = numbersFrom(0, names.length - 1);
  return {
    shape: {
      kind: names.length > 1 ? 'rectangle' : 'row',
      rows: [0, names.length - 1],
      columns: axis.ends,
      names: [names[0]!, '', indexName(tables[0]!, 0)],
      items: items && { column: (j) => items(axis.valueAt(j)) },
    },
    placeOf({ table, indices }) {
      const j = axis.placeOf(indices[0]!);
      return j === undefined ? j : [names.indexOf(table), j];
    },
    loops: { rows: axis.ends, columns: [0, 0], turnOf: ([, j]) => [j, 0], indices: 'one' },
    placesAt: (j) => rows.map((i) => [i, j]),
    labels: names.length > 1 || !axis.isPlain ? { row: (i) => names[i]!, column: headOn(axis) } : undefined,
  };
}

/** The first two indices are the rows and the columns. Each slice, and each further table, stands to the right. */
function inGroups(evaluator: Evaluator, cells: Address[], isRange: boolean): Grid {
  const tableOf = ({ table }: Address) => evaluator.tables.find(({ name }) => name === table)!;
  const groups = [...new Map(cells.map((cell) => [groupKey(cell), cell])).values()].sort(
    (a, b) =>
      evaluator.tables.indexOf(tableOf(a)) - evaluator.tables.indexOf(tableOf(b)) ||
      inOrder(a.indices[2] ?? 0, b.indices[2] ?? 0) ||
      inOrder(a.indices[3] ?? 0, b.indices[3] ?? 0),
  );
  const main = tableOf(groups.find(({ indices }) => indices.length > 1)!);
  // An empty range is not drawn in a triangle, and has only a place beside it.
  const drawn = isRange && groups.length === 1 ? cells.filter(({ indices: [i, j] }) => i! <= j!) : cells;
  const valuesAt = (position: number) =>
    drawn.map(({ indices }) => indices[position]).filter((value) => value !== undefined);
  const down = axisOf(isRange ? valuesAt(0).concat(valuesAt(1)) : valuesAt(0));
  const across = isRange ? down : axisOf(valuesAt(1));
  const [first, last] = across.ends;
  const stride = last - first + 2;
  const starts = new Map(groups.map((group, index) => [groupKey(group), index * stride]));
  const within = (j: number) => first + ((j - first) % stride);
  const isPlain = groups.length === 1 && groups[0]!.indices.length === 2 && down.isPlain && across.isPlain;
  const [rowItems, columnItems] = [0, 1].map((position) =>
    itemsAlong(evaluator, main, isRange ? [0, 1] : [position]),
  );
  const isAlone = groups.every(({ table }) => table === main.name);
  const furtherNames = main.rules[0]!.indices.slice(2).map((_, at) => indexName(main, at + 2));
  function titleOf(group: Address): string {
    const further = group.indices
      .slice(2)
      .map((index, at) => `${indexName(tableOf(group), at + 2)} = ${textOf(index)}`);
    return [...(isAlone ? [] : [group.table]), ...further].join(', ');
  }
  return {
    shape: {
      kind: isRange && isPlain ? 'triangle' : 'rectangle',
      rows: down.ends,
      columns: [first, last + (groups.length - 1) * stride],
      names: [main.name, indexName(main, 0), indexName(main, 1), ...furtherNames],
      items: (rowItems ?? columnItems) && {
        row: rowItems && ((i) => rowItems(down.valueAt(i))),
        column:
          columnItems && ((j) => (within(j) > last ? undefined : columnItems(across.valueAt(within(j))))),
      },
      groups: titleOf(groups[0]!)
        ? groups.map((group, index) => ({
            title: titleOf(group),
            columns: [first + index * stride, last + index * stride],
          }))
        : undefined,
    },
    placeOf(address) {
      const [i, j] = [
        down.placeOf(address.indices[0]!),
        address.indices.length > 1 ? across.placeOf(address.indices[1]!) : first,
      ];
      const start = starts.get(groupKey(address));
      return i === undefined || j === undefined || start === undefined ? undefined : [i, start + j];
    },
    loops: {
      rows: down.ends,
      columns: across.ends,
      turnOf: ([i, j]) => [i, within(j)],
      indices: isRange ? 'range' : 'two',
    },
    placesAt: (i, j) => groups.map((_, index) => [i, j + index * stride]),
    labels: isPlain
      ? undefined
      : { row: headOn(down), column: (j) => (within(j) > last ? '' : headOn(across)(within(j))) },
  };
}

/** `cells` come in an order in which they can be worked out. */
function arrange(evaluator: Evaluator, cells: Address[], isRange: boolean): Arrangement {
  const isFlat = cells.every(({ indices }) => indices.length === 1);
  const {
    shape: frame,
    placeOf,
    loops,
    placesAt,
    labels,
  } = isFlat ? inRows(evaluator, cells) : inGroups(evaluator, cells, isRange);
  const { rows, columns, kind } = frame;
  const width = columns[1] - columns[0] + 1;
  if (width * (rows[1] - rows[0] + 1) > MOST_PLACES) tooManyCells(evaluator);
  const order = new Int32Array(width * (rows[1] - rows[0] + 1)).fill(-1);
  const isInside = (i: number, j: number) =>
    rows[0] <= i && i <= rows[1] && columns[0] <= j && j <= columns[1];
  const turnAt = (i: number, j: number) =>
    isInside(i, j) ? order[(i - rows[0]) * width + j - columns[0]]! : -1;
  cells.forEach((address, turn) => {
    const [i, j] = placeOf(address) ?? [NaN, NaN];
    if (isInside(i, j) && (kind !== 'triangle' || i <= j))
      order[(i - rows[0]) * width + j - columns[0]] = turn;
  });
  const has = (i: number, j: number) => turnAt(i, j) >= 0;
  const addressOf = (cell: Cell): Address =>
    cells[turnAt(...cell)] ?? { table: frame.names[0], indices: cell };
  const longest = (head: (place: number) => string, ends: Cell) =>
    numbersFrom(...ends).reduce((most, place) => Math.max(most, head(place).length), 1);
  const hasTables = cells.some(({ table }) => table !== frame.names[0]);
  const hookOf = ({ table, indices }: Address) =>
    (table === frame.names[0] ? '' : `${table}:`) + indices.map(textOf);
  return {
    ...loops,
    shape: {
      ...frame,
      has,
      labels: labels && {
        ...labels,
        lengths: [kind === 'row' ? 1 : longest(labels.row, rows), longest(labels.column, columns)],
        indices: (cell) => addressOf(cell).indices.map(textOf),
        table: hasTables ? (cell) => addressOf(cell).table : undefined,
        cellOf(indices) {
          const found = cells.find((address) => hookOf(address) === `${indices}`);
          return found && placeOf(found);
        },
      },
    },
    addressOf,
    cellOf: placeOf,
    cellsAt(i, j) {
      const places = placesAt(i, j).filter((cell) => has(cell[0], cell[1]));
      return places.length > 1 ? places.sort((a, b) => turnAt(...a) - turnAt(...b)) : places;
    },
  };
}

/** The other cells that loops over the same rows and columns would come to. */
function gapsIn(cells: Address[], isRange: boolean): Address[] {
  const [{ table, indices }] = cells as [Address];
  if (indices.length > 2 || cells.some((cell) => cell.table !== table)) return [];
  const drawn = cells.map((cell) => cell.indices).filter(([i, j]) => !isRange || i! <= j!);
  if (drawn.length > MOST_COMPLETED) return [];
  const axes = indices.map((_, position) =>
    axisOf(isRange ? drawn.flat() : drawn.map((each) => each[position]!)),
  );
  if (axes.reduce((size, { ends }) => size * (ends[1] - ends[0] + 1), 1) > MOST_COMPLETED) return [];
  const [down, across] = axes.map(({ ends, valueAt }) => numbersFrom(...ends).map(valueAt));
  const all = across ? down!.flatMap((i) => across.map((j) => [i, j])) : down!.map((i) => [i]);
  const lengthOf = ([i, j]: readonly Value[]) => Number(j) - Number(i);
  const lengths = new Set(isRange ? drawn.map(lengthOf) : []);
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  return all
    .filter((each) => !isRange || (lengthOf(each) >= shortest && lengthOf(each) <= longest))
    .map((each) => ({ table, indices: each }));
}

/** Works the answer out, and arranges its cells. Throws `RecurrenceError`. */
export function* inferArrangement(evaluator: Evaluator): Sliced<Arrangement> {
  const cells: Address[] = [];
  evaluator.onCell = (address) => cells.push(address);
  const [rows, columns] = [new Set<number>(), new Set<number>()];
  // The first cells asked for show how wide a table is, long before it is filled.
  evaluator.onAsk = ([i, j]) => {
    if (typeof i !== 'number' || typeof j !== 'number') return;
    // Until one cell has a value, a missing base case is the likelier cause.
    if (rows.add(i).size * columns.add(j).size > MOST_PLACES && cells.length > 0) tooManyCells(evaluator);
  };
  yield* evaluator.answer();
  evaluator.onAsk = undefined;
  const needed = cells.length;
  if (needed === 0) fail('no-table', evaluator.recurrence.rules.at(-1));
  const isRange = areRanges(evaluator, cells) && cells.some(({ indices: [i, j] }) => i! <= j!);
  const budget = 2 * evaluator.work + 2_000_000;
  for (const gap of gapsIn(cells, isRange)) {
    if (evaluator.known(gap) !== undefined) continue;
    try {
      yield* evaluator.valueOf(gap, budget);
    } catch (error) {
      if (!(error instanceof RecurrenceError)) throw error;
      // A cell that the answer does not need may be one that the rules were never meant for.
      if (!isLimit(error)) continue;
      cells.length = needed;
      break;
    }
  }
  evaluator.onCell = undefined;
  return arrange(evaluator, cells, isRange && (cells.length === needed || areRanges(evaluator, cells)));
}
