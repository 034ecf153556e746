import type { Cell, Scene } from '@/engine/run';

export interface Verdict {
  /** Why the answer is wrong, in terms of what the reader did. A right answer has none. */
  mistake?: string;
}

export interface Option extends Verdict {
  label: string;
}

export interface Question {
  /** The step at which the figure waits. */
  step: number;
  prompt: string;
  options: Option[];
  /** The right answer and its reason, told after any answer. */
  explanation: string;
  /** The step that shows the answer in every view. Left out where that would give away the next one. */
  reveal?: number;
  /** Changes the picture that the question is about, until `reveal` takes over. */
  scene?(scene: Scene, answered: boolean, tapped: readonly Cell[]): Scene;
  /** Judges the cells tapped so far. Undefined while more are needed. */
  judge?(tapped: readonly Cell[]): Verdict | undefined;
}

/** The first `most` options with different labels, so the right ones go first. `seed` moves them around. */
export function offer(options: readonly Option[], seed: number, most = 4): Option[] {
  const distinct = options
    .filter(({ label }, index) => options.findIndex((other) => other.label === label) === index)
    .slice(0, most);
  const turn = (Math.imul(seed + 1, 0x9e3779b1) >>> 16) % distinct.length;
  return [...distinct.slice(turn), ...distinct.slice(0, turn)];
}
