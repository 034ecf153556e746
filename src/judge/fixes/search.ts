// Tries small edits of a program, singly and then in pairs, until one passes everything.
import { group, sort } from 'd3-array';
import type { Input } from '@/engine/input';
import type { Allowance } from '../limits';
import type { Trial } from '../outcome';
import { checkInFull } from './check';
import { applied, trimmed, type Edit, type Editable, type Fix, type NoFix, type Switch } from './edit';
import { distinct, keyOf } from './oracle';
import { RULES } from './rules';
import { Tester, type Progress, type Surroundings, type Tried } from './tester';

export interface Options extends Surroundings {
  code: string;
  editable: Editable;
  /** The smallest that is known. */
  failure: Trial;
}

/** Where an edit has no switch, it takes a compilation of its own. */
const MOST_COMPILED = 6;
/** So many edits may run out of steps, once they have passed so many inputs. */
const SLOW = { most: 2, afterInputs: 30 };
/** Frames that Python has room for in any browser. */
const SAFE_DEPTH = 250;

class Search {
  readonly #options: Options;
  readonly #tester: Tester;
  /** All that a fix must pass. */
  #inputs: Input[];
  /** Those that are tried first. One that an edit fails moves to the front. */
  #screen: Input[] = [];
  readonly #failing: Input[] = [];
  readonly #passing: Input[] = [];
  #switch?: Switch;
  #mostSteps = 0;
  #secondsToLoad = Infinity;
  /** Set if the memo is at fault: the steps that some inputs take with none. */
  #withoutMemo?: { inputs: Input[]; steps: number };
  #deadline = Infinity;
  #tried = 0;
  #slowOnes = 0;
  /** An edit passed every quick input, and ran out of time on another. */
  #isTooSlow = false;

  constructor(options: Options) {
    this.#options = options;
    this.#tester = new Tester(options);
    this.#inputs = distinct([...options.oracle.inputs, options.failure.input]);
  }

