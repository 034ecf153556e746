import { refuse } from '@/engine/input';
import { planOf, type PlanNode } from '@/engine/interval/plan';
import { parseList } from '@/engine/parse';
import type { BestPlay } from './best-play';
import { billsOf } from './decision-tree';

/** The tree in which each range takes the earliest guess that lies in it. A single number guesses itself. */
export function draftPlan(n: number, guesses: readonly number[]): PlanNode[] {
  return planOf(1, n, (i, j) => (i === j ? i : guesses.find((k) => i <= k && k <= j)));
}

/**
 * Reads guesses in preorder, and returns those that were a choice. Each number has one place in a tree,
 * so single numbers and unfinished ranges can be left out and the rest still has one meaning.
 */
export function readDraft(text: string, n: number): number[] {
  const listed = parseList(text, { name: 'tree', min: 1, max: n, items: [1, n] });
  const repeated = listed.find((k, index) => listed.indexOf(k) < index);
  if (repeated !== undefined) {
    refuse({
      en: `tree: ${repeated} appears more than once. A strategy guesses each number in one place.`,
      zh: `tree：${repeated} 重复了。每个数在决策树里只出现一次。`,
    });
  }
  let next = 0;
  const plan = planOf(1, n, (i, j) =>
    listed[next]! >= i && listed[next]! <= j ? listed[next++] : undefined,
  );
  if (next < listed.length) {
    refuse({
      en: `tree: ${listed[next]} cannot come after ${listed[next - 1]}. List each guess, then its lower side, then its higher side.`,
      zh: `tree：${listed[next]} 不能排在 ${listed[next - 1]} 后面。请按先序来写：先写猜的数，再写更小的一边，最后写更大的一边。`,
    });
  }
  return plan.flatMap(({ i, j, k }) => (i < j && k !== undefined ? k : []));
}

/**
 * The earliest guess after which the answer was out of reach, however well the rest was played.
 * A poor guess on a branch that is cheap anyway loses nothing.
 */
export function firstLoss(
  plan: PlanNode[],
  guesses: readonly number[],
  best: BestPlay,
): PlanNode | undefined {
  const bills = billsOf(plan, best.price);
  const answer = best.cost(plan[0]!.i, plan[0]!.j)!;
  return guesses
    .map((k) => plan.find((node) => node.k === k)!)
    .find(
      (node) => bills.get(node)! + best.cost(node.i, node.j)! + best.loss(node.i, node.j, node.k!) > answer,
    );
}
