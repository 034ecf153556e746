// The tables that a run could be shown by: its lists and maps, its functions' results, or a few variables.
import { countUpTo } from '@/engine/stops';
import { nodesIn } from '@/recurrence/tree';
import { indicesIn } from '../keys';
import { isWithin, rootName, subscriptsOf, type Statement } from '../program';
import type { Key } from '../timeline/events';
import { filtered, Ints, NONE } from '../timeline/pairs';
import type { Timeline } from '../timeline/timeline';
import { axesOf, type Axes, type Cells } from './axes';
import { Flow } from './flow';
import { groupsOf, type Group } from './groups';
import { oneTurn, rewritingLoop, turnsOf, withLaterLists, type Turns } from './turns';

const USUAL_NAME = /^(self\.|this\.|this->)?_?(dp|memo|mem|cache|table|f)\w{0,2}$/i;
const MOST_TABLES = 8;
const MOST_SCALARS = 8;
/** Cells further to the right are all part of a table's outline. */
const MOST_COLUMNS = 2 ** 17;

export interface Table extends Axes {
  kind: 'cells' | 'calls' | 'scalars';
  name: string;
  /** As the reader picks it: `dp`, or `solve()`. */
  label: string;
  /** All that the code calls it. */
  names: string[];
  group: number;
  depth: number;
  turns: Turns;
  /** It is two rows that take turns, as with `dp[i % 2]`. */
  isPair?: boolean;
  /** Later passes write its cells again, so that an old value may well be meant. */
  isRewritten?: boolean;
  isMemo?: boolean;
  /** The events that write its cells. */
  stores: Int32Array;
  /** The last event before it is first used. */
  ready: number;
}

export interface Survey {
  /** The likeliest first. */
  tables: Table[];
  /** A table that is not `worked` out is an input. A `sum` of the input, such as prefix sums, is nearly one. */
  groups: (Group & { role: 'input' | 'sum' | 'worked' })[];
  groupOf: Int32Array;
  /** The first table and those that it reads or that read it, and whether each of them does both. */
  partners: number[];
  isMutual: boolean;
}

export const statementsOf = ({ program }: Timeline, names: readonly string[]) =>
  program.statements.filter(({ target }) => target && names.includes(rootName(target)));

/** In `dp[i + c] = … dp[i] …` each pass of `i` hands its own cell on, and the row is filled only once. */
function isHandedOn(statements: Statement[], names: string[], line: number): boolean {
  return statements.some(({ loops, value, guards }) => {
    const counters = loops.find(({ lines }) => lines[0] === line)?.names ?? [];
    return [value, ...guards.map(({ condition }) => condition)]
      .flatMap((node) => (node ? nodesIn(node) : []))
      .some((node) => {
        const [index, other] = subscriptsOf(node).indices;
        return (
          index?.kind === 'name' && !other && counters.includes(index.name) && names.includes(rootName(node))
        );
      });
  });
}

