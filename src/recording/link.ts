// A recording as the fragment of a link. This is a released format, described in docs/recording.md.
import { strFromU8, strToU8, zlibSync } from 'fflate';
import { BadLink, demand, inflated, isFault, isLine, isText } from './envelope';
import {
  COLUMNS,
  KINDS,
  MOST_EVENTS,
  SITE,
  TEXT_KEY,
  TEXT_VALUE,
  type Events,
  type Recording,
} from './format';
import { FRAGMENT, LINK_VERSION, LONGEST_LINK, MOST_LINKED_EVENTS } from './limits';

export { BadLink };

const BYTES_PER_EVENT = 24;

/** Where in a recording a link opens. It counts events, since those stay the same whatever is made of them. */
export interface Place {
  /** The events that have happened. Left out, the link opens at the finding or the start. */
  at?: number;
  table?: string;
  slice?: string;
  cell?: string;
}

/** Visits each byte of the columns in the order of a link: every number's lowest byte, then every next one. */
function eachByte(events: Events, visit: (column: Uint8Array, index: number) => void): void {
  for (const name of Object.keys(COLUMNS) as (keyof Events)[]) {
    const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT: size } = events[name];
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    for (let byte = 0; byte < size; byte++) {
      for (let index = byte; index < byteLength; index += size) visit(bytes, index);
    }
  }
}

/** The value of the parameter `recording`, however long. */
export function packed({ events, version, ...header }: Recording): string {
  const json = strToU8(`${JSON.stringify(header)}\n`);
  const bytes = new Uint8Array(json.length + events.heads.length * BYTES_PER_EVENT);
  bytes.set(json);
  let at = json.length;
  const columns = Object.entries(COLUMNS).map(([name, Column]) => [
    name,
    new Column(events[name as keyof Events]),
  ]);
  eachByte(Object.fromEntries(columns) as Events, (column, index) => (bytes[at++] = column[index]!));
  const base64 = btoa(strFromU8(zlibSync(bytes), true));
  return `${version ?? LINK_VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The same, or undefined if no link could carry it. */
export function packedForLink(recording: Recording): string | undefined {
  const text = recording.events.heads.length <= MOST_LINKED_EVENTS ? packed(recording) : undefined;
  return text && text.length <= LONGEST_LINK ? text : undefined;
}

export function fragmentOf(text: string, place: Place = {}): string {
  const given = Object.entries(place).filter(([, value]) => value !== undefined);
  // The place goes first, so that a link which loses its end fails its checksum.
  return `#${new URLSearchParams([...given, [FRAGMENT, text]])}`;
}

function checked(recording: Recording): Recording {
  const {
    problem,
    language,
    source,
    input,
    expected,
    output,
    returned = '',
    sites,
    texts,
    fault,
  } = recording;
  demand([problem, language, source, input, expected, output, returned, ...texts].every(isText));
  demand(
    sites.every(
      ({ kind, line, name, of = '' }) => KINDS.includes(kind) && isLine(line) && [name, of].every(isText),
    ),
  );
  demand(!fault || isFault(fault));
  const { heads, objects, keys, values } = recording.events;
  const fits = (number: number, isIndex: number) => (isIndex ? number in texts : Number.isFinite(number));
  heads.forEach((head, event) => {
    demand(head < sites.length * SITE && objects[event]! <= heads.length);
    demand(fits(keys[event]!, head & TEXT_KEY) && fits(values[event]!, head & TEXT_VALUE));
  });
  return recording;
}

function unpacked(bytes: Uint8Array, version: number, mostEvents: number): Recording {
  let at = bytes.indexOf(10) + 1;
  const count = (bytes.length - at) / BYTES_PER_EVENT;
  if (count > mostEvents) throw new BadLink('long');
  demand(Number.isInteger(count));
  const header = JSON.parse(strFromU8(bytes.subarray(0, at))) as Omit<Recording, 'events'>;
  const columns = Object.entries(COLUMNS).map(([name, Column]) => [name, new Column(count)]);
  const events = Object.fromEntries(columns) as Events;
  eachByte(events, (column, index) => (column[index] = bytes[at++]!));
  return checked({ ...header, events, version: version === 1 ? version : undefined });
}

/** Reads a link's fragment, or throws `BadLink`. The same text `fromFile` may be as long as any recording. */
export function readFragment(fragment: string, fromFile = false): { recording: Recording; place: Place } {
  const params = new URLSearchParams(fragment.replace(/^[^#]*#/, ''));
  const text = params.get(FRAGMENT) ?? '';
  const mostEvents = fromFile ? MOST_EVENTS : MOST_LINKED_EVENTS;
  const recording = inflated(text, LINK_VERSION, fromFile, (bytes, version) =>
    unpacked(bytes, version, mostEvents),
  );
  const [at, table, slice, cell] = ['at', 'table', 'slice', 'cell'].map(
    (name) => params.get(name) ?? undefined,
  );
  return { recording, place: { at: /^\d+$/.test(at ?? '') ? Number(at) : undefined, table, slice, cell } };
}
