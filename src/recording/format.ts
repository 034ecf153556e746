// What a language writes down while the reader's program runs. It says only what happened: which table
// matters, what was tried and what went wrong are worked out afterwards, the same way for every language.
import type { Fault } from '@/judge/outcome';

/**
 * An event is four numbers: its site, an object, a key and a value. Unused ones are 0. An object is any
 * list, array or map, numbered from 1 as it is first met.
 *
 * | Kind       | Object | Key           | Value          | When                                                |
 * | ---------- | ------ | ------------- | -------------- | --------------------------------------------------- |
 * | `object`   | it     | length, or −1 | its fill       | before its first other event; a map has −1          |
 * | `row`      | parent | index         | the row        | `dp[i]` is an object, last met somewhere else       |
 * | `read`     | it     | index or key  | what was there | the cell holds no object                            |
 * | `write`    | it     | index or key  | the new value  | `+=` is a read and then a write                     |
 * | `probe`    | it     | key           | 1 if there     | `in`, `has`, `count`, or a `get` that finds nothing |
 * | `outside`  | it     | index         | its length     | the index is out of range                           |
 * | `call`     |        |               |                | a named function starts                             |
 * | `argument` |        |               | the value      | after `call`, for each parameter                    |
 * | `return`   |        |               | the result     |                                                     |
 * | `throw`    |        |               |                | an exception leaves the function                    |
 * | `local`    |        |               | the value      | a variable is set, other than to an object          |
 * | `pass`     |        | depth, 0 or 1 |                | a loop turns, inside at most one other              |
 * | `guess`    |        | the guess     | the reply      | 374's `guess` is called                             |
 *
 * Version 2 adds these, so that the events tell what every object holds at any moment (see contents.ts):
 *
 * | Kind      | Object | Key       | Value      | When                                                          |
 * | --------- | ------ | --------- | ---------- | ------------------------------------------------------------- |
 * | `initial` | it     | index/key | the value  | after `object`, for each cell that does not hold its fill     |
 * | `copy`    | it     | an offset | the source | each cell `i` becomes `source[i + offset]`, if there is one   |
 * | `fill`    | it     |           | the value  | every cell of a list is set: `fill`, `memset`, `assign`       |
 * | `change`  | it     | index/key | the value  | a library call or a slice sets the cell: `sort`, `dp[1:] = …` |
 * | `resize`  | it     | length    |            | a list grows or is cut at its end; 0 also empties a map       |
 * | `insert`  | it     | index     | the value  | the cells from there on move up by one                        |
 * | `remove`  | it     | index/key |            | in a list, the later cells move down by one                   |
 * | `bind`    | it     |           |            | a variable or a parameter now names the object                |
 * | `item`    | list   | index/key | the value  | in place of `local`, where a loop or a callback takes a cell  |
 * | `scan`    | list   | from      | up to      | a call reads these cells at once: `max(dp)`, `accumulate`     |
 * | `field`   |        |           | the value  | a field such as `node.val` is read; the site has that text    |
 *
 * - A list's fill is what its cells hold unless `initial`, `row` or `copy` events say otherwise. It is always a
 *   text, and a list without one has the number 0. In version 1 nothing says otherwise, and few lists have one.
 * - An object is met where a variable first names it, so its `object` event has the line that made it. Its rows
 *   follow at once, but for those of a C array, which are met when they are used. Rows that are one list are
 *   `row` events with one value. Nothing but `row` says that a cell holds an object.
 * - A `change` that is found only when its variable or the run ends has line 0.
 * - A `write` at or past a list's end lengthens it. A set holds true under each of its members.
 * - A field that is set is a `local`, named as written: `self.best`. C++ and Java drop `this`.
 * - An `item` of a string or a tuple has object 0. A parameter has no `bind` while its site's last one still holds.
 * - A key that is compared by identity, as an array in a JavaScript `Map` is, ends in `#` and a number.
 */
export const KINDS = [
  'object',
  'row',
  'read',
  'write',
  'probe',
  'outside',
  'call',
  'argument',
  'return',
  'throw',
  'local',
  'pass',
  'guess',
  'initial',
  'copy',
  'fill',
  'change',
  'resize',
  'insert',
  'remove',
  'bind',
  'item',
  'scan',
  'field',
] as const;
export type Kind = (typeof KINDS)[number];

/** A place in the source that makes events of one kind. */
export interface Site {
  kind: Kind;
  /** From 1. */
  line: number;
  /** The variable or the function. For a subscript, what stands before its first bracket: `self.dp`. */
  name: string;
  /** On a `call`: the language remembers the results, as with `@cache`. Calls answered so are recorded too. */
  cached?: boolean;
  /** On an `item`, whose `name` is the variable: what it is taken from, named as for a subscript. */
  of?: string;
}

/**
 * A key or value that is not a finite number, or that a double cannot hold exactly, is an index into
 * `texts`, where it stands as its language prints it: `True`, `inf`, `(1, 2)`, `"1,2"`. The first number of
 * an event is `site * SITE + flags`, and the flags say which of the two are texts.
 */
export const TEXT_KEY = 1;
export const TEXT_VALUE = 2;
export const SITE = 4;

/** The run is stopped at this many events, with the fault `steps`. */
export const MOST_EVENTS = 6_000_000;
/**
 * Longer texts are kept whole until they come to `LONG_TEXTS` characters in all. Later ones, and all those of
 * version 1, are cut to end in `…` and a hash, which keeps keys apart.
 */
export const LONGEST_TEXT = 200;
export const LONG_TEXTS = 1_000_000;

/** Whether a key stands for one object, and not for what that holds. */
export const isIdentity = (key: number | string) => typeof key === 'string' && /#\d+$/.test(key);

/** Room for any event. A link has its columns in these types, and in this order. */
export const COLUMNS = { heads: Uint32Array, objects: Uint32Array, keys: Float64Array, values: Float64Array };

/** Columns of equal length. One whose numbers are all small takes two bytes for each. */
export type Events = Record<keyof typeof COLUMNS, Int16Array | Uint32Array | Float64Array>;

/** Why a recorded run gave no answer. */
export type Stop = Omit<Fault, 'kind'> & { kind: Fault['kind'] | 'steps' };

/** What a language hands back from one run. */
export interface Log {
  /** Set on a log from a link of version 1, where a cell may have changed with no event. */
  version?: 1;
  sites: Site[];
  texts: string[];
  events: Events;
  /** What was returned, as LeetCode prints it: `12`, `true`, `"bb"`, `[1,2]`. Absent for standard input. */
  returned?: string;
  /** The start of what it printed. */
  output: string;
  fault?: Stop;
}

/** A run with all that is needed to play it elsewhere. */
export interface Recording extends Log {
  /** The id of an exercise, or `own`. */
  problem: string;
  /** As in the link parameter `code`. */
  language: string;
  source: string;
  /** The two fields, as typed. `expected` may be empty. */
  input: string;
  expected: string;
}
