import { fill, mark, onClick, part, parts, reveal, type Mark, type Marks } from '@/browser/dom';
import { keep, kept } from '@/browser/visit';
import type { Typed } from '@/editor/inputs';
import { isOneOf } from '@/engine/lang';
import type { FigureElement } from '@/figure/element';
import { faulted, type Fault } from '@/judge/outcome';
import { LANGUAGE_IDS, LANGUAGES } from '@/languages';
import { exerciseIds } from '@/problems/exercises';
import type { Recording } from '@/recording/format';
import { FRAGMENT } from '@/recording/limits';
import type { Place } from '@/recording/link';
import { BadInput } from '@/recording/values';
import { OWN_PROBLEM } from '../link';
import { RecurrenceTable } from '../recurrence/table';
import type { TaskContext } from '../runner';
import type { Workbench } from '../workbench';
import { EditorPanel } from './code-panel';
import { WatchFields } from './fields';
import type { Showing, Viewer } from './viewer';
import { loadWatchWords } from './words';

const report = (...marks: (Mark | Marks)[]) => mark('div', { class: 'report' }, marks.flat());

/** The recording on show, and all that a reload needs to show it again. */
interface Watched {
  /** Of the copy that is kept. */
  id?: number;
  /** What the editor held. */
  code: string;
  expected?: string;
  /** The report has told how this run ends. */
  isUnderReport?: boolean;
  isFromLink?: boolean;
  place?: Place;
}

/** Watch it run: records the reader's code on one input, or opens a link's recording, and hands it to the viewer. */
export class Watch {
  readonly fields: WatchFields;

  readonly #workbench: Workbench;
  readonly #section: HTMLElement;
  readonly #element: FigureElement;
  readonly #table: RecurrenceTable;
  #viewer?: Viewer;
  #panel?: EditorPanel;
  #watched?: Watched;

