// Which of a recording's events are the steps of its figure. They are the same whichever table is drawn.
import { countUpTo } from '@/engine/stops';
import type { Survey } from './tables/tables';
import { Ints, NONE } from './timeline/pairs';
import type { Timeline } from './timeline/timeline';

/** In a longer recording, a line that only sets a variable is no step. */
const MOST_EVENTS_BY_LINE = 100_000;
/** The outer loop is looked for within this many calls of the top. */
const DEEPEST_LOOP = 3;
const LONGEST_STEP = 100_000;
const SETTINGS = ['local', 'item', 'write', 'change', 'fill', 'copy', 'insert', 'remove', 'resize'];

/** `base` and `reuse` are calls that are answered at once. `line` touches no cell of a table. */
export const STEP_KINDS = ['line', 'read', 'store', 'call', 'base', 'reuse', 'return'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

const CODES = Object.fromEntries(STEP_KINDS.map((kind, code) => [kind, code])) as Record<StepKind, number>;

/** Columns, by step. Step 0 comes before every event, and the last step after them all. */
export interface StepIndex {
  kinds: Uint8Array;
  events: Int32Array;
  /** Whether there is a tree of calls. Step 1 then starts its root, which stands for the whole run. */
  isRecursive: boolean;
}

/** `marked` events are steps whatever they are. */
export function indexSteps(
  timeline: Timeline,
  { tables, groups, groupOf }: Survey,
  marked: number[],
): StepIndex {
  const { events, calls } = timeline;
  const { ends } = calls.index;
  const isRecursive = calls.recursions.size > 0;
  // A step for each event, and for the start, the root and the end.
  const [kinds, at] = [new Uint8Array(events.count + 3), new Ints(events.count + 3)];
  const isFollowed = groups.map(
    ({ role, writes }, id) =>
      role !== 'input' || tables[0]?.group === id || (writes > 0 && tables.some(({ group }) => group === id)),
  );
  const scalars = tables[0]?.kind === 'scalars' ? tables[0].stores : [];
  const byLine = events.count <= MOST_EVENTS_BY_LINE || (tables.length === 0 && !isRecursive);
  const sets = events.sites.map(({ kind, line }) => line > 0 && SETTINGS.includes(kind));
  const isTable = Uint8Array.from(groupOf, (group) => Number(group !== NONE && isFollowed[group]));
  const isCell = (event: number) => isTable[events.objects[event]!] === 1;
  const isIdle = events.sites.map(
    ({ kind }) => kind === 'pass' || (kind === 'local' && !byLine && scalars.length === 0),
  );
  const isMarked = new Uint8Array(events.count);
  for (const event of marked) isMarked[event] = 1;

  function add(kind: StepKind, event: number): void {
    kinds[at.push(event)] = CODES[kind];
  }

  /** A call that makes no call and writes no cell is one step. Returns its kind, if this is such a call. */
  function shortKind(call: number, start: number): StepKind | undefined {
    const end = ends[call]!;
    if (end === events.count || marked.some((event) => start < event && event < end)) return undefined;
    for (let event = start + 1, inner = call; event < end; event++) {
      if (events.kind(event) === 'call' ? calls.isRecursive(++inner) : isCell(event) && events.isStore(event))
        return undefined;
    }
    return timeline.isCacheHit(call) || timeline.memoHitOf(call) !== NONE ? 'reuse' : 'base';
  }

  /** Whether the last step is on the same line as `event`, in the same turn of any loop. */
  function continuesLine(event: number): boolean {
    const before = at.at(at.length - 1);
    if (before < 0 || calls.owners[before] !== calls.owners[event]) return false;
    const { line } = events.site(event);
    for (let each = event - 1; each >= before; each--) {
      if (events.site(each).line !== line || events.kind(each) === 'pass') return false;
    }
    return true;
  }

  add('line', NONE);
  if (isRecursive) add('call', NONE);
  let open = 0;
  for (let event = 0, scalar = 0; event < events.count; event++) {
    if (isIdle[events.siteIndex(event)] && !isMarked[event]) continue;
    const kind = events.kind(event);
    const call = kind === 'call' ? calls.startedBy(event) : calls.owners[event]!;
    if (kind === 'call' && calls.isRecursive(call)) {
      const short = shortKind(call, event);
      if (!short) open++;
      add(short ?? 'call', short ? (event = ends[call]!) : event);
    } else if (event === ends[call] && calls.isRecursive(call)) {
      open--;
      add('return', event);
    } else if (scalar < scalars.length && event === scalars[scalar]) {
      scalar++;
      add('store', event);
    } else if (isCell(event) && events.isStore(event)) add('store', event);
    else if (isCell(event) && (kind === 'read' || (isMarked[event] && events.isMiss(event))))
      add('read', event);
    else if (
      kind === 'guess' ||
      isMarked[event] ||
      (byLine && sets[events.siteIndex(event)] && !continuesLine(event))
    )
      add('line', event);
  }
  add(isRecursive && open === 0 ? 'return' : 'line', events.count);
  return { kinds: kinds.slice(0, at.length), events: at.done(), isRecursive };
}

/** The last step at or before an event. */
export const stepAt = ({ events }: StepIndex, event: number) => Math.max(0, countUpTo(events, event) - 1);

/** The steps that end each pass of the outermost loop that does the work. */
export function passesOf({ events, calls }: Timeline, steps: StepIndex): Int32Array {
  const last = steps.events.length - 1;
  const loops = new Map<number, Ints>();
  const passes = events.ofKinds('pass');
  for (let at = 0, step = 0; at < passes.length; at++) {
    const event = passes[at]!;
    const depth = calls.index.depths[calls.owners[event]!]!;
    if (depth > DEEPEST_LOOP) continue;
    while (steps.events[step + 1]! < event) step++;
    const level = 2 * depth + events.keyCode(event);
    const stops = loops.get(level) ?? loops.set(level, new Ints()).get(level)!;
    if (step > (stops.length ? stops.at(stops.length - 1) : 0)) stops.push(step);
  }
  const outermostFirst = [...loops].sort(([a], [b]) => a - b).map(([, stops]) => stops.done());
  const dividesWork = (stops: Int32Array) =>
    last - (stops.at(-1) ?? 0) < 0.9 * last &&
    stops.every((stop, index) => stop - (stops[index - 1] ?? 0) < 0.9 * last);
  return outermostFirst.find(dividesWork) ?? outermostFirst[0] ?? new Int32Array(0);
}

/** Rising steps as the stops of a step size: from 0 to the last. */
export function stopsOf(steps: Int32Array, last: number): Int32Array {
  const stops = new Ints(steps.length + 2);
  stops.push(0);
  for (let at = 0, latest = 0; at < steps.length; at++) {
    if (steps[at]! > latest && steps[at]! < last) stops.push((latest = steps[at]!));
  }
  stops.push(last);
  return stops.done();
}

/** A step takes in what else its line does straight afterwards, such as keeping the value that it has read. */
export function timeOf({ events, calls, program }: Timeline, steps: StepIndex, step: number): number {
  let event = Math.min(steps.events[step]!, events.count - 1);
  if (event < 0) return NONE;
  const { line, kind } = events.site(event);
  const owner = kind === 'call' ? calls.startedBy(event) : calls.owners[event];
  const end = Math.min(steps.events[step + 1] ?? 0, events.count, event + LONGEST_STEP);
  // Where a loop is all on one line, its counter moves on only with the next step.
  const counters =
    kind === 'write' || kind === 'read'
      ? program.statements
          .flatMap(({ loops }) => loops)
          .flatMap(({ lines, names }) => (lines[0] === line ? names : []))
      : [];
  const continues = (next: number) =>
    events.site(next).line === line &&
    calls.owners[next] === owner &&
    events.kind(next) !== 'pass' &&
    !(events.kind(next) === 'local' && counters.includes(events.site(next).name));
  while (event + 1 < end && continues(event + 1)) event++;
  return event;
}
