import { copyText } from '@/browser/clipboard';
import { fill, make, mark, onClick, part, reveal, toned, type Marks } from '@/browser/dom';
import { CODE_LANGUAGES, type Lang } from '@/engine/lang';
import type { Listing } from '@/figure/parts';
import { CODE_VIEW } from '@/engine/setup';
import type { FigureElement } from '@/figure/element';
import type { Recording } from '@/recording/format';
import { fragmentOf, packedForLink, type Place } from '@/recording/link';
import { verdictOf } from '@/recording/findings/answer';
import { endingOf } from '@/recording/frames/report';
import { quote } from '@/recording/frames/text';
import { stepAt } from '@/recording/steps';
import { loadRecordingWords } from '@/recording/words';
import { examined, type Examined, type Examining } from './examine';
import { listingOf } from './listing';
import { playable, type Playable } from './play';
import { outputMark, summaryMarks } from './summary';
import type { WatchWords } from './words';

/** How a recording is to be shown. */
export interface Showing extends Omit<Examining, 'lang'> {
  /** Stands in the place of the sentence that says how the run ended. */
  headline?: Marks;
  /** As the reader typed it. The site's own answer takes its place where there is one. */
  expected?: string;
  place?: Place;
}

interface Shown extends Examined {
  listing: string;
}

/** Plays a recording in the page's figure, with its findings, its choice of table and its link. */
export class Viewer {
  readonly #summary: HTMLElement;
  readonly #lang: Lang;
  readonly #words: WatchWords;
  readonly #element: FigureElement;
  readonly #tables: HTMLSelectElement;
  readonly #slices: HTMLSelectElement;
  #shown?: Shown;
  #playing?: Playable & { key: string };
  /** Whatever is being got ready gives way to the next. */
  #latest = new AbortController();

