import type { RecursionRun } from '@/engine/interval/recursion-run';
import { candidateOf, choicesOf, type Candidate } from '@/engine/interval/recurrence';
import type { TableRun } from '@/engine/interval/table-run';
import type { Lang } from '@/engine/lang';
import type { Cell, Run } from '@/engine/run';
import { whatBase, whatValue, whichBest, whichCell, whichReads, type Asking } from './cell-questions';
import type { Question } from './question';
import en from './quiz.en';
import zh from './quiz.zh';

/** The more ways in which a choice can be got wrong, the better a question it makes. */
function interestOf({ left, right }: Candidate): number {
  return Number(left !== 0) + Number(right !== 0) + Number(left !== right);
}

/** The questions about the cell written at `written`. The write before it was at `step`. */
function* aboutCell(
  run: TableRun | RecursionRun,
  step: number,
  written: number,
  lang: Lang,
): Generator<Question, void> {
  const { rule } = run.ledger;
  const cellAt = (at: number): Cell => [run.factAt(at).i, run.factAt(at).j];
  const cell = cellAt(written);
  const valueOf = run.ledger.at(step);
  const asking: Asking = { rule, valueOf, cell, step, words: { en, zh }[lang] };
  const worked = (k: number) => candidateOf(rule, valueOf, ...cell, k);
  const recursive = 'log' in run;

  const tries = [];
  for (let at = step + 1; at < written; at++) {
    const fact = run.factAt(at);
    if (fact.kind === 'try' && fact.i === cell[0] && fact.j === cell[1])
      tries.push({ at, ...worked(fact.k) });
  }
  const mostInterest = Math.max(...tries.map(interestOf));
  const interesting = tries.filter((each) => interestOf(each) === mostInterest);
  const asked = interesting[cell[0] % interesting.length]!;

  yield whichCell(asking, step > 0 ? cellAt(step) : undefined, recursive);
  yield whichReads(asking, asked.k);
  yield whatValue(asking, asked, asked.at);

  // A recursion tries some of a cell's choices before the calls that write other cells.
  const tried = recursive ? choicesOf(rule, ...cell).map(worked) : tries;
  const best = Math[rule.goal](...tried.map(({ value }) => value));
  const question = whichBest({ ...asking, step: asked.at }, tried, written);
  // A shortcut that does not hold may write a value which none of its choices is worth.
  if (question.options.length > 1 && best === run.ledger.at(written)(...cell)) yield question;
}

/** Questions on any run that fills a table, from the first cell written after `step`. */
export function* tableQuiz(run: Run, step: number, lang: Lang): Generator<Question, void> {
  const table = run as TableRun | RecursionRun;
  const { writes, rule } = table.ledger;
  if (writes.length === 0) {
    const cell: Cell = [rule.first, rule.last];
    if (step === 0)
      yield whatBase({ rule, valueOf: table.ledger.at(0), cell, step, words: { en, zh }[lang] });
  }
  for (const [index, written] of writes.entries()) {
    if (written > step) yield* aboutCell(table, writes[index - 1] ?? 0, written, lang);
  }
}