function tableOfGroup(
  timeline: Timeline,
  { name, names, depth }: Group,
  group: number,
  all: Int32Array,
): Table | undefined {
  const { events, memory, calls } = timeline;
  // Most rows stay where they were put, and their place is looked up once.
  const places = new Array<{ root: number; keys: Key[]; least: number } | undefined>(
    memory.index.made.length,
  );
  function findPlace(object: number, time: number) {
    const { root, path } = memory.placeOf(object, time);
    const place = { root, keys: [...memory.keysOf(path), 0], least: Infinity };
    if (memory.homesOf(object).length < 2) places[object] = place;
    return place;
  }
  const placeOf = (event: number) =>
    places[events.objects[event]!] ?? findPlace(events.objects[event]!, event);
  const [stored, outline, isColumn] = [new Ints(), new Ints(), new Uint8Array(MOST_COLUMNS)];
  const touches = filtered(all, (event) => {
    const place = placeOf(event);
    if (place.keys.length !== depth || events.isMiss(event)) return false;
    if (events.isStore(event)) stored.push(event);
    const key = events.keyCode(event);
    if (key >= place.least && isColumn[key] && events.kind(event) !== 'scan') return true;
    outline.push(event);
    // A scan may be of no cell at all.
    if (key < 0 || events.kind(event) === 'scan') return true;
    place.least = Math.min(place.least, key);
    isColumn[key] = 1;
    return true;
  });
  const stores = stored.done();
  const [first] = touches;
  if (first === undefined) return undefined;

  let isDirect = true;
  const cellsOf =
    (skipped: number): Cells =>
    (visit, isOutline) => {
      for (const event of isOutline ? outline.done() : touches) {
        const { keys } = placeOf(event);
        const isScan = events.kind(event) === 'scan';
        for (
          let key = events.keyCode(event), end = isScan ? events.number(event) : key + 1;
          key < end;
          key++
        ) {
          keys[depth - 1] = isScan ? key : events.key(event);
          const isPlain = keys.every((each) => typeof each === 'number');
          isDirect &&= isPlain;
          visit(skipped ? keys.slice(skipped) : isPlain ? keys : indicesIn(keys), event);
          if (!isScan) break;
        }
      }
    };
  const length = memory.lengthAt(events.objects[stores.at(-1) ?? first]!, events.count);
  let axes = axesOf(cellsOf(0), () => isDirect, length);
  if (!axes) return undefined;

  const site = stores.length > 0 ? rewritingLoop(timeline, stores, depth > 1) : NONE;
  const isPair =
    depth === 2 && site !== NONE && isDirect && axes.axes[0]!.length === 2 && axes.axes[1]!.length > 2;
  if (isPair) axes = axesOf(cellsOf(1), () => true, length)!;
  const rootOf = (event: number) => (isPair ? events.objects[event]! : placeOf(event).root);
  const isRolling =
    site !== NONE &&
    axes.axes.length === 1 &&
    !isHandedOn(statementsOf(timeline, names), names, events.sites[site]!.line);
  const startBefore = (time: number) => {
    const used = touches.find(
      (event) => event > time - 50 && !events.isStore(event) && memory.index.made[rootOf(event)]! < time,
    );
    const written = stores.find((event) => memory.index.made[rootOf(event)]! < time);
    return (used ?? written) === undefined ? 0 : rootOf((used ?? written)!);
  };
  const written =
    stores.length > 0
      ? turnsOf(timeline, stores, isRolling ? site : NONE, rootOf, startBefore)
      : oneTurn(rootOf(first), events.count);
  const lastStore = stores.at(-1) ?? NONE;
  const isLater = (event: number) => memory.index.made[events.objects[event]!]! > lastStore;
  // A list may take over the table's name and never be read, as in `dp = sorted(dp)` before `return dp`.
  const later = [...filtered(touches.subarray(countUpTo(touches, lastStore)), isLater)];
  for (let event = lastStore + 1; event < events.count; event++) {
    if (events.kind(event) === 'bind' && events.site(event).plainName === name && isLater(event))
      later.push(event);
  }
  const turns =
    depth === 1 && isDirect ? withLaterLists(timeline, written, Int32Array.from(later).sort()) : written;
  const isMemo =
    calls.recursions.size > 0 && stores.some((event) => calls.index.stores[calls.owners[event]!] === event);
  return {
    ...axes,
    kind: 'cells',
    name,
    label: name,
    names,
    group,
    depth,
    turns,
    isPair,
    isRewritten: site !== NONE,
    isMemo,
    stores,
    ready: first - 1,
  };
}

function tableOfFunction({ events, calls }: Timeline, name: string): Table | undefined {
  const firsts = calls.index.firsts.filter((first, call) => first === call && calls.nameOf(call) === name);
  const axes = axesOf(
    (visit) => firsts.forEach((call) => visit(indicesIn(calls.stateOf(call)), call)),
    () => false,
  );
  const stores = firsts
    .map((call) => calls.resultOf(call))
    .filter((event) => event !== NONE)
    .sort();
  const label = `${name}()`;
  return (
    axes && {
      ...axes,
      kind: 'calls',
      name,
      label,
      names: [label],
      group: NONE,
      depth: 1,
      turns: oneTurn(1, events.count),
      stores,
      ready: NONE,
    }
  );
}

/** The variables that one pass of a loop hands on to the next, as in House Robber. */
function tableOfScalars(timeline: Timeline, flow: Flow): Table | undefined {
  const { events, program } = timeline;
  if (events.sites.some(({ kind }) => kind === 'guess')) return undefined;
  const sets = program.statements.filter(({ target }) => target?.kind === 'name');
  const candidates = events.sites.flatMap(({ kind, line }, site) => {
    const inside = sets.filter(({ loops }) => kind === 'pass' && loops[0]?.lines[0] === line);
    const isKept = (name: string) =>
      flow.takesFrom([name], [name]) &&
      sets.some((each) => rootName(each.target!) === name && each.lines[0] <= line && !each.loops.length);
    const names = [...new Set(inside.map(({ target }) => rootName(target!)))]
      .filter(isKept)
      .slice(0, MOST_SCALARS);
    return names.length > 0 ? [{ site, names, lines: inside[0]!.loops[0]!.lines }] : [];
  });
  for (const { site, names, lines } of candidates.sort((a, b) => b.names.length - a.names.length)) {
    const stores = events.where(
      ({ kind, plainName, line }) => kind === 'local' && names.includes(plainName) && isWithin(line, lines),
    );
    const set = names.filter((name) => stores.some((event) => events.site(event).plainName === name));
    if (set.length === 0) continue;
    const turns = turnsOf(
      timeline,
      stores,
      site,
      () => 1,
      () => 1,
    );
    const axes = { axes: [{ first: 0, length: set.length }], row: NONE, column: 0, isJoined: false };
    const name = set.join(', ');
    return {
      ...axes,
      kind: 'scalars',
      name,
      label: name,
      names: set,
      group: NONE,
      depth: 0,
      turns,
      isRewritten: true,
      stores,
      ready: turns.tos[0]!,
    };
  }
  return undefined;
}

