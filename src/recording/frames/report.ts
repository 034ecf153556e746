// How a run ended, and what was found in it.
import type { TableRun } from '@/explain/explain';
import type { Analysis } from '../analysis';
import { answerOf } from '../findings/answer';
import type { Finding } from '../findings/finding';
import { termsOf, type Indexing } from '../findings/indexing';
import { cellText } from '../keys';
import { turnName } from '../picture/labels';
import type { Words } from '../words';
import { quote, valueText } from './text';

/** The report gives the verdict, and the figure only the answer. */
export function endingOf({ recording, verdict, index }: Analysis, words: Words, withVerdict = true): string {
  const { fault, returned, expected, problem } = recording;
  const { endless } = index.remarks;
  if (endless) return words.endless(endless.line, endless.repeats);
  if (fault?.kind === 'steps') return words.tooManySteps(recording.events.heads.length);
  if (fault) return words.stopped(fault.kind, fault.line, fault.detail && quote(fault.detail, 120));
  // What is printed last is the likeliest to be the answer.
  const answer = returned === undefined ? answerOf(recording).replace(/^.{2,}(.{38})$/s, '…$1') : returned;
  const how = { isPrinted: returned === undefined, isOwn: problem === 'own', verdict };
  return withVerdict
    ? words.result(quote(answer), quote(expected.trim()), how)
    : words.result(quote(answer), '', { ...how, verdict: 'unknown' });
}

export function findingText(analysis: Analysis, finding: Finding, all: Words): string {
  const { events } = analysis.timeline;
  const { event } = finding;
  const words = all.findings;
  const { line, kind } = events.site(event);
  const [name, value] = [quote(finding.name), valueText(events.value(event))];
  switch (finding.kind) {
    case 'out-of-range':
      return finding.wrapsTo
        ? words.wraps(line, name, quote(finding.wrapsTo), value)
        : words.outOfRange(line, name, quote(finding.list), finding.length);
    case 'wrong-cell':
      return words.wrongCell(
        line,
        name,
        value,
        String(finding.trueValue).replace('Infinity', '∞'),
        kind !== 'read',
      );
    case 'early-read':
      return words.earlyRead(
        line,
        name,
        events.isMiss(event) ? undefined : value,
        events.site(finding.write).line,
        valueText(events.value(finding.write)),
      );
    case 'shared-rows':
      return words.sharedRows(line, quote(finding.other), name);
    case 'unfilled':
      return words.unfilled(line, name, value);
    case 'reused': {
      const [table] = analysis.index.survey.tables;
      return words.reused(
        line,
        name,
        quote(finding.reader),
        turnName(analysis.replayOf([table!]), table!, finding.turn, all),
      );
    }
    case 'memo-key':
      return words.memoKey(line, quote(finding.call), name, quote(finding.storedBy));
    case 'stuck':
      return words.stuck(line, name);
  }
}

/** What the reader's indices mean, once their table has been fitted to the lesson's. */
export function indexingText(analysis: Analysis, indexing: Indexing, lesson: TableRun, words: Words): string {
  const { shape } = lesson.history;
  const { name, kind, axes } = analysis.index.survey.tables[0]!;
  const table = indexing.table ?? shape.names[0];
  if (indexing.byPass) return words.byPass(quote(name), table, indexing.swapped);
  const letters = [...'abcd'.slice(0, axes.length)];
  const terms = termsOf(indexing, letters);
  const cell = cellText(quote(name), letters, kind === 'calls');
  return shape.kind === 'triangle'
    ? words.indexing(cell, terms[0]!, terms[1]!, lesson.hasItems ? shape.rows[0] : undefined)
    : words.sameCell(cell, cellText(table, terms));
}
