import { draw, onClick, parts, present, reveal } from '@/browser/dom';
import { keep } from '@/browser/visit';
import type { Change } from '@/judge/fixes/edit';
import { changesTo, hunksOf } from '@/judge/fixes/hunks';
import { LANGUAGES } from '@/languages';
import { cleaned } from '@/languages/paste';
import type { Watch } from '../watch/watch';
import type { Verdict, Workbench } from '../workbench';
import { judgedGrounds, type Failed, type Grounds } from './grounds';
import { appliedMarks, ladderMarks, offerMarks, RUNGS, type Ladder } from './ladder';
import { loadFixWords, type FixWords } from './words';

/** Find my mistake: the search for a fix, and the hints that tell it. */
export class FindMistake {
  readonly #workbench: Workbench;
  readonly #watch: Watch;
  readonly #words: FixWords;
  readonly #ownGrounds: () => Grounds;
  #failed?: Failed;
  #ladder?: Ladder & { key: string };
  /** While the editor holds what Apply made: that text, and the change back. */
  #applied?: { code: string; undo: Change };
  /** The search that is running. */
  #search?: symbol;
  /** The latest explanation to have been asked for. */
  #turn?: symbol;

  constructor(workbench: Workbench, watch: Watch, words: FixWords, ownGrounds: () => Grounds) {
    this.#workbench = workbench;
    this.#watch = watch;
    this.#words = words;
    this.#ownGrounds = ownGrounds;
    this.#ladder = keep('fix', () => this.#ladder);

    const actions: Record<string, () => unknown> = {
      find: () => this.#find(),
      next: () => this.#climb(),
      apply: () => this.#apply(),
      undo: () => this.#undo(),
      show: () => this.#show(),
    };
    // Each button makes way for the next, which the second half of a double click would press.
    onClick(
      workbench.pane.fixSlot,
      '[data-step]',
      ({ dataset }, { detail }) => detail > 1 || actions[dataset.step!]!(),
    );
    workbench.onEdit(() => this.#draw());
    workbench.onTest(() => {
      this.#ladder = undefined;
      this.#draw();
    });
    workbench.onChoose(() => this.#draw());
  }

  follow(verdict: Verdict | undefined): void {
    const failure = verdict?.report.failure;
    this.#failed = undefined;
    if (verdict && failure && 'input' in failure) {
      const { problem, language, exercise, code: text } = verdict.submission;
      const code = cleaned(text, language, exercise?.signature);
      const grounds = exercise
        ? judgedGrounds({ ...verdict.submission, exercise }, failure, this.#workbench.textOf(failure.input))
        : this.#ownGrounds();
      const key = JSON.stringify([problem, language, code.trimEnd(), grounds.key]);
      this.#failed = { ...verdict, code, failure, grounds, key };
    }
    this.#draw();
    this.#markLine();
  }

  /** While a run is under way, the verdict may be on code that has since been edited. */
  get #standing(): Failed | undefined {
    return this.#failed && this.#workbench.holds(this.#failed.submission.code) ? this.#failed : undefined;
  }

  get #current(): Ladder | undefined {
    return this.#ladder && this.#ladder.key === this.#standing?.key ? this.#ladder : undefined;
  }

  #draw(): void {
    const [{ pane, code, words: pageWords }, words, failed, ladder] = [
      this.#workbench,
      this.#words,
      this.#standing,
      this.#current,
    ];
    const isApplied = !failed && code === this.#applied?.code;
    const marks = isApplied
      ? appliedMarks(words)
      : ladder
        ? ladderMarks(ladder, failed!, words, pageWords.line)
        : failed && !this.#search && offerMarks(words);
    draw(pane.fixSlot, present([marks]));
  }

