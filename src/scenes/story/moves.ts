import type { PlanNode } from '@/engine/interval/plan';
import { candidateOf, type Candidate, type Lookup } from '@/engine/interval/recurrence';
import type { Move } from '../items';
import type { Story } from './story';

export function moveOf({ items }: Story, i: number, j: number, choice: Candidate): Move {
  return { ...choice, i, j, item: items[choice.k]!, before: items[i - 1] ?? 0, after: items[j + 1] ?? 0 };
}

/** The moves of a finished plan, in the order they are made. */
export function movesOf(story: Story, plan: readonly PlanNode[], valueOf: Lookup): Move[] {
  // A plan is in preorder. Ranges nest, so sorting by their right ends, inner first, gives postorder.
  const nodes = story.choiceComes === 'first' ? plan : plan.toSorted((a, b) => a.j - b.j || b.i - a.i);
  return nodes.map(({ i, j, k }) => moveOf(story, i, j, candidateOf(story.rule, valueOf, i, j, k!)));
}

export function totalOf(moves: readonly Move[]): number {
  return moves.reduce((sum, { price }) => sum + price, 0);
}