  async result(): Promise<Fix | NoFix> {
    const { editable, failure, oracle, onProgress } = this.#options;
    const none = (reason: NoFix['reason']) => ({ reason, tried: this.#tried });
    if (editable.isTooLong) return none('too-long');
    if (this.#inputs.length < RULES.fewestInputs && !oracle.isEvery) return none('few-inputs');
    await this.#tester.open();
    if (editable.switches) onProgress?.({ stage: 'compiling' });
    this.#switch = await editable.switches?.((code) => this.#tester.load({ code, switchedOn: [] }));
    onProgress?.({ stage: 'preparing' });
    if (!(await this.#learnFailures())) return none('rare');
    await this.#suspectMemo();

    const edits = editable.edits.filter(({ mends }) => !mends || mends === failure.fault?.cause);
    const quick = edits.filter((edit) => !this.#switch || this.#switch([edit]));
    const compiled = edits.filter((edit) => !quick.includes(edit)).slice(0, MOST_COMPILED);
    this.#deadline = performance.now() + RULES.seconds * 1000;
    const fix =
      (await this.#firstOf(
        'singles',
        [...quick, ...compiled].map((edit) => [edit]),
      )) ?? (await this.#firstOf('pairs', await this.#pairsOf(quick)));
    if (!fix && this.#isTooSlow) return none('too-slow');
    if (!fix) return { ...none(this.#isLate ? 'out-of-time' : 'no-edit'), hasTable: editable.hasTable };
    return fix.passed >= RULES.fewestInputs || fix.isEvery ? fix : none('few-inputs');
  }

  get #isLate(): boolean {
    return performance.now() > this.#deadline;
  }

  #isQuick(input: Input): boolean {
    return this.#options.oracle.work(input) <= RULES.quickWork;
  }

  #allowance(input: Input, times = 1): Allowance {
    const work = this.#options.oracle.work(input);
    const steps = times * (RULES.steps + RULES.stepsPerWork * work) + 4 * this.#mostSteps;
    return { steps, depth: Math.ceil(SAFE_DEPTH + work) };
  }

  #callEach(inputs: readonly Input[], size?: number) {
    return this.#tester.callEach(inputs, (input) => this.#allowance(input), size);
  }

  async #load(edits: readonly Edit[]): Promise<boolean> {
    const code = applied(this.#options.code, edits);
    if (code === undefined) return false;
    const switched = this.#switch?.(edits);
    return !(await this.#tester.load(switched ?? { code }, this.#switch ? Infinity : this.#secondsToLoad));
  }

  /** Runs the program as it stands. False if it fails too few inputs to tell it from a fix. */
  async #learnFailures(): Promise<boolean> {
    const { failure, oracle } = this.#options;
    await this.#load([]);
    // A file may call its function as it loads, and an edit may keep that from ending.
    const start = performance.now();
    await this.#load([]);
    this.#secondsToLoad = 0.2 + (performance.now() - start) / 100;

    const failing = this.#failing;
    const isEndless = failure.fault?.kind === 'time';
    const tryEach = async (inputs: readonly Input[]) => {
      for (const input of inputs) {
        if (
          failing.length >= RULES.failuresKept ||
          (failing.length >= RULES.fewestFailures && !this.#isQuick(input))
        )
          return;
        if (keyOf(input) === keyOf(failure.input)) continue;
        const tried = await this.#tester.call(input, this.#allowance(input, isEndless ? 1 : RULES.firstRun));
        if (!tried || (tried.fault?.kind === 'time' && !isEndless)) continue;
        (tried.isRight ? this.#passing : failing).push(input);
        if (!tried.fault && !isEndless && this.#isQuick(input))
          this.#mostSteps = Math.max(this.#mostSteps, tried.steps!);
        if (tried.fault) await this.#load([]);
      }
    };
    failing.push(failure.input);
    const byWork = (inputs: Input[]) => sort(inputs, (input) => oracle.work(input));
    const quick = byWork(this.#inputs.filter((input) => this.#isQuick(input)));
    await tryEach(quick);
    if (failing.length < RULES.fewestFailures)
      await tryEach(oracle.spare().filter((input) => this.#isQuick(input)));
    await tryEach(byWork(this.#inputs.filter((input) => !this.#isQuick(input))));

    this.#inputs = distinct([...this.#inputs, ...failing]);
    const slow = failing.filter((input) => !this.#isQuick(input));
    this.#screen = distinct([
      ...failing.filter((input) => this.#isQuick(input)),
      ...quick,
      ...slow.slice(0, 1),
    ]);
    return failing.length >= RULES.fewestFailures;
  }

  async #stepsOn(inputs: Input[]): Promise<number> {
    let steps = 0;
    for await (const tried of this.#callEach(inputs)) steps += tried?.steps ?? 0;
    return steps;
  }

  async #suspectMemo(): Promise<void> {
    const { editable, oracle } = this.#options;
    if (!editable.withoutMemo || !(await this.#load([editable.withoutMemo]))) return;
    for (const input of this.#failing) {
      const tried = await this.#tester.call(input, this.#allowance(input));
      if (tried && !tried.isRight && tried.fault?.kind !== 'time') return;
    }
    const inputs = sort(this.#screen, (input) => -oracle.work(input)).slice(0, RULES.failuresKept);
    this.#withoutMemo = { inputs, steps: await this.#stepsOn(inputs) };
  }

  async #passesScreen(edits: Edit[]): Promise<boolean> {
    if (!(await this.#load(edits))) return false;
    const screen = this.#screen;
    // Most edits fail the first input.
    for await (const tried of this.#callEach(screen, 1)) {
      if (tried?.isRight !== false) continue;
      const index = screen.indexOf(tried.input);
      // It may only be slower than the textbook, which the judge's own limits will tell.
      const mayBeSlow = tried.fault?.kind === 'time' && index >= SLOW.afterInputs && !this.#withoutMemo;
      if (mayBeSlow && this.#slowOnes++ < SLOW.most) return true;
      if (this.#isQuick(tried.input)) screen.unshift(...screen.splice(index, 1));
      return false;
    }
    const off = this.#withoutMemo;
    return (
      !off || ((await this.#load(edits)) && (await this.#stepsOn(off.inputs)) <= RULES.memoShare * off.steps)
    );
  }

  async #checkInFull(edits: Edit[]): Promise<Fix | undefined> {
    const { code, oracle } = this.#options;
    const inputs = this.#inputs;
    const checked = await checkInFull(applied(code, edits)!, inputs, this.#tester, this.#options);
    const { passed = [], failed: { input: failed, fault } = {} } = checked ?? {};
    this.#isTooSlow ||= fault?.kind === 'time' && !this.#isQuick(failed!);
    if (failed) this.#screen.splice(this.#isQuick(failed) ? 0 : this.#screen.length, 0, failed);
    const keys = new Set(passed.map(keyOf));
    if (failed || !this.#failing.every((input) => keys.has(keyOf(input)))) return undefined;
    return { edits, passed: passed.length, isEvery: oracle.isEvery && passed.length === inputs.length };
  }

  async #firstOf(stage: Progress['stage'], candidates: Edit[][]): Promise<Fix | undefined> {
    for (const [index, edits] of candidates.entries()) {
      if (this.#isLate) return undefined;
      this.#options.onProgress?.({
        stage,
        done: index,
        total: candidates.length,
        share: index / candidates.length,
      });
      this.#tried++;
      if (!(await this.#passesScreen(edits))) continue;
      const start = performance.now();
      const fix = await this.#checkInFull(edits);
      if (fix) return fix;
      // Only half counts, so that one slow check does not end the search, and many do.
      this.#deadline += (performance.now() - start) / 2;
    }
    return undefined;
  }

  /** The same change in two places, and then the edits that help most, each with every other. */
  async #pairsOf(edits: Edit[]): Promise<Edit[][]> {
    const { code, onProgress } = this.#options;
    // Those at the front of the screen have told the best edits apart.
    const inputs = distinct([
      ...this.#failing,
      ...this.#screen.slice(0, 4),
      ...this.#passing.slice(-4),
    ]).filter((input) => this.#isQuick(input));
    const behaviours = new Map<string, { edit?: Edit; score: number }>();
    for (const edit of [undefined, ...edits]) {
      onProgress?.({ stage: 'ranking' });
      if (this.#isLate || !(await this.#load(edit ? [edit] : []))) continue;
      const trials = [];
      for await (const tried of this.#callEach(inputs)) trials.push(tried);
      const behaviour = trials
        .map((tried) => tried?.actual ?? `${tried?.fault?.kind} ${tried?.fault?.line}`)
        .join();
      const score = trials.reduce((sum, tried) => sum + (tried ? nearness(tried) : 0), 0);
      // Edits that behave alike are one lead, unless they mend all that is known to fail.
      const mendsAll = trials.every((tried, at) => tried?.isRight || !this.#failing.includes(inputs[at]!));
      const key = mendsAll ? `${behaviours.size}` : behaviour;
      if (!behaviours.has(key)) behaviours.set(key, { edit, score });
    }
    const leads = [...behaviours.values()]
      .sort((a, b) => b.score - a.score)
      .flatMap(({ edit }) => edit ?? [])
      .slice(0, RULES.leads);
    const pairs = [
      ...twinsIn(code, edits),
      ...leads.flatMap((lead, at) =>
        edits.filter((edit) => !leads.slice(0, at + 1).includes(edit)).map((edit) => [lead, edit]),
      ),
    ];
    const isPossible = (pair: Edit[]) =>
      applied(code, pair) !== undefined && (!this.#switch || this.#switch(pair));
    return pairs.filter(isPossible).slice(0, RULES.pairs);
  }
}

/** 1 for the right answer, less for a number that is further from it, and nothing for a fault. */
function nearness({ isRight, fault, actual, expected }: Tried): number {
  if (isRight || fault) return Number(isRight);
  return 0.25 + (0.25 / (1 + Math.abs(Number(actual) - Number(expected))) || 0);
}

/** The pairs of edits that make the same change of the same kind. A mistake is often made twice. */
export function twinsIn(code: string, edits: readonly Edit[]): Edit[][] {
  const alike = group(edits, ({ kind, changes }) => {
    const texts = changes.map((change) => trimmed(code, change));
    return JSON.stringify([kind, texts.map(({ from, to, insert }) => [code.slice(from, to), insert])]);
  });
  return [...alike.values()].flatMap((each) =>
    each.flatMap((edit, at) => each.slice(at + 1, at + 3).map((other) => [edit, other])),
  );
}

export const findFix = (options: Options) => new Search(options).result();
