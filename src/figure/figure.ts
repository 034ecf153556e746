import { Refused } from '@/engine/input';
import { CODE_LANGUAGES, USUAL_CODE, type CodeLanguage, type Lang } from '@/engine/lang';
import { parseChoice, parseNumber, writeInput } from '@/engine/parse';
import { readPosition, writePosition, type Position, type Show } from '@/engine/position';
import { writeQuery, type Params } from '@/engine/query';
import type { Focus, Frame, Run } from '@/engine/frames';
import { CODE_VIEW } from '@/engine/setup';
import { isNotLoaded } from '@/browser/download';
import { pagePath } from '@/browser/routes';
import { settings } from '@/browser/settings';
import { Listings } from './listings';
import type { Notices } from './notices';
import { impliedTab, SPEEDS, type Listing } from './parts';
import type { Reasons } from './refusals';
import { readRequest, solve, type FigureConfig, type Given, type Request, type Solved } from './request';
import type { FigureWords, ToolWords } from './words';

/** How a tool changes what a figure shows, and what a tap on a picture means. */
export interface Override {
  frame?(frame: Frame): Frame;
  /** `tapped` is false for an arrow key. */
  pick?(picked: Focus, tapped: boolean): void;
}

/** What a link asks of a tool: the request that the tool needs, and how to start it once that is shown. */
export interface ToolLink {
  request: Request;
  start(): void | Promise<void>;
}

type ReadToolLink = (params: Params, request: Request) => Promise<ToolLink | undefined>;

interface Events {
  /** Something else is shown: another input, solver or set of views. */
  show: [];
  /** The frame changed. Its motion should last this many milliseconds. */
  frame: [motion: number];
  /** The reader took the figure somewhere, so playback stops and the address follows. */
  moved: [];
  /** Another view is in front, where the views are tabs. */
  tab: [];
  /** The reader chose something else that a link carries, such as the size of step. Playback goes on. */
  chose: [];
  /** A request was turned down, for this reason, or the reason no longer stands (''). */
  alert: [message: string, field?: string, place?: { from: number; to: number }];
}

/** What the reader asked for and has not got yet. After a reload it is asked for again. */
export type Awaited = { follow: Params } | { change: Params };

const STEP_MOTION_MS = 420;

/** A figure's state. Controls, panels and tools change it through these methods and listen for the result. */
export class Figure {
  solved!: Solved;
  listing?: Listing;
  position: Position = { step: 0, focus: {} };
  frame!: Frame;
  /** The code language, where a link or the reader chose one for this figure. */
  code?: CodeLanguage;
  /** The parameters of the link that was followed last, for tools that have their own. */
  linked: Params = {};
  /** Parameters that tools add to the figure's link. */
  extras: Params = {};
  /** The view in front, where the views are tabs. */
  tab = '';
  /** The size of step: 0 is the finest. */
  stepSize: number;
  /** One of `SPEEDS`, where a link or the reader chose it. */
  speed?: string;
  awaited?: Awaited;
  /** The tools that are on their way. */
  readonly awaitedTools = new Set<string>();
  /** The exercise in progress: its tool, and all that the tool needs to take it up again. */
  exercise?: { tool: string; state(): unknown; isUnderWay(): boolean };
  /** Fetches what the stage needs before it can show a run. */
  prepare?: (solved: Solved) => Promise<unknown>;
  /** Loaded with the first tool. */
  toolWords!: ToolWords;

  readonly #readToolLink: ReadToolLink;
  #opened?: Given & { listing?: Listing };
  #hovered?: Focus;
  #override?: Override;
  #pending?: AbortController;
  readonly #listeners = new Map<keyof Events, Set<(...details: never) => void>>();
  readonly #listings: Listings;

  constructor(
    readonly root: HTMLElement,
    readonly config: FigureConfig,
    readonly lang: Lang,
    readonly words: FigureWords,
    readonly reasonOf: Reasons,
    readonly notices: Notices,
    readToolLink: ReadToolLink,
  ) {
    this.stepSize = config.stepSize ?? 0;
    this.on('alert', (message) => notices.alert(message));
    this.#readToolLink = readToolLink;
    this.#listings = new Listings(root);
  }

