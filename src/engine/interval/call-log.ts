import type { Trace } from '../trace';
import type { CallFact } from './call-facts';

/** One call, from its first step to its last. The first step names it. */
export interface Call {
  kind: 'call' | 'base' | 'reuse';
  i: number;
  j: number;
  start: number;
  end: number;
  value: number;
  /** The calls it takes, itself included. */
  size: number;
}

const keyOf = (i: number, j: number) => (i << 16) | j;

function countUpTo(rising: readonly number[], step: number): number {
  let low = 0;
  for (let high = rising.length; low < high;) {
    const middle = (low + high) >> 1;
    if (rising[middle]! <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** An index of a recursion's steps. Any part of its tree can be read without building the rest. */
export class CallLog {
  /** For a call's first step, its caller. For any other step, the call it belongs to. */
  private readonly owners: Int32Array;
  private readonly ends: Int32Array;
  private readonly counts: Int32Array;
  private readonly reuses: number[] = [];
  private readonly firstReuses = new Map<number, number>();
  private readonly solves: number[] = [];
  private readonly solvesByRange = new Map<number, number[]>();

  constructor(private readonly trace: Trace<CallFact, unknown>) {
    this.owners = new Int32Array(trace.last + 1);
    this.ends = new Int32Array(trace.last + 1);
    this.counts = new Int32Array(trace.last + 1);
    for (let step = 1, open = 0, count = 0; step <= trace.last; step++) {
      const { kind, i, j } = trace.at(step);
      this.owners[step] = open;
      if (kind === 'write') {
        this.ends[open] = step;
        open = this.owners[open]!;
      } else if (kind !== 'try') {
        count++;
        this.ends[step] = step;
      }
      this.counts[step] = count;
      if (kind === 'reuse') {
        this.reuses.push(step);
        if (!this.firstReuses.has(keyOf(i, j))) this.firstReuses.set(keyOf(i, j), step);
      }
      if (kind !== 'call') continue;
      open = step;
      this.solves.push(step);
      this.solvesOf(i, j).push(step);
    }
  }

  private solvesOf(i: number, j: number): number[] {
    const key = keyOf(i, j);
    if (!this.solvesByRange.has(key)) this.solvesByRange.set(key, []);
    return this.solvesByRange.get(key)!;
  }

  callAt(start: number): Call {
    const { kind, i, j } = this.trace.at(start);
    const end = this.ends[start]!;
    const { value } = this.trace.at(end) as { value: number };
    const size = this.counts[end]! - this.counts[start]! + 1;
    return { kind: kind as Call['kind'], i, j, start, end, value, size };
  }

  /** The call stack at a step, outermost first. */
  stackAt(step: number): Call[] {
    const stack = [];
    for (let start = this.ends[step] ? step : this.owners[step]!; start > 0; start = this.owners[start]!)
      stack.push(this.callAt(start));
    return stack.reverse();
  }

  /** The steps that belong to a call itself: its tries, and the first step of each call it makes. */
  stepsIn({ start, end }: Call): number[] {
    const steps = [];
    for (let step = start + 1; step < end; step = (this.ends[step] || step) + 1) steps.push(step);
    return steps;
  }

  childrenOf(call: Call): Call[] {
    return this.stepsIn(call)
      .filter((step) => this.ends[step])
      .map((step) => this.callAt(step));
  }

  /** How many times work on i…j has begun by `step`. */
  timesSolved(i: number, j: number, step: number): number {
    return i > j ? 0 : countUpTo(this.solvesOf(i, j), step);
  }

  /** Whether i…j has come up a second time by `step`, to be solved again or read from the memo. */
  isRepeated(i: number, j: number, step: number): boolean {
    return this.timesSolved(i, j, step) > 1 || (this.firstReuses.get(keyOf(i, j)) ?? Infinity) <= step;
  }

  /** The calls made by `step`, those of them that do work, and those that the memo answered. */
  totalsAt(step: number): { calls: number; solved: number; reused: number } {
    return {
      calls: this.counts[step]!,
      solved: countUpTo(this.solves, step),
      reused: countUpTo(this.reuses, step),
    };
  }
}

/** The choice that made `caller` ask about `call`, and which of its two sides that is. */
export function originOf(call: Call, caller: Call): { k: number; side: 'lower' | 'higher' } {
  return call.i === caller.i ? { k: call.j + 1, side: 'lower' } : { k: call.i - 1, side: 'higher' };
}
