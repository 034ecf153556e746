import type { Scene } from '@/engine/run';

/** A position in a game of two players. */
export interface GameNode {
  /** The range still in play. */
  i: number;
  j: number;
  /** Set on a max node: the guess that the opponent must answer. On a min node the guesser is to move. */
  k?: number;
  value: number;
  /** The step at which its value rises to it. A leaf has its value from step 0. */
  step: number;
  children: GameNode[];
  /** The first of the children that decide its value. */
  decisive?: GameNode;
}

export interface GameTreeScene extends Scene {
  root: GameNode;
  step: number;
  /** From the root to the node whose value has just risen. Empty at step 0. */
  path: GameNode[];
  /** Who moves on the min levels, and who on the max levels. */
  players: readonly [string, string];
  money(amount: number): string;
}

/** Values rise in postorder, so the node of a step lies under the first child that is not finished before it. */
export function pathAt(root: GameNode, step: number): GameNode[] {
  const path = [];
  for (let node = step > 0 ? root : undefined; node; node = node.children.find((child) => child.step >= step))
    path.push(node);
  return path;
}