export function surveyOf(timeline: Timeline): Survey {
  const { calls, program } = timeline;
  const { groups: found, groupOf, touches } = groupsOf(timeline);
  const flow = new Flow(
    program,
    found.map(({ names }) => names),
  );
  const functions = [...calls.recursions.keys()].map((name) => `${name}()`);
  const cyclic = found
    .filter(({ names, writes }) => writes > 0 && flow.takesFrom(names, names))
    .flatMap(({ names }) => names);
  const isWorked = ({ names, writes }: Group) =>
    (names.some((name) => USUAL_NAME.test(name)) &&
      (writes > 0 || statementsOf(timeline, names).some(({ target }) => target!.kind === 'index'))) ||
    (writes > 0 && (program.statements.length === 0 || flow.takesFrom(names, [...cyclic, ...functions])));

  // A table is written and read again. An input is only read, and a list of results only written.
  const scoreOf = (group: Group) => {
    const { name, reads, writes, depth } = group;
    const use =
      writes === 0 ? reads / (reads + 1) : 1 + Math.sqrt(writes * (1 + Math.min(reads, 4 * writes))) * depth;
    return isWorked(group) ? use * (USUAL_NAME.test(name) ? 4 : 1) : (0.5 * use) / (use + 1);
  };
  const hasTable = found.some(isWorked) || [...calls.recursions.values()].some(({ isImpure }) => !isImpure);
  const candidates = [
    // A list that is written out where it is used, as in `c in {'a', 'b'}`, is no table.
    ...found.flatMap((group, id) =>
      /^[\w$\p{L}.>-]+$/u.test(group.name) && (group.writes > 0 || isWorked(group) || !hasTable)
        ? [{ score: scoreOf(group), group, build: () => tableOfGroup(timeline, group, id, touches[id]!) }]
        : [],
    ),
    ...[...calls.recursions].flatMap(([name, { isCached, isImpure, states }]) =>
      // Without a cache of its own, a function gives way to the memo that it fills.
      isImpure
        ? []
        : [
            {
              score: isCached ? 32 * states : 1.5 + Math.sqrt(states) / 2,
              group: undefined,
              build: () => tableOfFunction(timeline, name),
            },
          ],
    ),
  ].sort((a, b) => b.score - a.score);
  const scalars =
    functions.length === 0 && !found.some(isWorked) ? tableOfScalars(timeline, flow) : undefined;
  const tables = [scalars, ...candidates.slice(0, MOST_TABLES).map(({ build }) => build())].filter(
    (table) => table !== undefined,
  );

  const isSum = ({ names, depth }: Group) =>
    depth === 1 &&
    !flow.takesFrom(names, tables[0]?.names ?? []) &&
    statementsOf(timeline, names).every(
      ({ guards, value }) =>
        !guards.length && value && !nodesIn(value).some(({ kind }) => kind === 'choice' || kind === 'if'),
    );
  const roleOf = (group: Group, id: number) =>
    tables[0]?.group === id && group.writes > 0
      ? 'worked'
      : !isWorked(group)
        ? 'input'
        : isSum(group)
          ? 'sum'
          : 'worked';
  const main = tables[0]?.names ?? [];
  const linked = tables.map(({ names, kind, group, stores }, at) => {
    const isPeer =
      at > 0 &&
      kind === tables[0]!.kind &&
      stores.length > 0 &&
      (kind === 'calls' || roleOf(found[group]!, group) === 'worked');
    return isPeer
      ? Number(flow.takesFrom(names, main)) + Number(flow.takesFrom(main, names))
      : at === 0
        ? 2
        : 0;
  });
  const partners = [...linked.keys()].filter((at) => linked[at]);
  return {
    tables,
    groupOf,
    partners,
    isMutual: !linked.includes(1),
    groups: found.map((group, id) => ({ ...group, role: roleOf(group, id) })),
  };
}
