import { KINDS, SITE, TEXT_KEY, TEXT_VALUE, type Events, type Kind, type Log, type Site } from '../format';
import { withoutThis } from '../program';

/** An index, a map's key or an argument. A text is as its language prints it. */
export type Key = number | string;

const WORDS: Readonly<Record<string, number>> = {
  true: 1,
  false: 0,
  inf: Infinity,
  '-inf': -Infinity,
  infinity: Infinity,
  '-infinity': -Infinity,
};

/** What a text counts as in a shade or a comparison. */
function numberOf(text: string): number {
  const word = text.toLowerCase();
  return Object.hasOwn(WORDS, word) ? WORDS[word]! : text ? Number(text) : NaN;
}

const SITE_BITS = Math.log2(SITE);

/** A text's index as a number that no program uses for a key. */
const codeOfText = (index: number) => -index - 0.123456789;

function countsOf(heads: Events['heads'], count: number, sites: number): Int32Array {
  const counts = new Int32Array(sites);
  for (let event = 0; event < count; event++) counts[heads[event]! >> SITE_BITS]!++;
  return counts;
}

function selected(heads: Events['heads'], wanted: Uint8Array, total: number): Int32Array {
  const found = new Int32Array(total);
  for (let event = 0, length = 0; length < total; event++) {
    found[length] = event;
    length += wanted[heads[event]! >> SITE_BITS]!;
  }
  return found;
}

/** A recording's events by their index. */
export class EventList {
  readonly count: number;
  readonly objects: Events['objects'];
  readonly sites: (Site & { plainName: string })[];

  readonly #heads: Events['heads'];
  readonly #keys: Events['keys'];
  readonly #values: Events['values'];
  readonly #texts: string[];
  readonly #numbers: (number | undefined)[];
  /** How many events each site has. */
  #counts?: Int32Array;

  constructor({ events, sites, texts }: Log) {
    ({ heads: this.#heads, objects: this.objects, keys: this.#keys, values: this.#values } = events);
    this.#texts = texts;
    this.#numbers = new Array<undefined>(texts.length);
    // A string that came from a worker is compared letter by letter, and the module's own are not.
    this.sites = sites.map(({ kind, line, name, cached, of }) => ({
      kind: KINDS[KINDS.indexOf(kind)]!,
      line,
      name,
      cached,
      of,
      plainName: withoutThis(name),
    }));
    let count = this.objects.length;
    // A crash unwinds every call, and is best seen before that.
    while (count > 0 && this.kind(count - 1) === 'throw') count--;
    this.count = count;
  }

  has(event: number): boolean {
    return event >= 0 && event < this.count;
  }

  siteIndex(event: number): number {
    return this.#heads[event]! >> SITE_BITS;
  }

  site(event: number) {
    return this.sites[this.siteIndex(event)]!;
  }

  kind(event: number): Kind {
    return this.site(event).kind;
  }

  /** The events of some sites, in order. Most of a run is reads and variables, which few passes need to look at. */
  where(isWanted: (site: EventList['sites'][number], index: number) => boolean): Int32Array {
    const counts = (this.#counts ??= countsOf(this.#heads, this.count, this.sites.length));
    const wanted = Uint8Array.from(this.sites, (site, index) => Number(isWanted(site, index)));
    const total = counts.reduce((sum, count, site) => sum + count * wanted[site]!, 0);
    return selected(this.#heads, wanted, total);
  }

  ofKinds(...kinds: Kind[]): Int32Array {
    return this.where(({ kind }) => kinds.includes(kind));
  }

  key(event: number): Key {
    return this.#heads[event]! & TEXT_KEY ? this.#texts[this.#keys[event]!]! : this.#keys[event]!;
  }

  value(event: number): Key {
    return this.#heads[event]! & TEXT_VALUE ? this.#texts[this.#values[event]!]! : this.#values[event]!;
  }

  /** The key as a number, even if it is a text. Equal keys have equal codes. */
  keyCode(event: number): number {
    return this.#heads[event]! & TEXT_KEY ? codeOfText(this.#keys[event]!) : this.#keys[event]!;
  }

  valueCode(event: number): number {
    return this.#heads[event]! & TEXT_VALUE ? codeOfText(this.#values[event]!) : this.#values[event]!;
  }

  keyOfCode(code: number): Key {
    const index = Math.floor(-code);
    return code === codeOfText(index) ? this.#texts[index]! : code;
  }

  /** The value as a number: 1 for true, and NaN for what is no number at all. */
  number(event: number): number {
    const value = this.#values[event]!;
    return this.#heads[event]! & TEXT_VALUE
      ? (this.#numbers[value] ??= numberOf(this.#texts[value]!))
      : value;
  }

  /** A list's fill is a text even where its cells are numbers. */
  isSameValue(a: number, b: number): boolean {
    if (this.valueCode(a) === this.valueCode(b)) return true;
    return (
      (this.#heads[a]! & TEXT_VALUE) !== (this.#heads[b]! & TEXT_VALUE) && this.number(a) === this.number(b)
    );
  }

  /** Whether it looked for a cell and found none. */
  isMiss(event: number): boolean {
    const kind = this.kind(event);
    return kind === 'outside' || (kind === 'probe' && this.value(event) === 0);
  }

  /** Whether it writes a value to a cell, and not a row. */
  isStore(event: number): boolean {
    const kind = this.kind(event);
    if (kind !== 'write' && kind !== 'change') return false;
    const value = this.value(event);
    return typeof value === 'number' || !/^[[{]/.test(value);
  }

  /** The events that hold a call's arguments. */
  argumentsOf(call: number): number[] {
    const found = [];
    for (let event = call + 1; event < this.count && this.kind(event) === 'argument'; event++)
      found.push(event);
    return found;
  }
}
