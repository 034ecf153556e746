// The part of the input that an axis runs along, found by a vote on the offset between its index and the input's.
import type { Shape } from '@/engine/shape';
import { shortened } from '@/engine/shortened';
import { harmless } from '@/recurrence/formula';
import type { Value } from '@/recurrence/value';
import { unquoted } from '../keys';
import type { Replay } from '../replay/replay';
import type { Input } from '../replay/source';
import { keyAt } from '../tables/axes';
import { NONE } from '../timeline/pairs';
import type { Placement, Spot } from './placement';
import type { Spots } from './spots';

const VOTERS = 24;
/** A cell with many candidates takes long to explain. Past so many of them in all, a few voters are enough. */
const ENOUGH = { voters: 6, candidates: 150 };
const LONGEST_ITEM = 5;
/** Steps of this share of the way round spread evenly, and never keep time with a table's rows. */
const GOLDEN = 0.618034;

type Voter = { spot: Spot; inputs: Input[] };

function winnerOf(voters: Voter[], indexOf: (spot: Spot) => Value | undefined) {
  const votes = new Map<string, { input: Input; offset: number; voters: Set<Voter>; indices: Set<number> }>();
  for (const voter of voters) {
    const index = indexOf(voter.spot);
    if (typeof index !== 'number') continue;
    for (const input of voter.inputs) {
      const offset = input.index - index;
      const key = `${input.name} ${offset} ${input.from}`;
      if (Math.abs(offset) > 2) continue;
      if (!votes.has(key)) votes.set(key, { input, offset, voters: new Set(), indices: new Set() });
      votes.get(key)!.voters.add(voter);
      votes.get(key)!.indices.add(index);
    }
  }
  const usersOf = (name: string) =>
    voters.filter(({ inputs }) => inputs.some((input) => input.name === name)).length;
  const [best, ...others] = [...votes.values()]
    .filter(({ input, voters: own, indices }) => indices.size > 1 && own.size >= 0.8 * usersOf(input.name))
    .sort((a, b) => b.voters.size - a.voters.size);
  // As with a[i − 1] and a[i + 1] around a range, a tie within one list says nothing about the item itself.
  return others.some(
    ({ input, voters: own }) => input.name === best!.input.name && own.size === best!.voters.size,
  )
    ? undefined
    : best;
}

/** `counterOf` gives the variable of a turn's loop. */
export function itemsAlong(
  placement: Placement,
  replay: Replay,
  spots: Spots,
  counterOf: (turn: number) => Value | undefined,
): Shape['items'] {
  const { timeline } = replay;
  const { events, memory, calls } = timeline;
  const { tables, down, across, isStacked, isRolling, rankOf } = placement;
  const { stores, row, column, kind } = tables[0]!;
  const chosen = Array.from({ length: Math.min(VOTERS, stores.length) }, (_, nth) =>
    stores.length <= VOTERS ? stores[nth]! : stores[Math.floor((((nth + 1) * GOLDEN) % 1) * stores.length)]!,
  );
  const voters: Voter[] = [];
  let candidates = 0;
  for (const store of chosen) {
    if (stores.length > VOTERS && voters.length >= ENOUGH.voters && candidates >= ENOUGH.candidates) break;
    const spot = spots.ofEvent(store);
    const explained = replay.explain(kind === 'calls' ? timeline.workOf(calls.owners[store]!) : store);
    if (spot && explained) voters.push({ spot, inputs: explained.inputs });
    candidates += explained?.times.size ?? 0;
  }

  function along(indexOf: (spot: Spot) => Value | undefined, indexAt: (rank: number) => Value | undefined) {
    const winner = winnerOf(voters, indexOf);
    if (!winner) return undefined;
    const { from, time } = winner.input;
    return (rank: number) => {
      const index = Number(indexAt(rank)) + winner.offset;
      const origin = typeof from === 'number' && index >= 0 ? memory.originOf(from, index, time) : NONE;
      const item =
        typeof from === 'string'
          ? from[index]
          : origin === NONE || events.kind(origin) === 'row'
            ? undefined
            : unquoted(events.value(origin));
      return item && shortened(harmless(item).replace(/\s/g, '␣'), LONGEST_ITEM);
    };
  }

  const items = {
    row: isRolling
      ? along(({ turn }) => counterOf(turn), counterOf)
      : isStacked
        ? undefined
        : along(
            ({ indices }) => indices[row],
            (i) => keyAt(down, i),
          ),
    column:
      kind === 'scalars'
        ? undefined
        : along(
            ({ indices }) => indices[column],
            (j) => (rankOf(j) < across.length ? keyAt(across, rankOf(j)) : undefined),
          ),
  };
  return (items.row ?? items.column) && items;
}
