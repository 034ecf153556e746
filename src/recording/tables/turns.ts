// A row that is written over and over, cut into one picture for each pass of the loop around it.
import { countUpTo } from '@/engine/stops';
import { addPair, findPair, Ints, NONE, noPairs } from '../timeline/pairs';
import type { Timeline } from '../timeline/timeline';

/** Columns, by turn. A table that is filled once has a single turn. */
export interface Turns {
  /** The object that is the table. */
  roots: Int32Array;
  /** The `pass` event that starts it, if one does. */
  passes: Int32Array;
  /** It is drawn from the first of these events, and stays as it is after the second. */
  froms: Int32Array;
  tos: Int32Array;
}

/** The site of the loop whose passes write the same cells again, if there is one. */
export function rewritingLoop(
  { events, calls, memory }: Timeline,
  stores: Int32Array,
  isByObject: boolean,
): number {
  const open: { level: number; site: number; first: number; latest: number }[] = [];
  const cells = isByObject ? memory.index.cells.pairs : noPairs();
  const written = new Int32Array(isByObject ? cells.size : stores.length).fill(NONE);
  const turns = events.ofKinds('pass', 'return');
  const [rewrites, widths] = [new Int32Array(events.sites.length), new Int32Array(events.sites.length)];
  let previous = NONE;
  function turn(event: number): void {
    const level = 2 * calls.index.depths[calls.owners[event]!]! + events.keyCode(event);
    const site = events.siteIndex(event);
    let inner = open.at(-1);
    for (
      ;
      inner && (inner.level > level || (inner.level === level && inner.site !== site));
      inner = open.at(-1)
    )
      open.pop();
    if (inner?.site === site && inner.level === level) inner.latest = event;
    else if (events.kind(event) === 'pass' && !calls.isRecursive(calls.owners[event]!))
      open.push({ level, site, first: event, latest: event });
  }
  for (let at = 0, next = 0; at < stores.length; at++) {
    const event = stores[at]!;
    while (next < turns.length && turns[next]! < event) turn(turns[next++]!);
    const key = events.keyCode(event);
    const cell = isByObject ? findPair(cells, events.objects[event]!, key) : addPair(cells, 0, key);
    const before = written[cell]!;
    for (let nth = 0; nth < open.length; nth++) {
      const { site, first, latest } = open[nth]!;
      if (first < before && before < latest) rewrites[site]!++;
      if (previous > latest && previous !== before) widths[site]!++;
    }
    written[cell] = previous = event;
  }
  // A loop that keeps writing one cell, as a best-so-far does, makes no rows.
  const scores = rewrites.map((amount, site) => (widths[site] ? amount : 0));
  const most = scores.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 ? scores.indexOf(most) : NONE;
}

/**
 * A turn begins with each pass of the loop at `site`, and whenever another object is written as the table. `start`
 * gives the object that is the table before an event, or 0 if there is none.
 */
export function turnsOf(
  { events }: Timeline,
  stores: Int32Array,
  site: number,
  rootOf: (store: number) => number,
  start: (event: number) => number,
): Turns {
  const [roots, passes, froms, tos] = [new Ints(), new Ints(), new Ints(), new Ints()];
  let turn: { root: number; pass: number; from: number; to: number; isWritten: boolean } | undefined;
  function begin(root: number, pass: number, from: number): void {
    if (turn?.root)
      [roots, passes, froms, tos].forEach((column, at) =>
        column.push([turn!.root, turn!.pass, turn!.from, turn!.to][at]!),
      );
    turn = { root, pass, from, to: from, isWritten: false };
  }
  let hasPassed = false;
  for (let event = 0, next = 0; event < events.count; event++) {
    if (site === NONE) event = stores[next] ?? events.count;
    if (event === stores[next]) {
      next++;
      if (site !== NONE && !hasPassed) continue;
      const root = rootOf(event);
      if (!turn && start(event) !== root) begin(start(event), NONE, event - 1);
      if (!turn || (root !== turn.root && (turn.isWritten || site === NONE)))
        begin(root, turn?.pass ?? NONE, event);
      turn!.root = root;
      turn!.to = event;
      turn!.isWritten = true;
    } else if (events.siteIndex(event) === site) {
      if (!hasPassed) begin(start(event), NONE, event - 1);
      hasPassed = true;
      begin(turn!.root, event, event);
    }
  }
  begin(0, NONE, NONE);
  const turns = { roots: roots.done(), passes: passes.done(), froms: froms.done(), tos: tos.done() };
  turns.froms[0] = NONE;
  turns.tos[turns.tos.length - 1] = events.count;
  return turns;
}

/**
 * Adds a turn for each later list that is made whole and then read or named, as by `dp = list(accumulate(dp))`. `reads` are
 * the table's events after its last write.
 */
export function withLaterLists({ events, memory, calls }: Timeline, turns: Turns, reads: Int32Array): Turns {
  const { made } = memory.index;
  const [roots, passes, froms, tos] = [[...turns.roots], [...turns.passes], [...turns.froms], [...turns.tos]];
  for (const read of reads) {
    const root = events.objects[read]!;
    const from = made[root]!;
    if (from <= made[roots.at(-1)!]! || from <= froms.at(-1)! || calls.isRecursive(calls.owners[from]!))
      continue;
    // A blank row adds nothing, and nor does a plain copy.
    const kind = events.objects[from + 1] === root && events.kind(from + 1);
    if (kind !== 'initial' && (kind !== 'copy' || events.keyCode(from + 1) === 0)) continue;
    tos.splice(-1, 1, from - 1, events.count);
    roots.push(root);
    passes.push(NONE);
    froms.push(from);
  }
  const ints = (column: number[]) => Int32Array.from(column);
  return { roots: ints(roots), passes: ints(passes), froms: ints(froms), tos: ints(tos) };
}

export function oneTurn(root: number, end: number): Turns {
  return {
    roots: Int32Array.of(root),
    passes: Int32Array.of(NONE),
    froms: Int32Array.of(NONE),
    tos: Int32Array.of(end),
  };
}

/** The turn that an event on `root` writes to. A row that is made ready belongs to the turn that goes on to use it. */
export function turnAt({ roots, tos }: Turns, event: number, root: number): number {
  const first = Math.min(countUpTo(tos, event - 1), tos.length - 1);
  return [first, first + 1, first - 1].find((turn) => roots[turn] === root) ?? first;
}
