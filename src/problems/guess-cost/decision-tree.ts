import { pathTo, type PlanNode } from '@/engine/interval/plan';
import type { Lang } from '@/engine/lang';
import type { TreeScene } from '@/scenes/tree';
import type { Price } from './game';
import en from './words/tree.en';
import zh from './words/tree.zh';

/** What has been paid by the time each node is reached: every guess above it was wrong. */
export function billsOf(nodes: readonly PlanNode[], price: Price): Map<PlanNode, number> {
  const bills = new Map<PlanNode, number>();
  for (const node of nodes) {
    bills.set(node, node.parent ? bills.get(node.parent)! + price(node.parent.k!) : 0);
  }
  return bills;
}

/** A strategy with the bill for each secret, and its worst path or the game for the chosen secret. */
export function decisionTree(
  title: string,
  nodes: PlanNode[],
  price: Price,
  lang: Lang,
  secret?: number,
): TreeScene {
  const words = { en, zh }[lang];
  const bills = billsOf(nodes, price);
  const placed = nodes.filter((node) => node.k !== undefined);
  const whole = placed.length === nodes.length;
  const worst = Math.max(...bills.values());
  const chosen = placed.find((node) => node.k === secret);
  const note = (node: PlanNode) => {
    const bill = bills.get(node)!;
    return {
      text: words.money(bill),
      short: `${bill}`,
      amount: bill,
      strong: chosen ? node === chosen : whole && bill === worst,
    };
  };
  return {
    title,
    nodes,
    pivot: nodes[0],
    path: pathTo(chosen ?? (whole ? placed.find((node) => bills.get(node) === worst) : undefined)),
    secret: chosen?.k,
    notes: new Map(placed.map((node) => [node.k!, note(node)])),
    caption: placed.length > 0 ? words.caption : '',
    choosable: true,
  };
}

/** The game in which the tree finds this secret, as a sentence. Undefined if the tree does not hold it. */
export function gameSentence(
  nodes: readonly PlanNode[],
  price: Price,
  lang: Lang,
  secret?: number,
): string | undefined {
  const found = secret === undefined ? undefined : nodes.find((node) => node.k === secret);
  if (!found) return undefined;
  const misses = pathTo(found.parent).map((node) => node.k!);
  const total = misses.reduce((sum, k) => sum + price(k), 0);
  return { en, zh }[lang].game(found.k!, misses, misses.map(price), total);
}
