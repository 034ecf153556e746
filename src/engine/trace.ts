/**
 * What a solver yields: a kind, the anchor of its line in the listings, and whole numbers.
 * Facts with the same kind and anchor have the same fields in the same order.
 */
export interface Fact {
  kind: string;
  anchor: string;
}

/** Long work can be called off, and can say how far it is (0 to 1). */
export interface Job {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

/** Every step of a solver. Step 0 is the state before any work, so the first fact is step 1. */
export interface Trace<F extends Fact, Result> {
  last: number;
  result: Result;
  anchors: string[];
  at(step: number): F;
  /** Calls back for each step of one kind, in order, without building the facts in between. */
  each<K extends F['kind']>(kind: K, visit: (fact: F & { kind: K }, step: number) => void): void;
  nextAt(anchor: string, step: number): number;
}

interface Shape extends Fact {
  id: number;
  fields: string[];
}

type Column = Uint8Array | Uint16Array | Int32Array | Float64Array;

const CHUNK_BITS = 12;
const CHUNK = 1 << CHUNK_BITS;
const SLICE_MS = 12;

/** A copy in the smallest type that holds every value, which takes n = 200 down to about 6 bytes a step. */
function narrowed(values: Int32Array | Float64Array): Column {
  if (values instanceof Float64Array) return values.slice();
  let bits = 0;
  for (let row = 0; row < values.length; row++) bits |= values[row]!;
  if (bits < 0 || bits > 0xffff) return values.slice();
  return bits > 0xff ? new Uint16Array(values) : new Uint8Array(values);
}

/** Lets the page paint and handle input. Unlike a timer, a message is not delayed. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a generator to its end, in slices short enough not to freeze the page, and keeps its facts in columns. */
export async function record<F extends Fact, Result>(
  steps: Iterator<F, Result>,
  { signal }: Job = {},
): Promise<Trace<F, Result>> {
  const shapes: Shape[] = [];
  const chunks: Column[][] = [];
  // Column 0 is the shape; the rest are the fact's numbers in order.
  const open: (Int32Array | Float64Array)[] = [new Int32Array(CHUNK)];
  let last = 0;

  function shapeOf(fact: F): Shape {
    const { kind, anchor, ...numbers } = fact;
    const shape = { kind, anchor, id: shapes.length, fields: Object.keys(numbers) };
    while (open.length <= shape.fields.length) open.push(new Int32Array(CHUNK));
    shapes.push(shape);
    return shape;
  }

  function fillChunk(): IteratorReturnResult<Result> | undefined {
    for (let row = 0; row < CHUNK; row++) {
      const next = steps.next();
      if (next.done) return next;
      const fact = next.value;
      let id = 0;
      while (id < shapes.length && (shapes[id]!.anchor !== fact.anchor || shapes[id]!.kind !== fact.kind))
        id++;
      open[0]![row] = id < shapes.length ? id : shapeOf(fact).id;
      let column = 1;
      for (const key in fact) {
        const value = fact[key];
        if (typeof value !== 'number') continue;
        if ((value | 0) !== value && open[column] instanceof Int32Array)
          open[column] = new Float64Array(open[column]!);
        open[column++]![row] = value;
      }
      last++;
    }
    return undefined;
  }

  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    const end = fillChunk();
    const rows = last - chunks.length * CHUNK;
    chunks.push(open.map((column) => narrowed(column.subarray(0, rows))));
    if (end) return traceOf(shapes, chunks, last, end.value);
    if (performance.now() > sliceEnd) {
      await breathe();
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
}

function traceOf<F extends Fact, Result>(
  shapes: Shape[],
  chunks: Column[][],
  last: number,
  result: Result,
): Trace<F, Result> {
  const read = (step: number, column: number) =>
    chunks[(step - 1) >> CHUNK_BITS]![column]![(step - 1) & (CHUNK - 1)]!;
  const shapeAt = (step: number) => shapes[read(step, 0)]!;

  function at(step: number): F {
    const { kind, anchor, fields } = shapeAt(step);
    const fact: Record<string, string | number> = { kind, anchor };
    for (let index = 0; index < fields.length; index++) fact[fields[index]!] = read(step, index + 1);
    return fact as unknown as F;
  }

  return {
    last,
    result,
    anchors: [...new Set(shapes.map((shape) => shape.anchor))],
    at,
    each(kind, visit) {
      const wanted = shapes.map((shape) => shape.kind === kind);
      chunks.forEach(([ids], chunk) => {
        for (let row = 0; row < ids!.length; row++) {
          if (!wanted[ids![row]!]) continue;
          const step = chunk * CHUNK + row + 1;
          visit(at(step) as Parameters<typeof visit>[0], step);
        }
      });
    },
    nextAt(anchor, step) {
      for (let ahead = 0; ahead < last; ahead++) {
        const candidate = ((step + ahead) % last) + 1;
        if (shapeAt(candidate).anchor === anchor) return candidate;
      }
      return step;
    },
  };
}