  constructor(root: HTMLElement, summary: HTMLElement, lang: Lang, words: WatchWords) {
    this.#summary = summary;
    this.#lang = lang;
    this.#words = words;
    this.#element = part(root, 'step-figure');
    this.#tables = part(root, '[name=table]');
    this.#slices = part(root, '[name=slice]');
    this.#tables.addEventListener(
      'change',
      () => void this.#play({ at: this.place!.at, table: this.#tables.value }),
    );
    this.#slices.addEventListener('change', () => void this.#play({ ...this.place, cell: undefined }));
    onClick(summary, '[data-go-to-finding]', async ({ dataset }) => {
      await this.goTo(this.#shown!.analysis.findings[Number(dataset.goToFinding)]!.event);
      reveal(this.#element);
    });
    onClick(root, '[data-copy-recording]', () => void this.#copyLink());
  }

  /** The line of the crash, or of the first finding. */
  get faultyLine(): number | undefined {
    const { recording, findings, timeline, verdict } = this.#shown!.analysis;
    return verdict === 'crashed'
      ? recording.fault!.line
      : findings[0] && timeline.events.site(findings[0].event).line;
  }

  /** The step on show, as a link has it. */
  get place(): Place | undefined {
    if (!this.#playing) return undefined;
    const { step, focus } = this.#element.figure.position;
    const { analysis, placement } = this.#playing.history;
    const { steps } = analysis;
    return {
      // Only a tree's root starts before the first event.
      at: step === 1 && steps.isRecursive ? undefined : steps.events[step]! + 1,
      table: this.#tables.selectedIndex > 0 ? this.#tables.value : undefined,
      slice: this.#slices.value || undefined,
      cell: focus.cell && placement.inLink(focus.cell).join(),
    };
  }

  async show(
    recording: Recording,
    { headline, expected = '', place = {}, ...options }: Showing,
  ): Promise<void> {
    const latest = this.#begin();
    const [found, told, listing] = await Promise.all([
      examined(recording, { ...options, lang: this.#lang }),
      loadRecordingWords(this.#lang),
      listingOf(recording.source, recording.language),
    ]);
    for (const each of [latest, options.signal]) each?.throwIfAborted();
    const words = this.#words;
    const { analysis } = (this.#shown = { ...found, listing });
    this.#playing = undefined;

    const typed = expected.trim();
    const disagrees =
      !!typed &&
      verdictOf({ ...recording, fault: undefined, returned: recording.expected, expected: typed }) ===
        'wrong';
    fill(this.#summary, [
      ...(headline ?? [mark('h3', { class: 'ending' }, toned(endingOf(analysis, told)))]),
      ...summaryMarks(found, told),
      disagrees && mark('p', { class: 'quiet' }, words.ownExpected(quote(typed))),
      outputMark(recording, words),
    ]);
    const [first] = analysis.findings;
    await this.#play({
      ...place,
      at: place.at ?? (first ? first.event + 1 : recording.fault ? Infinity : 0),
    });
  }

  get recording(): Recording | undefined {
    return this.#shown?.analysis.recording;
  }

  goTo(event: number): Promise<void> {
    return this.#play({ at: event + 1 });
  }

  close(): void {
    this.#begin();
    this.#shown = this.#playing = undefined;
  }

  #begin(): AbortSignal {
    this.#latest.abort();
    return (this.#latest = new AbortController()).signal;
  }

  async #play({ at = 0, table, slice, cell }: Place): Promise<void> {
    const signal = this.#begin();
    const { analysis, listing } = this.#shown!;
    const words = this.#words;
    const { figure } = this.#element;
    const labels = [...analysis.choices.keys()];
    const chosen = Math.max(0, labels.indexOf(table!));
    const key = `${chosen} ${slice}`;
    this.#element.removeAttribute('data-ready');
    const playing =
      this.#playing?.key === key
        ? this.#playing
        : await playable(this.#shown!, { table, slice }, { lang: this.#lang });
    if (signal.aborted) return;
    const { run, views, slices, history } = (this.#playing = { ...playing, key });

    const option = (value: string, text = value) => mark('option', { value }, quote(text));
    fill(
      this.#tables,
      labels.map((label) => option(label)),
    );
    this.#tables.selectedIndex = chosen;
    this.#tables.hidden = labels.length < 2 || !views.includes('table');
    fill(this.#slices, [option('', words.allSlices), ...slices.map((each) => option(each, `[${each}]`))]);
    this.#slices.selectedIndex = (history.placement.pinned ?? -1) + 1;
    this.#slices.hidden = slices.length < 2;

    const problem = {
      name: words.heading,
      solvers: {
        recording: { fields: [], example: {}, views, extraViews: [CODE_VIEW], solve: async () => run },
      },
      names: { solvers: { recording: analysis.recording.input }, views: { line: words.numberLine } },
    };
    const lines = Object.fromEntries(CODE_LANGUAGES.map((language) => [language, listing])) as Listing;
    const step = at === 0 ? 0 : stepAt(analysis.steps, at - 1);
    await figure.open({ id: 'recording', problem, listing: lines }, { step: `${step}` });
    const [i = -1, j = -1] = cell?.split(',').map(Number) ?? [];
    const selected = history.placement.fromLink([i, j]);
    if (selected) figure.focusOn({ cell: selected });
  }

  async #copyLink(): Promise<void> {
    const { figure } = this.#element;
    const words = this.#words;
    figure.emit('moved');
    const packed = packedForLink(this.#shown!.analysis.recording);
    if (!packed) return figure.emit('alert', words.tooLongForLink);
    const link = location.origin + location.pathname + fragmentOf(packed, this.place);
    if (await copyText(link)) return figure.notices.toast(words.copied);
    const field = make<HTMLInputElement>(
      mark('input', { readonly: '', value: link, 'aria-label': words.copyByHand }),
    );
    this.#summary.querySelector('input')?.remove();
    this.#summary.append(field);
    field.select();
  }
}
