import type { Lookup } from './recurrence';

/** A range in a plan, and the choice made on it. Without `k` it is still open. */
export interface PlanNode {
  i: number;
  j: number;
  k?: number;
  depth: number;
  parent?: PlanNode;
}

/** The tree of choices on i…j, in preorder. It stops at ranges for which `choose` has no answer. */
export function planOf(i: number, j: number, choose: Lookup): PlanNode[] {
  const nodes: PlanNode[] = [];
  const waiting: PlanNode[] = [{ i, j, depth: 0 }];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    nodes.push(node);
    const k = (node.k = choose(node.i, node.j));
    if (k === undefined) continue;
    const below = { depth: node.depth + 1, parent: node };
    if (k < node.j) waiting.push({ i: k + 1, j: node.j, ...below });
    if (k > node.i) waiting.push({ i: node.i, j: k - 1, ...below });
  }
  return nodes;
}

/** The nodes from the root down to this one. */
export function pathTo(node: PlanNode | undefined): PlanNode[] {
  const path = [];
  for (; node; node = node.parent) path.push(node);
  return path.reverse();
}
