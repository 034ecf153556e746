import { runOf, type Cell, type Focus, type Frame, type Run } from '../run';
import type { Trace } from '../trace';
import type { CallFact } from './call-facts';
import { CallLog, type Call } from './call-log';
import { Ledger } from './ledger';
import { inspect, momentOf, type Moment } from './moment';
import { choicesOf, type Recurrence } from './recurrence';

/** Where a recursion stands at one step. */
export interface Visit {
  step: number;
  /** Undefined at step 0. */
  fact?: CallFact;
  /** Outermost first. The last is the call that this step belongs to. */
  stack: Call[];
  done: boolean;
  log: CallLog;
}

/** How a problem tells the work of a recursive solver. */
export interface RecursionTelling {
  answer: Run['answer'];
  /** The reader's names for a step, a range solved, and a choice on the whole range. */
  grains: readonly [string, string, string];
  /** `moment` is the cell in focus, or else the work on the innermost range that needs any. */
  tell(visit: Visit, moment: Moment, ledger: Ledger, focus: Focus): Omit<Frame, 'anchor'>;
}

export interface RecursionRun extends Run {
  ledger: Ledger;
  log: CallLog;
  factAt(step: number): CallFact;
}

/** Makes a run of a solver that calls itself, with a memo or without. */
export function recursionRun(
  trace: Trace<CallFact, unknown>,
  rule: Recurrence,
  telling: RecursionTelling,
): RecursionRun {
  const log = new CallLog(trace);
  const returns: number[] = [];
  // Without a memo a range is solved many times. Its value is known from the first.
  const ledger = new Ledger(rule, {
    ...trace,
    each: (kind, visit) =>
      trace.each(kind as 'write', (fact, step) => {
        returns.push(step);
        if (log.timesSolved(fact.i, fact.j, step) === 1) visit(fact as never, step);
      }),
  });

  const triesIn = (call: Call, upTo: number) =>
    log.stepsIn(call).flatMap((step) => {
      const fact = trace.at(step);
      return fact.kind === 'try' && step <= upTo ? [{ step, k: fact.k }] : [];
    });

  function momentAt({ step, fact, stack }: Visit, cell?: Cell): Moment {
    if (cell) return inspect(ledger, step, cell, (range) => choicesOf(rule, ...range));
    const call = stack.findLast(({ kind }) => kind === 'call');
    if (!call) return momentOf(ledger, 'open', step, [rule.first, rule.last], []);
    const phase = fact?.kind === 'try' || fact?.kind === 'write' ? fact.kind : 'open';
    const choices = triesIn(call, step).map(({ k }) => k);
    return momentOf(ledger, phase, step, [call.i, call.j], choices);
  }

  const { last } = trace;
  const topTries = triesIn(log.callAt(1), last).map(({ step }) => step);
  const [fine, range, choice] = telling.grains;
  const run = runOf(trace, {
    answer: telling.answer,
    range: [rule.first, rule.last],
    grains: [
      { name: fine },
      { name: range, stops: [0, ...returns.slice(0, -1), last] },
      { name: choice, stops: [0, ...topTries, last] },
    ],
    frameAt(step, focus) {
      const fact = step > 0 ? trace.at(step) : undefined;
      const visit = { step, fact, stack: log.stackAt(step), done: step === last, log };
      return {
        anchor: fact?.anchor ?? 'init',
        ...telling.tell(visit, momentAt(visit, focus.cell), ledger, focus),
      };
    },
  });
  return { ...run, ledger, log, factAt: trace.at };
}
