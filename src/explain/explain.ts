// The one path from a filled table to its frames, whether a recurrence or a reader's program filled it.
import type { TableHistory } from '@/dp/history';
import type { Try } from '@/dp/model';
import { planFor, type PlanNode } from '@/dp/plan';
import { inspect, workAt } from '@/dp/work';
import { wordsLoader } from '@/engine/lang';
import type { Context } from '@/engine/problem';
import { runOf, type Focus, type Frame, type Run, type StepSize } from '@/engine/frames';
import { stateName, type Cell } from '@/engine/shape';
import { sourcesOf } from '@/recurrence/derivation';
import { printed } from '@/recurrence/value';
import { tableScene, type TableScene } from '@/views/table/scene';
import { actedFrame, bestPlan } from './acting';
import type { Description, FrameState } from './description';
import { cellFrame, withPlans } from './frame';
import { callSizesOf, callsTeller, withCallStack } from './recursion';
import { ending } from './sentences';
import { subjectOf, type Subject } from './subject';
import type { Tracer } from './traced';

export const loadWords = wordsLoader(
  () => import('./words/en'),
  () => import('./words/zh'),
);

export interface TableRun extends Run {
  history: TableHistory;
  /** The cells that the answer reads. */
  goals: readonly Cell[];
  /** Its indices are the places of items, and not the items themselves. */
  hasItems: boolean;
}

function stepSizesOf<Item>({
  problem: { pass },
  history: { trace, writes },
  own,
  words,
}: Subject<Item>): StepSize[] {
  const upTo = (stops: readonly number[]) => [
    0,
    ...stops,
    ...((stops.at(-1) ?? 0) < trace.last ? [trace.last] : []),
  ];
  const sizes = [
    { name: own.stepName ?? words.plain.stepName },
    { name: words.cell, stops: upTo([...writes]) },
  ];
  if (!pass) return sizes;
  const passes = Array.from(writes, (step) => pass.of(trace.at(step).at));
  return [
    ...sizes,
    {
      name: words[pass.kind],
      stops: upTo([...writes].filter((_, index) => passes[index] !== passes[index + 1])),
    },
  ];
}

function answerIn(history: TableHistory): Run['answer'] {
  const value = history.answer()?.value ?? '';
  return typeof value === 'object' || typeof value === 'bigint' ? printed(value) : value;
}

export async function explain<Item = number>(
  history: TableHistory,
  { lang }: Context,
  problem: Description<Item> = {},
): Promise<TableRun> {
  const subject = subjectOf(history, problem, await loadWords(lang));
  const { goal, goals, own, words } = subject;
  const { shape, trace, calls } = history;
  const { pass, picture } = problem;
  const withCalls = calls && callsTeller(subject, calls);
  let withTraceback: Tracer | undefined;
  const title = own.tableTitle ?? words.plain.tableTitle(shape.names);

  function stateAt(step: number, focus: Focus): FrameState {
    // With several goals, a problem's own last sentence is about the one that won.
    const cell = focus.cell ?? (step === trace.last && goals.length > 1 && own.answer ? goal : undefined);
    const work = cell ? inspect(history, step, cell) : workAt(history, step);
    const stack = calls?.stackAt(step) ?? [];
    let plan: PlanNode<Try>[] | undefined;
    function table(): TableScene {
      const scene = { ...tableScene(title, work, history), actsOut: own.tried !== undefined };
      if (cell) return scene;
      if (calls) return withCallStack(scene, history, stack);
      if (!pass || step === 0) return scene;
      const current = pass.of(work.cell);
      return { ...scene, isNext: (i, j) => pass.of([i, j]) === current };
    }
    return { work, history, focus, stack, table, plan: () => (plan ??= planFor(history, work)) };
  }

  function frameAt(step: number, focus: Focus): Frame {
    if (focus.traced && withTraceback)
      return withTraceback(frameAt(step, { cell: focus.cell ?? goal }), focus.cell !== undefined);
    if (picture && focus.move !== undefined)
      return actedFrame(subject, focus, (cell) => frameAt(step, { cell }));
    const state = stateAt(step, focus);
    // A cell that is inspected shows the line that wrote it, or none if it is still empty.
    const shown = focus.cell ? history.stepOf(...focus.cell) : step;
    const anchor = shown > step ? '' : shown > 0 ? trace.at(shown).anchor : 'init';
    let frame: Frame = { anchor, ...cellFrame(subject, state) };
    if (!focus.cell && step === trace.last && !own.answer) frame.sentence += ending(subject);
    if (withCalls) frame = withCalls(frame, state);
    else if (step === 0 && trace.last > 0 && !focus.cell && own.start)
      frame.withoutTable = words.beginning(
        shape.kind === 'triangle' ? stateName(shape, goals[0]!) : undefined,
      );
    return withPlans(problem.amend?.(frame, state) ?? frame, subject, state);
  }

  const tableAt = (step: number) => stateAt(step, {}).table();
  const answer = history.answer();
  return {
    history,
    goals,
    hasItems: problem.items !== undefined,
    ...runOf(trace, {
      answer: answerIn(history),
      shape,
      stepSizes: problem.stepSizes ?? (calls ? callSizesOf(subject, calls) : stepSizesOf(subject)),
      frameAt,
      hasFormulas: !own.tried,
      isTraceable: answer !== undefined && sourcesOf(answer).length > 0,
      async traceSoon() {
        withTraceback ??= await (await import('./traced')).tracerOf(subject);
      },
      movesOf: picture && ((cell) => bestPlan(subject, cell).moves.length),
      quiz: {
        view: 'table',
        load: async () => (await import('./exercises/quiz')).tableQuiz(subject, tableAt, lang),
      },
      fill: {
        view: 'table',
        load: async () => (await import('./exercises/fill')).tableFilling(subject, title, lang),
      },
    }),
  };
}
