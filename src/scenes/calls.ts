import { originOf } from '@/engine/interval/call-log';
import type { Ledger } from '@/engine/interval/ledger';
import type { Visit } from '@/engine/interval/recursion-run';
import type { Lang } from '@/engine/lang';
import { span } from '@/engine/rich';
import type { Scene } from '@/engine/run';
import type { TableScene } from './table';
import en from './words/calls.en';
import zh from './words/calls.zh';

export const callWords = { en, zh };

export interface CallsScene extends Scene, Visit {
  words: typeof en;
}

export function callsScene(visit: Visit, lang: Lang): CallsScene {
  const words = callWords[lang];
  return { ...visit, title: words.title, words };
}

/** The table of a memo: the ranges waiting on the call stack are pointed out, and so is a cell being reused. */
export function onDemand(table: TableScene, { stack }: Visit): TableScene {
  const [call, caller] = [stack.at(-1), stack.at(-2)];
  const isRead = call && caller && call.kind !== 'call';
  return {
    ...table,
    reads: isRead ? [{ cell: [call.i, call.j], side: originOf(call, caller).side }] : table.reads,
    isNext: (i, j) => stack.some((open) => open.i === i && open.j === j),
  };
}

/**
 * Tells the start, a call and the end, which read alike in every problem.
 * Undefined for a try or a write, which each problem tells in its own terms.
 */
export function callSentence(
  { step, fact, done, log }: Visit,
  ledger: Ledger,
  lang: Lang,
  amount: (value: number) => string = String,
): string | undefined {
  const words = callWords[lang];
  const root = log.callAt(1);
  if (!fact) return words.start(span(root.i, root.j));
  const { i, j } = fact;
  if (fact.kind === 'base')
    return i > j ? words.empty(amount(fact.value)) : words.single(`${i}`, amount(fact.value));
  if (fact.kind === 'reuse') return words.reuse(span(i, j), amount(fact.value));
  if (fact.kind === 'call') {
    const before = log.timesSolved(i, j, step - 1);
    return before ? words.again(span(i, j), before) : words.first(span(i, j));
  }
  if (!done) return undefined;
  const { calls, solved, reused } = log.totalsAt(step);
  const ranges = ledger.writes.length;
  return solved > ranges
    ? words.wasted(amount(root.value), calls, solved, ranges)
    : words.end(amount(root.value), calls, solved, reused);
}