  #markLine(): void {
    const result = this.#current?.result;
    if (result && 'edits' in result)
      this.#workbench.markLine(this.#failed!.submission, result.edits[0]!.line);
  }

  /** Brings the latest hint into sight, and to a screen reader. The next button is one Tab away. */
  #present(): void {
    this.#draw();
    this.#markLine();
    const { fixSlot } = this.#workbench.pane;
    const latest = parts(fixSlot, '.rung').at(-1);
    latest?.focus({ preventScroll: true });
    for (const each of latest ? [latest.parentElement!.lastElementChild!, latest] : []) reveal(each);
  }

  async #find(): Promise<void> {
    const [workbench, failed] = [this.#workbench, this.#failed!];
    let result = failed.report.searched;
    if (LANGUAGES[failed.submission.language].open) {
      const search = (this.#search = Symbol());
      const running = workbench.run(
        async (context) => {
          const { searchFor } = await import('./search');
          result = await searchFor(
            failed,
            context,
            (label, share) => workbench.pane.working(label, share),
            this.#words,
          );
          return undefined;
        },
        { keepsReport: true },
      );
      this.#draw();
      await running;
      if (search === this.#search) this.#search = undefined;
      if (!result) return this.#draw();
    }
    this.#ladder = { key: failed.key, result, rung: RUNGS.line };
    if (!this.#current) return this.#draw();
    this.#present();
    if (result && !('edits' in result)) await this.#explain();
  }

  async #climb(): Promise<void> {
    const rung = ++this.#current!.rung;
    this.#present();
    if (rung === RUNGS.kind) await this.#explain();
  }

  #play() {
    const { typed, entry } = this.#failed!.grounds;
    this.#watch.fields.entry = entry;
    return this.#watch.run(typed);
  }

  /** Plays the failing input, and finds where it goes wrong. */
  async #explain(): Promise<void> {
    const [workbench, failed, ladder] = [this.#workbench, this.#failed!, this.#current!];
    const { language } = failed.submission;
    const isHere = !!LANGUAGES[language].open;
    const { result } = ladder;
    const turn = (this.#turn = Symbol());
    const stands = () => turn === this.#turn && ladder === this.#current && !workbench.isRunning;
    const recording = isHere ? await this.#play() : undefined;
    // A recurrence is drawn without a recording. Other code that has none was stopped.
    if (!stands() || (isHere && !recording && language !== 'recurrence')) return;
    this.#present();
    await workbench.run(
      async (context) => {
        const { bestFor, growingFor, partingFor } = await import('./evidence');
        if (result && 'edits' in result)
          ladder.parting = await partingFor(failed, result, recording, context);
        else if (!failed.failure.fault) {
          ladder.best = await bestFor(failed, workbench.lang);
          if (isHere) ladder.growing = await growingFor(failed, context);
        }
        return undefined;
      },
      { keepsReport: true },
    );
    if (!stands()) return;
    // Where no one step goes wrong, the table at the end shows what is missing.
    if (result && 'edits' in result) await this.#watch.goTo(ladder.parting?.event ?? Infinity);
    this.#present();
  }

  /** Goes to the figure, at the step that the hint tells of. */
  async #show(): Promise<void> {
    const { parting } = this.#current!;
    const { typed } = this.#failed!.grounds;
    if (!this.#watch.isShowing(typed.input)) await this.#play();
    await this.#watch.goTo(parting!.event);
    this.#markLine();
    this.#watch.reveal();
  }

  #apply(): void {
    const { editor, code: text } = this.#workbench;
    const [{ code }, { result }] = [this.#failed!, this.#current!];
    if (!result || !('edits' in result)) return;
    editor.change(changesTo(text, code, hunksOf(code, result.edits)));
    this.#applied = { code: editor.code, undo: { from: 0, to: editor.code.length, insert: text } };
    this.#present();
  }

  #undo(): void {
    this.#workbench.editor.change([this.#applied!.undo]);
    this.#workbench.pane.fixSlot.closest<HTMLElement>('.results')!.focus({ preventScroll: true });
  }
}

export const startFinding = async (workbench: Workbench, watch: Watch, ownGrounds: () => Grounds) =>
  new FindMistake(workbench, watch, await loadFixWords(workbench.lang), ownGrounds);
