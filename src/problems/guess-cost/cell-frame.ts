import type { Ledger } from '@/engine/interval/ledger';
import type { Moment } from '@/engine/interval/moment';
import { smallestBest, type Lookup } from '@/engine/interval/recurrence';
import type { Sweep } from '@/engine/interval/table-run';
import type { Lang } from '@/engine/lang';
import { span } from '@/engine/rich';
import type { Focus, Frame } from '@/engine/run';
import { barsScene } from '@/scenes/bars';
import { tableScene, type TableScene } from '@/scenes/table';
import { planAt } from '@/scenes/tree';
import { decisionTree, gameSentence } from './decision-tree';
import { priceOf, type Game } from './game';
import en from './words/cell.en';
import zh from './words/cell.zh';

export const cellWords = { en, zh };

export interface Telling {
  game: Game;
  lang: Lang;
  sweep?: Sweep;
  /** The true table, for a solver that may be wrong. */
  truth?: Lookup;
}

function countWrong({ valueOf }: Moment, n: number, truth: Lookup): number {
  let count = 0;
  for (let i = 1; i < n; i++) {
    for (let j = i + 1; j <= n; j++) if (valueOf(i, j) !== truth(i, j)) count++;
  }
  return count;
}

function ending(moment: Moment, { game: { n }, lang, truth }: Telling): string {
  const words = cellWords[lang];
  const answer = moment.valueOf(1, n)!;
  if (!truth) return words.answer(n, answer);
  const wrongCells = countWrong(moment, n, truth);
  return (answer === truth(1, n) ? words.luckyAnswer : '') + (wrongCells ? words.wrongCells(wrongCells) : '');
}

function sentenceOf(moment: Moment, ledger: Ledger, telling: Telling): string {
  const { phase, i, j, shown, best, ties, step } = moment;
  const { game, truth } = telling;
  const words = cellWords[telling.lang];
  if (i === j) return words.base(i);
  if (!shown || best === undefined) return phase === 'open' ? words.start(game.n) : words.unwritten(i, j);
  if (phase === 'try') {
    const [early] = moment.unwritten;
    if (early) return words.triedTooEarly(i, j, shown, `dp[${early[0]}][${early[1]}]`);
    return words.tried(i, j, shown, best, ties.length > 1);
  }
  const mistake = (from: number, to: number) =>
    truth && truth(from, to) !== moment.valueOf(from, to)
      ? words.mistaken(
          from,
          to,
          moment.valueOf(from, to)!,
          truth(from, to)!,
          smallestBest(ledger.rule, truth, from, to)!,
        )
      : undefined;
  if (phase !== 'write') return mistake(i, j) ?? words.written(i, j, shown, ties);
  if (step !== ledger.writes.at(-1)) return mistake(i, j) ?? words.wrote(i, j, shown, ties);
  // Row by row from the top, the last cell written is not the one that holds the answer.
  return (mistake(1, game.n) ?? words.wrote(i, j, shown, ties)) + ending(moment, telling);
}

function variablesOf({ phase, i, j, shown, best }: Moment, { game }: Telling): Frame['variables'] {
  if (!shown || best === undefined) return { n: game.n };
  if (phase !== 'try') return { i, j, best };
  return { i, j, k: shown.k, lower: shown.left, higher: shown.right, cost: shown.value };
}

/** Tells the work on one cell in a sentence, the table, the bars and the tree. */
export function cellFrame(
  moment: Moment,
  ledger: Ledger,
  { secret }: Focus,
  telling: Telling,
): Omit<Frame, 'anchor'> {
  const { lang, truth } = telling;
  const words = cellWords[lang];
  const price = priceOf(telling.game);
  const range = span(moment.i, moment.j);
  const plan = planAt(moment, ledger);
  const trial = moment.phase === 'try';
  const treeTitle = trial ? words.treeIf(moment.shown!.k) : words.treeOf(range);
  return {
    sentence: gameSentence(plan, price, lang, secret) ?? sentenceOf(moment, ledger, telling),
    variables: variablesOf(moment, telling),
    scenes: {
      table: (): TableScene => ({
        ...tableScene(words.tableTitle, moment, ledger, telling.sweep),
        isWrong: truth && ((i, j) => moment.valueOf(i, j) !== truth(i, j)),
        wrongName: words.wrongName,
      }),
      bars: () => barsScene(words.barsTitle(range), moment, ledger.rule),
      tree: () => ({ ...decisionTree(treeTitle, plan, price, lang, secret), trial }),
    },
  };
}
