import type { Cell } from './shape';

/** One step of a solver. It holds no colour, sentence or line number. */
export interface Fact {
  kind: string;
  /** The mark on its line in the listings. */
  anchor: string;
  /** The subproblem that it is about. */
  at: Cell;
  choice: number;
  value: number;
  /** The cells that went into `value`. */
  reads: readonly Cell[];
  /** Any other numbers that the figure needs, such as α and β. */
  locals: readonly number[];
  /** With these it stands for one step each, whose choices count up from `choice`. */
  values?: readonly number[];
}

const NONE = [] as const;

export function fact(
  kind: string,
  anchor: string,
  at: Cell,
  choice = 0,
  value = 0,
  reads: Fact['reads'] = NONE,
  locals: Fact['locals'] = NONE,
): Fact {
  return { kind, anchor, at, choice, value, reads, locals, values: undefined };
}

/** Each step as a fact of its own. */
export function* oneByOne(facts: Iterable<Fact>): Iterable<Fact> {
  for (const each of facts) {
    if (!each.values) yield each;
    for (const [index, value] of each.values?.entries() ?? [])
      yield { ...each, choice: each.choice + index, value, values: undefined };
  }
}

/** Long work can be called off, and can say how far it is (0 to 1). */
export interface Job {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

/** Every step of a solver. Step 0 is the state before any work, so the first fact is step 1. */
export interface Trace<Result = number> {
  last: number;
  /** What the solver returned. */
  result: Result;
  kinds: ReadonlySet<string>;
  anchors: string[];
  at(step: number): Fact;
  kindAt(step: number): string;
  /** Calls back for each step of one kind, in order, without building the facts in between. */
  each(kind: string, visit: (fact: Fact, step: number) => void): void;
  nextAt(anchor: string, step: number): number;
}

/** What many facts have in common, kept once. */
interface Format {
  kind: string;
  anchor: string;
  reads: number;
  locals: number;
}

type Column = Uint8Array | Uint16Array | Int32Array | Float64Array;

const CHUNK_BITS = 12;
const CHUNK = 1 << CHUNK_BITS;
const SLICE_MS = 12;
/** The format, i, j, the choice and the value. The reads follow, and then the locals. */
const FIXED_COLUMNS = 5;
const VALUE = 4;

/** A copy in the smallest type that holds every value, which takes n = 200 down to about 10 bytes a step. */
function narrowed(values: Int32Array | Float64Array, bits: number): Column {
  if (values instanceof Float64Array) return values.slice();
  if (bits < 0 || bits > 0xffff) return values.slice();
  return bits > 0xff ? new Uint16Array(values) : new Uint8Array(values);
}

/** Lets the page paint and handle input. Unlike a timer, a message is not delayed. */
export function yieldToPage(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a generator to its end, in slices short enough not to freeze the page. */
export async function inSlices<Result>(work: Iterator<void, Result>, { signal }: Job = {}): Promise<Result> {
  for (let sliceEnd = performance.now() + SLICE_MS; ;) {
    const next = work.next();
    if (next.done) return next.value;
    if (performance.now() <= sliceEnd) continue;
    await yieldToPage();
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Keeps a solver's facts in columns. `check` hears now and then how many there are, and may throw. */
export function record<Result>(
  steps: Iterator<Fact, Result>,
  job?: Job,
  check?: (count: number) => void,
): Promise<Trace<Result>> {
  const formats: Format[] = [];
  const chunks: Column[][] = [];
  const open: (Int32Array | Float64Array)[] = [];
  /** For each open column, every bit that is set in one of its values. */
  let bits: number[] = [];
  let last = 0;

  function formatOf({ kind, anchor, reads, locals }: Fact): number {
    for (let id = 0; id < formats.length; id++) {
      const known = formats[id]!;
      if (
        known.anchor === anchor &&
        known.kind === kind &&
        known.reads === reads.length &&
        known.locals === locals.length
      )
        return id;
    }
    while (open.length < FIXED_COLUMNS + 2 * reads.length + locals.length) open.push(new Int32Array(CHUNK));
    return formats.push({ kind, anchor, reads: reads.length, locals: locals.length }) - 1;
  }

  /** Writes `count` rows, whose values go up by `step`. */
  function put(column: number, row: number, value: number, count = 1, step = 0): void {
    if ((value | 0) !== value && open[column] instanceof Int32Array)
      open[column] = new Float64Array(open[column]);
    const values = open[column]!;
    for (let at = 0; at < count; at++) values[row + at] = value + at * step;
    bits[column]! |= value | (value + (count - 1) * step);
  }

  function putValues(row: number, values: readonly number[], from: number, count: number): void {
    const column = open[VALUE]!;
    let seen = 0;
    for (let at = 0; at < count; at++) {
      const value = values[from + at]!;
      if ((value | 0) !== value) {
        for (; at < count; at++) put(VALUE, row + at, values[from + at]!);
        break;
      }
      column[row + at] = value;
      seen |= value;
    }
    bits[VALUE]! |= seen;
  }

  /** The fact in hand, which may run on into the next chunk, and how many of its steps are kept. */
  let current: Fact | undefined;
  let kept = 0;

  function fillChunk(): IteratorReturnResult<Result> | undefined {
    bits = open.map(() => 0);
    for (let row = 0; row < CHUNK;) {
      if (!current || kept === (current.values?.length ?? 1)) {
        const next = steps.next();
        if (next.done) return next;
        current = next.value;
        kept = 0;
      }
      const { at, choice, value, values, reads, locals } = current;
      const count = Math.min(CHUNK - row, (values?.length ?? 1) - kept);
      put(0, row, formatOf(current), count);
      put(1, row, at[0], count);
      put(2, row, at[1], count);
      put(3, row, choice + kept, count, 1);
      if (values) putValues(row, values, kept, count);
      else put(VALUE, row, value);
      let column = FIXED_COLUMNS;
      for (const read of reads) for (const index of read) put(column++, row, index, count);
      for (const local of locals) put(column++, row, local, count);
      row += count;
      kept += count;
      last += count;
    }
    return undefined;
  }

  function* fillChunks(): Generator<void, Trace<Result>> {
    for (; ; yield) {
      const end = fillChunk();
      check?.(last);
      const rows = last - chunks.length * CHUNK;
      if (rows > 0)
        chunks.push(open.map((column, index) => narrowed(column.subarray(0, rows), bits[index]!)));
      if (end) return traceOf(formats, chunks, last, end.value);
    }
  }
  return inSlices(fillChunks(), job);
}

function traceOf<Result>(formats: Format[], chunks: Column[][], last: number, result: Result): Trace<Result> {
  const read = (step: number, column: number) =>
    chunks[(step - 1) >> CHUNK_BITS]![column]![(step - 1) & (CHUNK - 1)]!;
  const formatAt = (step: number) => formats[read(step, 0)]!;

  function at(step: number): Fact {
    const format = formatAt(step);
    const reads: Cell[] = [];
    const locals = [];
    let column = FIXED_COLUMNS;
    while (reads.length < format.reads) reads.push([read(step, column++), read(step, column++)]);
    while (locals.length < format.locals) locals.push(read(step, column++));
    return fact(
      format.kind,
      format.anchor,
      [read(step, 1), read(step, 2)],
      read(step, 3),
      read(step, 4),
      reads,
      locals,
    );
  }

  return {
    last,
    result,
    kinds: new Set(formats.map(({ kind }) => kind)),
    anchors: [...new Set(formats.map(({ anchor }) => anchor))],
    at,
    kindAt: (step) => formatAt(step).kind,
    each(kind, visit) {
      const wanted = formats.map((format) => format.kind === kind);
      chunks.forEach(([ids], chunk) => {
        for (let row = 0; row < ids!.length; row++) {
          const step = chunk * CHUNK + row + 1;
          if (wanted[ids![row]!]) visit(at(step), step);
        }
      });
    },
    nextAt(anchor, step) {
      for (let ahead = 0; ahead < last; ahead++) {
        const candidate = ((step + ahead) % last) + 1;
        if (formatAt(candidate).anchor === anchor) return candidate;
      }
      return step;
    },
  };
}
