// What is worked out of a recording, the same way for every language.
import { countUpTo } from '@/engine/stops';
import { verdictOf, type Verdict } from './findings/answer';
import type { Finding } from './findings/finding';
import { findingsOf } from './findings/findings';
import { remarksOf, type Remarks } from './findings/remarks';
import type { Recording } from './format';
import { fitTogether } from './picture/placement';
import type { Program } from './program';
import { Replay } from './replay/replay';
import { indexSteps, passesOf, stopsOf, timeOf, type StepIndex } from './steps';
import { rolesOf } from './tables/roles';
import { surveyOf, type Survey, type Table } from './tables/tables';
import { infinitiesOf, largestIn } from './tables/values';
import { Ints } from './timeline/pairs';
import { Timeline, type TimelineIndex } from './timeline/timeline';

/** All that takes a pass over the events, as plain data that a worker can hand over. */
export interface AnalysisIndex {
  program: Program;
  timeline: TimelineIndex;
  survey: Survey;
  steps: StepIndex;
  /** The lines that have steps. */
  lines: number[];
  /** The stops of each size of step. */
  stops: Record<'read' | 'guess' | 'pass', Int32Array>;
  /** For each of the survey's tables, the steps that settle a cell. */
  tables: { writes: Int32Array; largest: number }[];
  infinities: number[];
  findings: Finding[];
  remarks: Remarks;
}

/** A cell that is written again straight away is not settled. */
function settlingSteps({ events }: Timeline, { stores, turns, kind }: Table, steps: StepIndex): Int32Array {
  const found = new Ints(stores.length);
  for (let at = 0, step = 0; at < stores.length; at++) {
    const store = stores[at]!;
    const next = stores[Math.min(at + 1, stores.length - 1)]!;
    const isSame =
      kind === 'cells' &&
      next !== store &&
      events.objects[next] === events.objects[store] &&
      events.keyCode(next) === events.keyCode(store);
    while (steps.events[step + 1]! <= store) step++;
    if (
      steps.events[step] === store &&
      (!isSame || countUpTo(turns.froms, next) !== countUpTo(turns.froms, store))
    )
      found.push(step);
  }
  return found.done();
}

export function indexRecording(recording: Recording, program: Program): AnalysisIndex {
  const timeline = new Timeline(recording, program);
  const { events } = timeline;
  const survey = surveyOf(timeline);
  const replay = new Replay(timeline, rolesOf(timeline, survey, survey.tables.slice(0, 1)), recording);
  const findings = findingsOf(replay, survey, verdictOf(recording));
  const steps = indexSteps(
    timeline,
    survey,
    findings.map(({ event }) => event),
  );
  const last = steps.events.length - 1;
  const [reads, guesses, lines] = [
    new Ints(last + 1),
    new Ints(),
    new Set([lineOf(recording, timeline, events.count)]),
  ];
  reads.push(0);
  const isMet = new Uint8Array(events.sites.length);
  for (let step = 1; step < last; step++) {
    const event = steps.events[step]!;
    if (event < 0 || !isMet[events.siteIndex(event)]) lines.add(lineOf(recording, timeline, event));
    if (event >= 0 && events.site(event).line > 0) isMet[events.siteIndex(event)] = 1;
    if (steps.kinds[step]) reads.push(step);
    else if (event >= 0 && events.kind(event) === 'guess') guesses.push(step);
  }
  reads.push(last);
  const infinities = infinitiesOf(replay);
  return {
    program,
    timeline: timeline.index,
    survey,
    steps,
    lines: [...lines],
    stops: {
      read: reads.done(),
      guess: stopsOf(guesses.done(), last),
      pass: stopsOf(passesOf(timeline, steps), last),
    },
    tables: survey.tables.map((table) => ({
      writes: settlingSteps(timeline, table, steps),
      largest: largestIn(timeline, table, infinities),
    })),
    infinities,
    findings,
    remarks: remarksOf(timeline, recording),
  };
}

function lineOf({ fault }: Recording, { events }: Timeline, event: number): number {
  if (event >= events.count && fault?.line) return fault.line;
  event = Math.min(Math.max(0, event), events.count - 1);
  while (event > 0 && events.site(event).line === 0) event--;
  return (event >= 0 && events.site(event).line) || 1;
}

export class Analysis {
  readonly timeline: Timeline;
  readonly steps: StepIndex;
  readonly verdict: Verdict;
  /** In the order in which they happened. */
  findings: Finding[];
  /** What the reader can pick to see, by its label. The first table is the one that is diagnosed. */
  readonly choices = new Map<string, Table[]>();

  constructor(
    readonly recording: Recording,
    readonly index: AnalysisIndex,
  ) {
    this.timeline = new Timeline(recording, index.program, index.timeline);
    this.steps = index.steps;
    this.verdict = verdictOf(recording);
    this.findings = [...index.findings];
    const { tables, partners, isMutual } = index.survey;
    const together = partners.map((at) => tables[at]!);
    const joint = together.length > 1 && fitTogether(together) ? [together] : [];
    const alone = tables.map((table) => [table]);
    for (const each of isMutual ? [...joint, ...alone] : [...alone, ...joint])
      this.choices.set(each.map(({ label }) => label).join(' + '), each);
  }

  tablesOf(label?: string): Table[] {
    return this.choices.get(label ?? '') ?? this.choices.values().next().value ?? [];
  }

  /** Explains values while these tables are drawn. */
  replayOf(tables: readonly Table[]): Replay {
    return new Replay(this.timeline, rolesOf(this.timeline, this.index.survey, tables), this.recording);
  }

  lineAt(step: number): number {
    return lineOf(this.recording, this.timeline, this.steps.events[step]!);
  }

  /** The latest event to have happened at a step. */
  timeOf(step: number): number {
    return timeOf(this.timeline, this.steps, step);
  }

  /** A fact that has turned out to do no harm. */
  withdraw(kind: Finding['kind']): void {
    this.findings = this.findings.filter((each) => each.kind !== kind);
  }

  note(finding: Finding): void {
    if (!this.findings.some(({ kind, event }) => kind === 'unfilled' && event === finding.event))
      this.findings.push(finding);
    this.findings.sort((a, b) => a.event - b.event);
  }
}