  get run(): Run {
    return this.solved.run;
  }

  get codeLanguage(): CodeLanguage {
    return this.code ?? settings.read().code ?? USUAL_CODE[this.lang];
  }

  /** Every view that the run can fill: those on screen in their order, then the others. */
  get offeredViews(): string[] {
    const { viewIds, solver } = this.solved;
    return [...new Set([...viewIds, ...solver.views, ...(solver.extraViews ?? [])])];
  }

  /** The problem on show, which further requests go on using. */
  get #given(): Given | undefined {
    return this.solved && { id: this.solved.setup.problem, problem: this.solved.problem };
  }

  /** Returns a function that stops listening. */
  on<E extends keyof Events>(event: E, listener: (...details: Events[E]) => void): () => void {
    const listeners = this.#listeners.get(event) ?? new Set();
    this.#listeners.set(event, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  emit<E extends keyof Events>(event: E, ...details: Events[E]): void {
    for (const listener of this.#listeners.get(event) ?? []) listener(...(details as never));
  }

  /**
   * Shows what a link asks for. What it leaves out is as the page set it; a bad link changes nothing.
   * `views` are those to show if it names none.
   */
  async follow(
    params: Params,
    views = this.config.solvers === 'all' ? undefined : this.config.views,
    motion = 0,
  ): Promise<boolean> {
    const { setup, start } = this.config;
    // A link that names its problem is complete, and owes nothing to the lesson's choices.
    const complete = params.problem !== undefined && params.solver !== undefined;
    const base = {
      setup: complete ? { ...setup, problem: '' } : setup,
      views: views && params.tab ? [...new Set([...views, params.tab])] : views,
      given: this.#given,
    };
    let tool: ToolLink | undefined;
    const followed = await this.#open(
      { follow: params },
      async () => {
        const request = await readRequest(params, this.lang, base, true);
        tool = await this.#readToolLink(params, request);
        return tool?.request ?? request;
      },
      (solved) => {
        const asOnPage = JSON.stringify(solved.setup) === JSON.stringify(setup) && params.step === undefined;
        const step = start.step === 'end' && !params.loop ? 'end' : undefined;
        const show = !complete && solved.setup.problem === setup.problem ? start.show : undefined;
        const kept = asOnPage ? start : { step, show };
        const position = readPosition({ ...kept, ...params }, solved.run);
        const choice = <T extends string>(name: string, allowed: readonly T[]) =>
          params[name] === undefined ? undefined : parseChoice(params[name], name, allowed);
        const sizes = { name: 'by', min: 0, max: solved.run.stepSizes.length - 1 };
        Object.assign(this, {
          code: choice('code', CODE_LANGUAGES) ?? this.code,
          tab: choice('tab', solved.viewIds) ?? impliedTab(solved, position.focus),
          speed: choice('speed', SPEEDS) ?? this.speed,
          stepSize: params.by === undefined ? this.stepSize : parseNumber(params.by, sizes),
          linked: params,
        });
        return position;
      },
      motion,
    );
    if (!followed || !tool) return followed;
    // The exercise is part of what the link asked for.
    this.root.removeAttribute('data-ready');
    await tool.start();
    if (!this.awaited) this.#settle();
    return true;
  }

  /** Changes the problem, solver or input. A reader who was at the end stays at the end. */
  async change(params: Params, motion = 0): Promise<boolean> {
    const { setup, viewIds, run, seeded } = this.solved;
    const { position } = this;
    const reset = this.config.solvers === 'all' && (params.solver ?? params.problem) !== undefined;
    // An input that the reader did not just type is no reason to refuse a solver.
    const lenient = `${Object.keys(params)}` === 'solver';
    const base = { setup, seeded, views: reset ? undefined : viewIds, given: this.#given };
    this.emit('moved');
    const changed = await this.#open(
      { change: params },
      () => readRequest(params, this.lang, base, lenient),
      (next) => {
        this.linked = {};
        if (`${next.viewIds}` !== `${viewIds}`) this.tab = next.viewIds[0]!;
        if (lenient && JSON.stringify(next.setup.input) !== JSON.stringify(setup.input))
          this.notices.toast(this.words.exampleInstead);
        if (next.run === run) return position;
        const atEnd = position.step === run.last && (run.last > 0 || this.config.start.step === 'end');
        return { step: atEnd ? next.run.last : 0, focus: {}, show: position.show };
      },
      motion,
    );
    if (changed) this.emit('moved');
    return changed;
  }

  /** Shows the same moment in other views, chosen from `offeredViews`. */
  async showViews(viewIds: string[]): Promise<void> {
    const place = () => {
      this.linked = {};
      return this.position;
    };
    if (
      await this.#open({ change: { views: `${viewIds}` } }, async () => ({ ...this.solved, viewIds }), place)
    )
      this.emit('chose');
  }

  /** Shows a problem that the page holds as a value, at the step that `place` picks. `listing` fills its code view. */
  open(
    given: Given & { listing?: Listing },
    params: Params = {},
    place = ({ run }: Solved) => readPosition(params, run),
  ): Promise<boolean> {
    this.#opened = given;
    const base = { setup: { ...this.config.setup, problem: '' }, given };
    const read = () => readRequest({ ...params, problem: given.id }, this.lang, base);
    return this.#open({ follow: params }, read, place);
  }

  /** Gives up the solve in progress, if any. */
  cancel(): void {
    this.#pending?.abort();
    this.awaited = undefined;
    this.awaitedTools.clear();
    this.#settle();
  }

  goTo(step: number, motion = STEP_MOTION_MS): void {
    this.advanceTo(step, motion);
    this.emit('moved');
  }

  /** Moves as playback does: without stopping it, and without touching the address. */
  advanceTo(step: number, motion: number, focus: Focus = {}): void {
    this.#hovered = undefined;
    this.position = { ...this.position, step, focus };
    this.redraw(motion);
  }

  /** Adds to what the reader is looking at. With `toggle`, choosing the same again lets go of it. */
  pick(picked: Focus, toggle = false): void {
    if (this.#override?.pick) return this.#override.pick(picked, toggle);
    const { cell, item, traced } = this.position.focus;
    const again = toggle && (picked.cell ? `${picked.cell}` === `${cell}` : picked.item === item);
    if (picked.cell) this.focusOn({ ...(!again && picked), traced });
    else this.focusOn({ cell, item: again ? undefined : picked.item });
  }

  focusOn(focus: Focus): void {
    this.#hovered = undefined;
    this.position = { ...this.position, focus };
    this.redraw(STEP_MOTION_MS);
    this.emit('moved');
  }

  setShow(show: Show): void {
    this.position = { ...this.position, show };
    this.redraw(STEP_MOTION_MS);
    this.emit('chose');
  }

  /** Looks at something only for as long as the pointer is on it. */
  hover(focus: Focus | undefined): void {
    if (this.#override?.pick || JSON.stringify(focus) === JSON.stringify(this.#hovered)) return;
    this.#hovered = focus;
    this.redraw(0);
  }

  selectTab(id: string): void {
    if (id === this.tab || !this.solved?.viewIds.includes(id)) return;
    this.tab = id;
    this.emit('tab');
    this.emit('chose');
  }

  setOverride(override: Override | undefined, motion = 0): void {
    this.#override = override;
    this.#hovered = undefined;
    this.redraw(motion);
  }

  redraw(motion: number): void {
    const { step, focus } = this.position;
    const frame = this.run.frameAt(step, this.#hovered ? { ...this.#hovered, traced: focus.traced } : focus);
    this.frame = this.#override?.frame?.(frame) ?? frame;
    const { dataset } = this.root;
    dataset.step = String(step);
    if (step === this.run.last) dataset.answer = String(this.run.answer);
    else delete dataset.answer;
    this.emit('frame', motion);
  }

  /** The query that opens this very moment. It is written in full, so that a lesson may change its defaults. */
  query(overrides: Readonly<Record<string, unknown>> = {}): string {
    const { setup, viewIds, solver, seeded } = this.solved;
    const { loop, ...place } = writePosition(this.position, this.run);
    const usual = this.config.solvers === 'all' ? solver.views : this.config.views;
    return writeQuery({
      figure: this.root.dataset.figure,
      problem: setup.problem,
      solver: setup.solver,
      by: this.stepSize || this.config.stepSize ? this.stepSize : undefined,
      speed: this.speed,
      ...(seeded ?? writeInput(setup.input, solver.fields)),
      ...place,
      views: `${viewIds}` === `${usual}` ? undefined : viewIds,
      tab: this.tab === impliedTab(this.solved, this.position.focus) ? undefined : this.tab,
      loop,
      code: this.code,
      ...this.extras,
      ...overrides,
    });
  }

  link(): string {
    if (this.config.blank)
      return location.origin + pagePath(this.lang, 'lab') + this.query({ figure: undefined });
    return location.origin + location.pathname + this.query();
  }

  /** Says why what was awaited did not come. Only a failed download is worth asking for again. */
  report(error: unknown, inLink = false): void {
    if (!isNotLoaded(error)) this.awaited = undefined;
    if (!(error instanceof Refused)) return this.notices.fail(error);
    const { refusal } = error;
    const field = 'field' in refusal ? refusal.field?.name : undefined;
    this.emit(
      'alert',
      this.reasonOf(refusal, inLink),
      field,
      refusal.cause === 'problem' ? refusal.place : undefined,
    );
  }

  async #open(
    awaited: Awaited,
    read: () => Promise<Request>,
    place: (solved: Solved) => Position,
    motion = 0,
  ): Promise<boolean> {
    this.#pending?.abort();
    const { signal } = (this.#pending = new AbortController());
    const onProgress = (share: number) => signal.aborted || this.notices.progress(share);
    this.root.removeAttribute('data-ready');
    this.awaited = awaited;
    onProgress(0);
    try {
      const solved = await solve(await read(), { lang: this.lang, signal, onProgress }, this.solved);
      const [listing] = await Promise.all([this.#listingFor(solved), this.prepare?.(solved)]);
      signal.throwIfAborted();
      const position = place(solved);
      if (position.focus.traced && solved.run.isTraceable) await solved.run.traceSoon!();
      signal.throwIfAborted();
      this.#show(solved, listing, position, motion);
      return true;
    } catch (error) {
      if (!signal.aborted) this.report(error, 'follow' in awaited);
      return false;
    } finally {
      if (!signal.aborted) this.#settle();
    }
  }

  async #listingFor(solved: Solved): Promise<Listing | undefined> {
    const { viewIds, problem } = solved;
    const { opens, views } = this.config;
    if (problem === this.#opened?.problem && this.#opened.listing) return this.#opened.listing;
    // Code that is still to come has its current line shown already.
    const wanted = [...viewIds, ...(opens ? views : [])].includes(CODE_VIEW);
    return wanted ? this.#listings.get(solved) : undefined;
  }

  #show(solved: Solved, listing: Listing | undefined, position: Position, motion = 0): void {
    if (!solved.viewIds.includes(this.tab)) this.tab = solved.viewIds[0]!;
    this.stepSize = Math.min(this.stepSize, solved.run.stepSizes.length - 1);
    Object.assign(this, { solved, listing, position, extras: {}, awaited: undefined });
    this.#hovered = undefined;
    this.root.dataset.last = String(solved.run.last);
    const { name, names } = solved.problem;
    this.root.setAttribute(
      'aria-label',
      this.words.figure(this.config.blank ? name : names.solvers[solved.setup.solver]!),
    );
    this.emit('alert', '');
    this.emit('show');
    this.redraw(motion);
  }

  #settle(): void {
    this.notices.progress(undefined);
    this.root.toggleAttribute('data-ready', this.solved !== undefined);
  }
}
