import type { Input } from '@/engine/input';
import { isBeyondReach } from '../judge';
import { secondsFor, type Allowance, type LanguageLimits } from '../limits';
import type { Answer, Fault, Outcome, Program, Sandbox, Signature, Trial } from '../outcome';
import type { Oracle } from './oracle';

export interface Progress {
  stage: 'compiling' | 'preparing' | 'singles' | 'ranking' | 'pairs' | 'checking';
  done?: number;
  total?: number;
  share?: number;
}

export interface Surroundings {
  oracle: Oracle;
  signature: Signature;
  limits: LanguageLimits;
  /** A fresh sandbox. It is asked for again when a program has ended the last one. */
  open(): Promise<Sandbox>;
  /** How many may be at work side by side. */
  sandboxes?: number;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface Tried extends Trial {
  isRight: boolean;
}

/** The most inputs in one message to a sandbox, and how much larger each batch is than the last. */
export const BATCH = { most: 64, growth: 4 };

/** Loads one program after another and calls it, within the judge's limits. */
export class Tester {
  readonly #around: Surroundings;
  readonly #answers = new Map<Input, Answer | undefined>();
  #sandbox?: Sandbox;
  #program!: Program;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  async load(
    source: Pick<Program, 'code' | 'switchedOn'>,
    mostSeconds = Infinity,
  ): Promise<Fault | undefined> {
    const { signature, limits, signal } = this.#around;
    this.#program = { ...source, signature, megabytes: limits.megabytes };
    const seconds = Math.min(mostSeconds, limits.secondsToLoad);
    let loaded = await this.#sandbox?.load(this.#program, seconds);
    signal?.throwIfAborted();
    if (!loaded || loaded.fault?.kind === 'crash')
      loaded = await (await this.open()).load(this.#program, seconds);
    return loaded.fault;
  }

  async open(): Promise<Sandbox> {
    return (this.#sandbox = await this.#around.open());
  }

  /** Undefined if the input has no answer, or cannot be tried in a browser. */
  async call(input: Input, allowance?: Allowance): Promise<Tried | undefined> {
    if ((await this.#answer(input)) === undefined) return undefined;
    return this.#judged(input, await this.#sandbox!.call(input, this.#secondsFor(input), allowance));
  }

  /**
   * The same for each input in turn, in batches, since a message to a worker costs more than most calls do. The first
   * batch has `size` inputs: few, if the caller is likely to stop early.
   */
  async *callEach(
    inputs: readonly Input[],
    allowanceOf?: (input: Input) => Allowance,
    size = BATCH.most,
  ): AsyncGenerator<Tried | undefined> {
    for (let done = 0; done < inputs.length; size = Math.min(size * BATCH.growth, BATCH.most)) {
      const batch = inputs.slice(done, done + size);
      const calls = batch.map((input) => ({
        input,
        seconds: this.#secondsFor(input),
        allowance: allowanceOf?.(input),
      }));
      // The page works out a large input's answer while the worker runs it.
      const [outcomes] = await Promise.all([this.#sandbox!.callEach(calls), this.#answer(batch[0]!)]);
      for (const outcome of outcomes) yield await this.#judged(inputs[done++]!, outcome);
    }
  }

  #secondsFor(input: Input): number {
    return secondsFor(this.#around.limits, this.#around.oracle.work(input));
  }

  async #answer(input: Input): Promise<Answer | undefined> {
    if (!this.#answers.has(input)) this.#answers.set(input, await this.#around.oracle.answer(input));
    return this.#answers.get(input);
  }

  async #judged(input: Input, outcome: Outcome): Promise<Tried | undefined> {
    const { oracle, signal } = this.#around;
    const expected = await this.#answer(input);
    signal?.throwIfAborted();
    if (expected === undefined) return undefined;
    const trial = { ...outcome, input, expected };
    if (!isBeyondReach(trial, oracle)) return { ...trial, isRight: oracle.isRight(trial) };
    await this.load(this.#program);
    return undefined;
  }
}
