import type { TableFact } from '@/engine/interval/facts';
import { planOf, type PlanNode } from '@/engine/interval/plan';
import { numbersFrom } from '@/engine/interval/recurrence';
import type { Solve } from '@/engine/problem';
import { span } from '@/engine/rich';
import { runOf, type Focus, type Frame } from '@/engine/run';
import { record, type Trace } from '@/engine/trace';
import { pathAt, type GameNode, type GameTreeScene } from '@/scenes/game-tree';
import type { TreeScene } from '@/scenes/tree';
import { decisionTree, gameSentence } from '../decision-tree';
import { priceOf, type Game } from '../game';
import { gameTree } from '../solvers/game-tree';
import en from '../words/game-tree.en';
import zh from '../words/game-tree.zh';

/** Hangs the solver's values, which come in postorder, on the tree of all games. Empty ranges are left out. */
function treeOf(trace: Trace<TableFact, number>, n: number): GameNode {
  let step = 0;
  function range(i: number, j: number): GameNode {
    if (i === j) return { i, j, value: 0, step: 0, children: [] };
    const children = numbersFrom(i, j).map((k) => guess(i, j, k));
    const { k, value } = trace.at(++step);
    return { i, j, value, step, children, decisive: children[k - i] };
  }
  function guess(i: number, j: number, k: number): GameNode {
    const children = [...(k > i ? [range(i, k - 1)] : []), ...(k < j ? [range(k + 1, j)] : [])];
    const decisive = children.reduce((worst, side) => (side.value > worst.value ? side : worst));
    return { i, j, k, value: trace.at(++step).value, step, children, decisive };
  }
  return range(1, n);
}

/** The guesses being weighed on the way to this step, and the best guess wherever that is settled. */
function planAt(root: GameNode, path: GameNode[], step: number): PlanNode[] {
  const guesses = new Map<string, number | undefined>();
  function follow(range: GameNode): void {
    const guess = range.step <= step ? range.decisive : range.children.find((child) => path.includes(child));
    guesses.set(span(range.i, range.j), range.i === range.j ? range.i : guess?.k);
    guess?.children.forEach(follow);
  }
  follow(root);
  return planOf(root.i, root.j, (i, j) => guesses.get(span(i, j)));
}

const solve: Solve<Game> = async (game, context) => {
  const { n } = game;
  const { lang } = context;
  const words = { en, zh }[lang];
  const price = priceOf(game);
  const trace = await record(gameTree(n, price), context);
  const root = treeOf(trace, n);

  function tell(node?: GameNode): Pick<Frame, 'sentence' | 'variables'> {
    if (!node) return { sentence: n === 1 ? words.trivial : words.start, variables: { n } };
    const { i, j, k, value, children } = node;
    if (k === undefined) {
      const values = children.map((child) => child.value);
      const ties = children.filter((child) => child.value === value).map((child) => child.k!);
      const sentence =
        node === root ? words.end(values, value, ties) : words.min(span(i, j), values, value, ties);
      return { sentence, variables: { i, j, best: value } };
    }
    const lower = k > i ? children[0]!.value : 0;
    const higher = k < j ? children.at(-1)!.value : 0;
    const sentence =
      children.length > 1
        ? words.max(span(i, j), k, price(k), lower, higher, value)
        : words.forced(span(i, j), k, price(k), k > i ? 'lower' : 'higher', lower + higher, value);
    return { sentence, variables: { i, j, k, lower, higher } };
  }

  function frameAt(step: number, { secret }: Focus): Frame {
    const path = pathAt(root, step);
    const node = path.at(-1);
    const plan = planAt(root, path, step);
    const { sentence, variables } = tell(node);
    return {
      sentence: gameSentence(plan, price, lang, secret) ?? sentence,
      anchor: step === 0 ? 'init' : trace.at(step).anchor,
      variables,
      scenes: {
        'game-tree': (): GameTreeScene => ({
          title: words.title,
          root,
          step,
          path,
          players: words.players,
          money: words.money,
        }),
        tree: (): TreeScene => ({
          ...decisionTree(
            step === trace.last ? words.strategy : words.strategySoFar,
            plan,
            price,
            lang,
            secret,
          ),
          pivot: plan.find(({ i, j }) => i === node?.i && j === node.j),
          depth: step < trace.last ? n - 1 : undefined,
        }),
      },
    };
  }

  const minSteps = [0];
  trace.each('write', (_fact, step) => minSteps.push(step));
  const [value, range, firstGuess] = words.grains;
  const grains = [
    { name: value },
    { name: range, stops: minSteps },
    { name: firstGuess, stops: [0, ...root.children.map(({ step }) => step), trace.last] },
  ];
  return runOf(trace, { answer: trace.result, grains, frameAt });
};

export default solve;
