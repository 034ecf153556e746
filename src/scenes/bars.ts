import type { Moment } from '@/engine/interval/moment';
import type { Candidate, Recurrence } from '@/engine/interval/recurrence';
import type { Scene } from '@/engine/run';

export interface Bar extends Candidate {
  label: string;
  /** `waiting`: not tried yet. `skipped`: the solver finished the cell without trying it. */
  state: 'waiting' | 'skipped' | 'tried' | 'shown';
}

export interface BarsScene extends Scene {
  combine: Recurrence['combine'];
  bars: Bar[];
  /** The best value so far, and its label. */
  best?: { value: number; label: string };
}

export function barsScene(
  title: string,
  moment: Moment,
  rule: Recurrence,
  labelOf: (k: number) => string = String,
): BarsScene {
  const { candidates, shown, best, phase } = moment;
  const tried = new Set(moment.tried);
  const untried = phase === 'write' || phase === 'written' ? 'skipped' : 'waiting';
  return {
    title,
    combine: rule.combine,
    bars: candidates.map((candidate) => ({
      ...candidate,
      label: labelOf(candidate.k),
      state: candidate === shown ? 'shown' : tried.has(candidate) ? 'tried' : untried,
    })),
    best: best === undefined ? undefined : { value: best, label: `${rule.goal} ${best}` },
  };
}
