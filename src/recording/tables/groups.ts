// Which of a program's lists and maps belong together as one table.
import { DEEPEST } from '../timeline/memory';
import { Ints, NONE } from '../timeline/pairs';
import type { Timeline } from '../timeline/timeline';

/** The lists that take turns as one table, such as `prev` and `cur`, with the rows inside them. */
export interface Group {
  /** The name under which it is written most. */
  name: string;
  names: string[];
  /** How many subscripts reach a cell. */
  depth: number;
  reads: number;
  writes: number;
}

export interface Groups {
  groups: Group[];
  /** By object. */
  groupOf: Int32Array;
}

const READS = ['read', 'item', 'probe', 'outside', 'scan'];

const WITHOUT_OBJECT = ['local', 'pass', 'call', 'argument', 'return', 'throw', 'field', 'guess'];

const heaviest = <T>(weights: Map<T, number>) => [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
const count = <T>(weights: Map<T, number>, key: T, weight: number) =>
  weights.set(key, (weights.get(key) ?? 0) + weight);

/** `touches` are each group's reads and writes, in order. */
export function groupsOf({ events, memory }: Timeline): Groups & { touches: Int32Array[] } {
  const size = memory.index.made.length;
  const [roots, depths, isWritten] = [new Int32Array(size), new Uint8Array(size), new Uint8Array(size)];
  for (let object = 1; object < size; object++) {
    const { root, path } = memory.placeOf(object, NONE);
    [roots[object], depths[object]] = [root, path.length + 1];
  }
  const names = events.sites.map(({ kind, plainName, of }) =>
    kind === 'item' ? (of ?? '').replace(/^this\./, '') : plainName,
  );

  // Outermost objects that ever go by one name are one table, and so are a table and its copy.
  const leaders = new Map<string, string>();
  const leaderOf = (name: string): string => (leaders.has(name) ? leaderOf(leaders.get(name)!) : name);
  const firstSites = new Int32Array(size).fill(NONE);
  function join(root: number, site: number): void {
    if (firstSites[root] === NONE) firstSites[root] = site;
    if (names[firstSites[root]!] === names[site]) return;
    const [a, b] = [leaderOf(names[firstSites[root]!]!), leaderOf(names[site]!)];
    if (a !== b) leaders.set(b, a);
  }
  const isRead = events.sites.map(({ kind }) => READS.includes(kind));
  const counts = new Int32Array(size);
  const all = events.where(({ kind }) => !WITHOUT_OBJECT.includes(kind));
  for (let at = 0; at < all.length; at++) {
    const event = all[at]!;
    const object = events.objects[event]!;
    if (object === 0) continue;
    counts[object]!++;
    const site = events.siteIndex(event);
    const kind = events.kind(event);
    if (kind === 'write') isWritten[roots[object]!] = 1;
    if (
      roots[object] !== object ||
      !names[site] ||
      (kind === 'bind' && events.kind(event - 1) === 'argument')
    )
      continue;
    join(object, site);
    const source = kind === 'copy' ? events.number(event) : 0;
    if (isWritten[source] && roots[source] === source) join(source, site);
  }

  const ids = new Map<string, number>();
  const groupOf = roots.map((root) => {
    if (firstSites[root] === NONE) return NONE;
    const leader = leaderOf(names[firstSites[root]!]!);
    return ids.get(leader) ?? ids.set(leader, ids.size).size - 1;
  });
  const sizes = new Int32Array(ids.size);
  groupOf.forEach((group, object) => group !== NONE && (sizes[group]! += counts[object]!));
  const tallies = Array.from(ids.values(), (id) => ({
    touches: new Ints(sizes[id]),
    /** By site: how often it touches an outermost object or a row. */
    sites: new Float64Array(events.sites.length),
    outermost: new Set<string>(),
    /** By depth. */
    depths: new Int32Array(DEEPEST + 2),
    reads: 0,
    writes: 0,
  }));
  for (let at = 0, latest = NONE, latestGroup = NONE; at < all.length; at++) {
    const event = all[at]!;
    const object = events.objects[event]!;
    if (groupOf[object] === NONE) continue;
    const tally = tallies[groupOf[object]!]!;
    const site = events.siteIndex(event);
    if (roots[object] === object && (site !== latest || groupOf[object] !== latestGroup))
      tally.outermost.add(names[(latest = site)]!);
    latestGroup = groupOf[object]!;
    const isStore = events.isStore(event);
    tally.sites[site]! += isStore ? 1 : 1e-9;
    if (!isStore && !isRead[site]) continue;
    if (isStore) tally.writes++;
    else tally.reads++;
    tally.touches.push(event);
    if (isStore || typeof events.value(event) === 'number' || !/^[[{]/.test(`${events.value(event)}`))
      tally.depths[depths[object]!]! += isStore ? 2 : 1;
  }
  const groups = tallies.map(({ sites, outermost, depths, reads, writes }): Group => {
    const uses = new Map<string, number>();
    sites.forEach((weight, site) => weight > 0 && names[site] && count(uses, names[site], weight));
    // A row that is held in a variable does not name its table.
    const name = heaviest(new Map([...uses].filter(([each]) => outermost.has(each)))) ?? '';
    return { name, names: [...uses.keys()], depth: depths.indexOf(Math.max(...depths)) || 1, reads, writes };
  });
  return { groups, groupOf, touches: tallies.map(({ touches }) => touches.done()) };
}
