// What a table's values come to: which of them stand for infinity, and how large the others get.
import type { Replay } from '../replay/replay';
import type { Timeline } from '../timeline/timeline';
import { isConstant } from './flow';
import type { Table } from './tables';

/** What programs write for infinity, either side of 0. */
const USUAL = [
  ...[1e9, 2e9, 1e10, 1e12, 1e15, 1e16, 1e17, 1e18, 2e18, 4e18, Number.MAX_VALUE],
  ...[29, 30, 31, 53, 60, 61, 62, 63].map((power) => 2 ** power),
  ...[0x3f3f3f3f, 0x7f7f7f7f, 0x30303031].flatMap((word) => [word, word * (2 ** 32 + 1)]),
];
/** Such a value is still meant as infinity after a few costs have been added to it. */
const NEAR = 1e-4;

const isNear = (value: number, usual: number) => Math.abs(value - usual) <= NEAR * Math.abs(usual);

export const isInfinite = (infinities: readonly number[], value: number) =>
  Math.abs(value) > 1e8 && infinities.some((usual) => isNear(value, usual));

/** The usual values that a run fills a list with, or sets as a constant. A count that happens to be one is not. */
export function infinitiesOf(replay: Replay): number[] {
  const { events } = replay.timeline;
  const found = new Set<number>();
  const isMet = new Uint8Array(events.sites.length);
  for (let event = 0; event < events.count; event++) {
    const value = events.number(event);
    if (!(Math.abs(value) > 1e8)) continue;
    const site = events.siteIndex(event);
    if (isMet[site] || !Number.isFinite(value)) continue;
    const usual = USUAL.find((each) => isNear(Math.abs(value), each));
    if (!usual) continue;
    isMet[site] = 1;
    const { kind, name } = events.site(event);
    const statements = /^(write|local|return)$/.test(kind) ? replay.statementsAt(event) : [];
    const isSet = statements.length > 0 && statements.every(isConstant) && !/mod|^[pm]$/i.test(name);
    if (kind === 'object' || kind === 'fill' || isSet) found.add(Math.sign(value) * usual);
  }
  return [...found];
}

export function largestIn({ events }: Timeline, { stores }: Table, infinities: number[]): number {
  let largest = 0;
  for (let at = 0; at < stores.length; at++) {
    const value = events.number(stores[at]!);
    if (Math.abs(value) > largest && Number.isFinite(value) && !isInfinite(infinities, value))
      largest = Math.abs(value);
  }
  return largest;
}
