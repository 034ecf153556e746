import { planOf } from '@/engine/interval/plan';
import { candidateOf, choicesOf, smallestBest, type Lookup } from '@/engine/interval/recurrence';
import type { Solve } from '@/engine/problem';
import { span } from '@/engine/rich';
import { runOf, type Cell, type Focus, type Frame } from '@/engine/run';
import { record } from '@/engine/trace';
import type { TableScene } from '@/scenes/table';
import type { TreeScene } from '@/scenes/tree';
import { cellWords } from '../cell-frame';
import { billsOf, decisionTree, gameSentence } from '../decision-tree';
import { priceOf, ruleOf, type Game } from '../game';
import { plainTable } from '../plain';
import { strategy } from '../solvers/strategy';
import en from '../words/strategy.en';
import zh from '../words/strategy.zh';

const solve: Solve<Game> = async (game, context) => {
  const { n } = game;
  const { lang } = context;
  const words = { en, zh }[lang];
  const shared = cellWords[lang];
  const price = priceOf(game);
  const rule = ruleOf(game);
  const valueOf = plainTable(game);
  const bestGuess: Lookup = (i, j) => smallestBest(rule, valueOf, i, j);
  const trace = await record(strategy(bestGuess, price, 1, n), context);

  const stepOfGuess = new Int32Array(n + 1);
  const guessOfRange = new Map<number, number>();
  trace.each('grow', ({ i, j, k }, step) => {
    stepOfGuess[k] = step;
    guessOfRange.set(i * (n + 1) + j, k);
  });
  const planAt = (step: number) =>
    planOf(1, n, (i, j) => {
      const k = guessOfRange.get(i * (n + 1) + j)!;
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
    const plan = planAt(step);
    // The walk is in preorder, as the plan is, so the newest node is the last that has a guess.
    const newest = plan.findLast((node) => node.k !== undefined);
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
        }),
      },
    };
  }

  function frameAt(step: number, { cell, secret }: Focus): Frame {
    const told = cell ? explain(cell, secret) : walk(step, secret);
    if (step === 0) return { ...told, anchor: 'init', variables: { n } };
    const { anchor, i, j, k } = trace.at(step);
    return { ...told, anchor, variables: { i, j, k } };
  }

  return runOf(trace, { answer: trace.result, range: [1, n], grains: [{ name: words.grain }], frameAt });
};

export default solve;
