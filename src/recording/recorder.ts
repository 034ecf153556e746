import { COLUMNS, LONG_TEXTS, LONGEST_TEXT, MOST_EVENTS, type Events } from './format';

// Taken before the judge meters it, as COLUMNS are, so that a recording does not count as the program's memory.
const { Int16Array } = globalThis;

const NAMES = Object.keys(COLUMNS) as (keyof Events)[];

const FIRST_CAPACITY = 1 << 12;

/** Thrown into the reader's program when there is no room for another event. */
export class TooManySteps extends Error {}

function cut(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return `${text.slice(0, LONGEST_TEXT - 12)}…${hash.toString(16)}`;
}

/** Collects the events of one run. */
export class Recorder {
  readonly texts: string[] = [];
  /** Stays set, so that the reader's own `catch` cannot hide it. */
  full = false;

  readonly #indices = new Map<string, number>();
  readonly #most: number;
  #events = Object.fromEntries(NAMES.map((name) => [name, new Int16Array(0)])) as Events;
  #count = 0;
  #room = LONG_TEXTS;

  constructor(most = MOST_EVENTS) {
    this.#most = most;
  }

  add(head: number, object: number, key: number, value: number): void {
    if (this.#count === this.#events.heads.length) this.#grow();
    const { heads, objects, keys, values } = this.#events;
    const index = this.#count;
    heads[index] = head;
    objects[index] = object;
    keys[index] = key;
    values[index] = value;
    if (heads[index] !== head || objects[index] !== object || keys[index] !== key || values[index] !== value)
      this.#widen([head, object, key, value]);
    this.#count++;
  }

  /** The index of a text, which is kept once however often it occurs. */
  text(text: string): number {
    const known = this.#indices.get(text);
    if (known !== undefined) return known;
    if (text.length > LONGEST_TEXT && (this.#room -= text.length) < 0) return this.text(cut(text));
    this.#indices.set(text, this.texts.length);
    return this.texts.push(text) - 1;
  }

  events(): Events {
    const { heads, objects, keys, values } = this.#events;
    const end = this.#count;
    return {
      heads: heads.subarray(0, end),
      objects: objects.subarray(0, end),
      keys: keys.subarray(0, end),
      values: values.subarray(0, end),
    };
  }

  #grow(): void {
    this.full = this.#count >= this.#most;
    if (this.full) throw new TooManySteps();
    const length = Math.min(this.#most, Math.max(FIRST_CAPACITY, this.#count * 2));
    for (const name of NAMES)
      this.#move(name, this.#events[name] instanceof Int16Array ? Int16Array : COLUMNS[name], length);
  }

  /** Makes room for the numbers of the latest event that their columns could not hold. */
  #widen(numbers: number[]): void {
    NAMES.forEach((name, at) => {
      const column = this.#events[name];
      if (column instanceof Int16Array && column[this.#count] !== numbers[at])
        this.#move(name, COLUMNS[name], column.length)[this.#count] = numbers[at]!;
    });
  }

  #move(name: keyof Events, Column: new (length: number) => Events[typeof name], length: number) {
    const column = new Column(length);
    column.set(this.#events[name].subarray(0, this.#count));
    return (this.#events[name] = column);
  }
}
