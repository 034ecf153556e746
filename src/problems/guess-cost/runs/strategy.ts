import { planOf } from '@/engine/interval/plan';
import { candidateOf, choicesOf } from '@/engine/interval/recurrence';
import type { Solve } from '@/engine/problem';
import { span } from '@/engine/rich';
import { runOf, type Cell, type Focus, type Frame } from '@/engine/run';
import { record, type Job } from '@/engine/trace';
import { pricesScene } from '@/scenes/prices';
import type { TableScene } from '@/scenes/table';
import type { TreeScene } from '@/scenes/tree';
import { cellWords } from '../cell-frame';
import { billsOf, decisionTree, gameSentence } from '../decision-tree';
import { priceOf, ruleOf, type Game } from '../game';
import { trueTable } from '../plain';
import { strategy } from '../solvers/strategy';
import type { Solved } from '../triangle';
import en from '../words/strategy.en';
import zh from '../words/strategy.zh';

/** Up to here the table takes less time than starting a worker. */
const LARGEST_ON_PAGE = 500;

async function tableOf(game: Game, job: Job): Promise<Solved> {
  // The build has no workers, and no page to freeze.
  if (game.n <= LARGEST_ON_PAGE || typeof Worker === 'undefined') return trueTable(game);
  return (await import('../in-worker')).solveInWorker(game.n, job);
}

const solve: Solve<Game> = async (game, context) => {
  const { n } = game;
  const { lang } = context;
  const words = { en, zh }[lang];
  const shared = cellWords[lang];
  const price = priceOf(game);
  const rule = ruleOf(game);
  const { valueOf, choiceOf: bestGuess } = await tableOf(game, context);
  const trace = await record(strategy(bestGuess, price, 1, n), context);

  const stepOfGuess = new Int32Array(n + 1);
  trace.each('grow', ({ k }, step) => (stepOfGuess[k] = step));
  const planAt = (step: number) =>
    planOf(1, n, (i, j) => {
      const k = bestGuess(i, j)!;
      return stepOfGuess[k]! <= step ? k : undefined;
    });
  const depth = Math.max(...planAt(n).map((node) => node.depth));

  function tableAt([i, j]: Cell, k?: number): TableScene {
    const reads: TableScene['reads'] = [];
    if (k !== undefined && i < j)
      reads.push({ cell: [i, k - 1], side: 'lower' }, { cell: [k + 1, j], side: 'higher' });
    const largest = trace.result;
    return {
      title: shared.tableTitle,
      first: 1,
      last: n,
      valueOf,
      largest,
      choiceOf: bestGuess,
      current: [i, j],
      reads,
    };
  }

  function explain([i, j]: Cell, secret?: number): Pick<Frame, 'sentence' | 'scenes'> {
    const best = choicesOf(rule, i, j)
      .map((k) => candidateOf(rule, valueOf, i, j, k))
      .filter(({ value }) => value === valueOf(i, j));
    const plan = planOf(i, j, bestGuess);
    const told =
      i === j
        ? shared.base(i)
        : shared.written(
            i,
            j,
            best[0]!,
            best.map(({ k }) => k),
          );
    return {
      sentence: gameSentence(plan, price, lang, secret) ?? told,
      scenes: {
        table: () => tableAt([i, j], best[0]?.k),
        tree: () => decisionTree(shared.treeOf(span(i, j)), plan, price, lang, secret),
      },
    };
  }

  function walk(step: number, secret?: number): Pick<Frame, 'sentence' | 'scenes'> {
    // A secret that the tree has not reached yet is shown on the whole tree.
    const plan = planAt(secret !== undefined && stepOfGuess[secret]! > step ? n : step);
    const newest = plan.find((node) => node.k !== undefined && stepOfGuess[node.k] === step);
    const { i, j, k } = (step < n && newest) || plan[0]!;
    let told = words.end(trace.result);
    if (k === undefined) told = words.start(n, trace.result);
    else if (step < n)
      told = i < j ? words.node(i, j, k, valueOf(i, j)!) : words.leaf(k, billsOf(plan, price).get(newest!)!);
    return {
      sentence: gameSentence(plan, price, lang, secret) ?? told,
      scenes: {
        table: () => tableAt([i, j], k),
        tree: (): TreeScene => ({
          ...decisionTree(shared.treeOf(span(1, n)), plan, price, lang, secret),
          pivot: step < n ? newest : plan[0],
          depth,
          anySecret: true,
        }),
      },
    };
  }

  function frameAt(step: number, { cell, secret }: Focus): Frame {
    const { sentence, scenes } = cell ? explain(cell, secret) : walk(step, secret);
    const prices = () =>
      pricesScene(words.pricesTitle, walk(step, secret).scenes.tree!() as TreeScene, price, words.money);
    const told = { sentence, scenes: { ...scenes, prices } };
    if (step === 0) return { ...told, anchor: 'init', variables: { n } };
    const { anchor, i, j, k } = trace.at(step);
    return { ...told, anchor, variables: { i, j, k } };
  }

  return runOf(trace, { answer: trace.result, range: [1, n], grains: [{ name: words.grain }], frameAt });
};

export default solve;
