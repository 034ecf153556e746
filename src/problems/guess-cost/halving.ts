import { planOf, type PlanNode } from '@/engine/interval/plan';
import { billsOf } from './decision-tree';

/** Binary search as a strategy: the midpoint, rounded down. */
export function halvingPlan(n: number): PlanNode[] {
  return planOf(1, n, (i, j) => Math.floor((i + j) / 2));
}

export function halvingCost(n: number): number {
  return Math.max(...billsOf(halvingPlan(n), (k) => k).values());
}