  constructor(workbench: Workbench) {
    const { root } = (this.#workbench = workbench);
    this.#section = part(root, '.recording');
    this.#element = part(this.#section, 'step-figure');
    this.fields = new WatchFields(workbench, () => void this.#watch());
    onClick(root, '[data-action=watch]', () => this.#watch());
    onClick(root, '[data-action=watch-failure]', () => {
      this.fields.entry = undefined;
      void this.run({ input: workbench.textOf(workbench.failingInput!), expected: '' });
    });
    workbench.onChoose(() => this.#close());
    workbench.onTest(() => this.#close());
    workbench.onEdit(() => this.#noteCode());
    this.#table = new RecurrenceTable(workbench, this.fields, (isOpen) => this.#setOpen(isOpen));
  }

  /** Fills the fields and plays that run, to explain the report, which stays. */
  run(values: Typed): Promise<Recording | undefined> {
    this.fields.give(values, values.expected && this.#workbench.code);
    return this.#watch(true);
  }

  /** Whether the figure plays the code in the editor on this input. */
  isShowing(input: string): boolean {
    return (
      !!this.#watched && this.#workbench.holds(this.#watched.code) && this.#viewer!.recording?.input === input
    );
  }

  /** Moves the figure to an event of the recording, if one is given. */
  async goTo(event: number | undefined): Promise<void> {
    if (event !== undefined && this.#watched) await this.#viewer!.goTo(event);
  }

  /** As the page opens: goes back to the recording that was on it before a reload. False if there was none. */
  resume(): boolean {
    const before = kept<Watched | false>('watched');
    keep(
      'watched',
      () => this.#viewer && (this.#watched ? { ...this.#watched, place: this.#viewer.place } : false),
    );
    if (!before) return false;
    void this.#tryToLoad().then(async (loaded) => {
      if (!loaded) return;
      const { store, words } = loaded;
      const recording = await store.keptRecording(before.id!);
      if (!recording) return location.hash ? this.openLink(location.hash) : this.#alert(words.notKept);
      if (before.isFromLink && !(await this.#showSource(recording))) return;
      await this.#show(recording, before);
    });
    return true;
  }

  /** Plays the recording in a link's fragment, if it has one. The same text `fromFile` may be of any length. */
  async openLink(fragment: string, fromFile = false): Promise<void> {
    if (!fragment.includes(`${FRAGMENT}=`)) return;
    const loaded = await this.#tryToLoad();
    if (!loaded) return;
    const { BadLink, readFragment } = loaded.links;
    try {
      const { recording, place } = readFragment(fragment, fromFile);
      if (!(await this.#showSource(recording))) return;
      await this.#show(recording, { code: recording.source, place });
      this.reveal();
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      // Events that no program could have made may be more than the analysis can follow.
      this.#alert(loaded.words.badLink[error instanceof BadLink ? error.reason : 'damaged']);
    }
  }

  /** All that plays a recording is fetched with the first one. */
  async #load() {
    const { lang, pane, editor, root } = this.#workbench;
    const [{ Viewer }, recorder, store, links, words] = await Promise.all([
      import('./viewer'),
      import('./record'),
      import('./kept'),
      import('@/recording/link'),
      loadWatchWords(lang),
      this.#element.start(),
    ]);
    this.#panel ??= new EditorPanel(this.#element.figure, editor, root);
    this.#viewer ??= new Viewer(this.#section, pane.summary, lang, words);
    return { viewer: this.#viewer, recorder, store, links, words };
  }

  /** For a recording that no run of this page has made. Says so if the player cannot be fetched. */
  #tryToLoad() {
    return this.#load().catch(() => this.#alert(this.#section.dataset.notLoaded!));
  }

  #alert(message: string): void {
    this.#close();
    this.#workbench.pane.finish(report(mark('p', { class: 'pane-alert', role: 'alert' }, message)));
  }

  /** Goes to a recording's own problem and language, with its code in the editor and its input in the fields. */
  async #showSource({ problem, language, source, input, expected }: Recording): Promise<boolean> {
    const workbench = this.#workbench;
    const { choice } = workbench;
    const isHere = problem === OWN_PROBLEM && language === choice.language && workbench.holds(source);
    const known = exerciseIds.includes(problem) ? problem : OWN_PROBLEM;
    const isShown = await workbench.openLinked(
      isHere
        ? choice
        : { problem: known, language: isOneOf(LANGUAGE_IDS, language) ? language : choice.language },
      source,
    );
    if (isShown && (input !== this.fields.values.input || workbench.draft.isFromLink))
      this.fields.showLinked({ input, expected: workbench.exercise ? '' : expected });
    return isShown;
  }

  async #show(recording: Recording, watched: Watched, { signal, recordOn }: Showing = {}): Promise<void> {
    const workbench = this.#workbench;
    const { viewer } = await this.#load();
    const { fault } = recording;
    const hasCrashed = fault && !['steps', 'time', 'memory', 'output'].includes(fault.kind);
    const submission = { ...workbench.submission, code: watched.code };
    const crash = hasCrashed ? workbench.reportView(submission).fault(faulted(fault as Fault)) : undefined;
    const id = watched.id ?? Date.now();
    signal?.throwIfAborted();
    this.#setOpen(true);
    try {
      const [headline, keepAs] = [watched.isUnderReport ? [] : crash, watched.id ? undefined : id];
      await viewer.show(recording, { ...watched, headline, keepAs, signal, recordOn });
    } catch (error) {
      if (signal?.aborted && !this.#watched) this.#close();
      throw error;
    }
    this.#watched = { ...watched, id, isFromLink: workbench.draft.isFromLink };
    this.#section.classList.add('shown');
    this.#noteCode();
  }

  /** The figure takes the place of the statement, whose title stays. */
  #setOpen(isOpen: boolean): void {
    if (isOpen === !this.#section.hidden) return;
    this.#section.hidden = !isOpen;
    this.#workbench.root.classList.toggle('with-figure', isOpen);
    if (!matchMedia('(min-width: 60rem)').matches) return;
    for (const each of parts<HTMLDetailsElement>(this.#workbench.root, '[data-statement]'))
      each.open = !isOpen;
  }

  /** With `isAboutToReopen`, the figure keeps its room. */
  #close(isAboutToReopen = false): void {
    const { pane, root } = this.#workbench;
    this.#viewer?.close();
    this.#element.figure?.emit('moved');
    this.#element.removeAttribute('data-ready');
    this.#watched = undefined;
    this.#panel?.turn(false);
    this.#section.classList.remove('shown');
    root.classList.remove('outdated', 'under-report');
    fill(pane.summary, []);
    this.#workbench.foldReport(false);
    if (!isAboutToReopen) this.#setOpen(false);
  }

  /** Lines and findings are of the code that was recorded, and are withdrawn while the editor holds other code. */
  #noteCode(): void {
    const [workbench, watched] = [this.#workbench, this.#watched];
    if (!watched) return;
    const holds = workbench.holds(watched.code);
    watched.isFromLink &&= workbench.draft.isFromLink;
    workbench.root.classList.toggle('outdated', !holds);
    workbench.root.classList.toggle('under-report', holds && !!watched.isUnderReport);
    workbench.foldReport(holds && !watched.isUnderReport);
    this.#panel!.turn(holds, this.#viewer!.recording!.source);
    if (holds) workbench.editor.mark(this.#viewer!.faultyLine);
  }

  reveal(): void {
    const { summary } = this.#workbench.pane;
    reveal(summary.firstElementChild ?? summary);
    reveal(this.#element);
    this.#element.focus({ preventScroll: true });
  }

  async #watch(isUnderReport = false): Promise<Recording | undefined> {
    const workbench = this.#workbench;
    let recording: Recording | undefined;
    this.fields.refuse('');
    this.#close(true);
    if (this.#table.applies) return void (await this.#table.show(isUnderReport));
    const task = async (context: TaskContext) => {
      const watched = { code: context.submission.code, expected: this.fields.values.expected, isUnderReport };
      const made = await this.#record(context);
      if ('tag' in made) return made;
      await this.#show(made.recording, watched, { ...made, signal: context.signal });
      ({ recording } = made);
      return undefined;
    };
    await workbench.run(task, { keepsReport: isUnderReport });
    if (!recording) return void (workbench.isRunning || this.#watched || this.#setOpen(false));
    if (!workbench.draft.isFromLink)
      history.replaceState(history.state, '', location.pathname + location.search);
    this.reveal();
    return recording;
  }

  /** The recording, or else what to tell the reader. */
  async #record({
    submission,
    open,
    signal,
  }: TaskContext): Promise<({ recording: Recording } & Showing) | Mark> {
    const workbench = this.#workbench;
    const { lang, pane } = workbench;
    const fields = { ...this.fields.values, entry: this.fields.entry };
    const handover = LANGUAGES[submission.language].open ? undefined : await import('../java/handover');
    const { recorder, words } = await this.#load();
    let opened: ReturnType<typeof open> | undefined;
    const sandbox = () => (opened ??= open());
    const { code, outline } = await recorder.outlineFor(submission, async () => handover ?? sandbox());
    signal.throwIfAborted();
    const faultReport = (fault: Fault) => {
      workbench.markLine(submission, fault.line);
      return report(workbench.reportView(submission).fault(faulted(fault)));
    };
    if ('kind' in outline) return faultReport(outline);

    const entry = recorder.entryFor(submission, outline, fields);
    this.fields.offer(outline, entry, words.wholeFile);
    let plan;
    try {
      plan = await recorder.planFor(submission, code, entry, fields, lang);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.fields.refuse(words.badInput[error.reason](error.text));
      return workbench.lastReport();
    }
    if (handover) return handover.recording(plan.watch, plan.about, lang);

    const watcher = await sandbox();
    pane.working(words.recording);
    const recording = await recorder.recordingOf(plan, submission.language, watcher);
    signal.throwIfAborted();
    const { fault, events, returned, output } = recording;
    const recordOn = async (input: string) =>
      recorder.recordingOf(
        await recorder.planFor(submission, code, entry, { input, expected: '' }, lang),
        submission.language,
        watcher,
      );
    if (events.heads.length > 0) return { recording, recordOn };
    if (fault) return faultReport({ ...fault, kind: fault.kind === 'steps' ? 'memory' : fault.kind });
    return returned === undefined && !output ? report(mark('p', {}, words.nothingToRun)) : { recording };
  }
}
