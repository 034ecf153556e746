// Instrumented Python and JavaScript name a place in the source, and the tracer adds what kind of event it made.
import { KINDS, SITE, type Events, type Kind, type Site } from '@/recording/format';

/** `of` is set where a variable takes the items of a table. */
export type Place = Omit<Site, 'kind'>;

/** While the program runs, a head is `place * PLACE + OFFSETS[kind] + flags`. */
export const PLACE = KINDS.length * SITE;
export const OFFSETS = Object.fromEntries(KINDS.map((kind, index) => [kind, index * SITE])) as Record<
  Kind,
  number
>;

function siteOf({ of, ...place }: Place, kind: Kind): Site {
  if (of === undefined || kind === 'local' || kind === 'bind') return { kind, ...place };
  return kind === 'item' ? { kind, ...place, of } : { kind, ...place, name: of };
}

/** The sites that made an event. The heads are renumbered to match. */
export function sitesOf(places: readonly Place[], heads: Events['heads']): Site[] {
  const sites: Site[] = [];
  const numbers: number[] = [];
  for (let event = 0; event < heads.length; event++) {
    const head = heads[event]!;
    const before = (head / SITE) | 0;
    numbers[before] ??= sites.push(siteOf(places[(head / PLACE) | 0]!, KINDS[before % KINDS.length]!)) - 1;
    heads[event] = numbers[before] * SITE + (head % SITE);
  }
  return sites;
}
