import { plainText } from '@/engine/rich';
import { CODE_VIEW, type Setup } from '@/engine/setup';
import { settings } from '@/browser/settings';
import { draw } from '@/views/draw';
import { CodePanel } from './code-panel';
import { fill, onClick, part, parts, toned } from '@/browser/dom';
import type { Figure } from './figure';
import { Panel, type Controls } from './panel';
import { companionOf, hasTabsInLesson, isStacked, shapeOf, stageMarks } from './markup/stage';
import { anchorIn, controlsOf, lineAt, sentenceOf } from './parts';
import { followPointer } from './pointing';
import { answerTapsAtOnce } from './taps';
import { driveWhy } from './why';

const controls = import.meta.glob<Controls>('./controls/*.ts', { import: 'default', eager: true });
const onDemand = import.meta.glob<Controls>('./controls/on-demand/*.ts', { import: 'default' });
const controlsNamed = (name: string) => controls[`./controls/${name}.ts`]!;

/** Controls that only one view has come with that view. */
async function loadControls(name: string | undefined): Promise<void> {
  const load = onDemand[`./controls/on-demand/${name}.ts`];
  if (load) controls[`./controls/${name}.ts`] = await load();
}

const arrangementOf = ({ problem }: Setup, viewIds: string[], hasListing: boolean) =>
  `${problem} ${viewIds} ${hasListing}`;

/** The views, their tabs and the sentence under them. */
export class Stage {
  panels: Panel[] = [];

  readonly #figure: Figure;
  #code?: CodePanel;
  readonly #element: HTMLElement;
  /** What the markup is for, and whether panels drive it yet. */
  #arranged: string;
  #isDriven = false;
  /** The listing in the reader's language. */
  #lines = '';

  constructor(figure: Figure) {
    this.#figure = figure;
    const { root, config } = figure;
    this.#element = part(root, '.stage');
    figure.prepare = (solved) =>
      Promise.all([...solved.views.keys()].map((id) => loadControls(controlsOf(solved, id))));

    this.#arranged = arrangementOf(
      config.setup,
      config.opens ?? config.views,
      !root.querySelector('.code-title'),
    );

    figure.on('show', () => this.#arrange());
    figure.on('tab', () => {
      this.#showTab();
      this.#drawWords();
    });
    let { position } = figure;
    figure.on('frame', (motion) => {
      // Pointing at a cell changes the frame too, and must not pull the picture from under the pointer.
      const moved = position !== figure.position;
      position = figure.position;
      for (const panel of this.panels) panel.draw(motion, moved);
      this.#code?.draw();
      this.#drawWords();
    });
    followPointer(figure);
    for (const button of parts(root, '[data-action=next], [data-action=previous]'))
      answerTapsAtOnce(button, () => this.panels.map(({ animator }) => animator));
    driveWhy(figure);
    addEventListener('beforeprint', () => this.#fitForPrint());
    settings.watch(() => {
      if (!figure.solved) return;
      this.#loadCode();
      this.#drawWords();
    });
    // Where all are in sight, the view last used is the one that a link opens on a phone.
    for (const type of ['click', 'keydown'])
      this.#element.addEventListener(type, (event) => this.#bringForward(event), true);
    onClick(this.#element, '[data-tab]', ({ dataset }) => figure.selectTab(dataset.tab!));
    this.#element.addEventListener('keydown', (event) => this.#moveAlongTabs(event));
  }

  #bringForward({ target }: Event): void {
    const panel = (target as Element).closest('.canvas')?.parentElement;
    // In a lesson, choosing the companion would send away the view that it came with.
    if (panel && !panel.matches('.in-lesson[data-tabs]:not(.widened) .companion'))
      this.#figure.selectTab(panel.dataset.view!);
  }

  /** The sentence, and the line of code that stands under a picture where the views are tabs. */
  #drawWords(): void {
    const { root, frame, solved, tab } = this.#figure;
    const table = frame.withoutTable ? this.#element.querySelector('[data-view="table"]') : null;
    const isBehind = table && getComputedStyle(table).visibility === 'hidden';
    const sentence = sentenceOf(frame, isBehind ? [tab] : solved.viewIds);
    const element = part(root, '.sentence p');
    // Drawing the same words again, as a figure does when it starts, would have them read aloud.
    if (element.textContent !== plainText(sentence)) draw(element, toned(sentence));

    const line = this.#element.querySelector('.current-line');
    const html = line && tab !== CODE_VIEW ? lineAt(this.#lines, anchorIn(solved, frame)) : '';
    if (line && line.innerHTML !== html) line.innerHTML = html;
  }

  #showTab(): void {
    const { tab: id, solved } = this.#figure;
    const companion = companionOf(solved, id);
    part(this.#element, '.panels').classList.toggle('stacked', isStacked(solved, id));
    for (const each of parts(this.#element, '[data-tab], [data-view]'))
      each.classList.toggle('companion', (each.dataset.tab ?? each.dataset.view) === companion);
    for (const tab of parts(this.#element, '[data-tab]')) {
      tab.setAttribute('aria-selected', String(tab.dataset.tab === id));
      tab.tabIndex = tab.dataset.tab === id ? 0 : -1;
    }
    for (const panel of parts(this.#element, '[data-view]'))
      panel.classList.toggle('current', panel.dataset.view === id);
  }

  #arrange(): void {
    const figure = this.#figure;
    const element = this.#element;
    const { solved, root } = figure;
    const arrangement = arrangementOf(
      solved.setup,
      solved.viewIds,
      !solved.viewIds.includes(CODE_VIEW) || solved.listing !== undefined,
    );
    if (arrangement !== this.#arranged) {
      this.#arranged = arrangement;
      const { columns, weight } = shapeOf(solved);
      root.dataset.columns = String(columns);
      root.style.setProperty('--figure-weight', String(weight));
      root.style.setProperty('--tab-count', String(solved.viewIds.length));
      root.toggleAttribute('data-tabs', hasTabsInLesson(solved));
      for (const panel of this.panels) panel.dispose();
      fill(element, stageMarks(solved, figure.words, figure.tab, figure.listing && figure.codeLanguage));
      this.#isDriven = false;
    }
    if (!this.#isDriven) {
      this.#isDriven = true;
      // The stills that came with the page.
      for (const still of parts(element, '.picture.narrow, .picture > *')) still.remove();
      const panelOf = (id: string) => part(element, `[data-view="${id}"]`);
      this.panels = [...solved.views.keys()].map((id) => new Panel(figure, panelOf(id), controlsNamed));
      this.#code = solved.viewIds.includes(CODE_VIEW) ? new CodePanel(figure, panelOf(CODE_VIEW)) : undefined;
    }
    for (const panel of this.panels) panel.camera = undefined;
    this.#showTab();
    this.#loadCode();
  }

  #loadCode(): void {
    this.#lines = this.#figure.listing?.[this.#figure.codeLanguage] ?? '';
    this.#code?.load();
  }

  /** Paper cannot be panned, so each picture is printed whole. */
  #fitForPrint(): void {
    for (const panel of this.panels) {
      const look = (camera: Panel['camera']) => Object.assign(panel, { camera }).draw();
      const { camera } = panel;
      look(panel.picture.zoom?.whole);
      addEventListener('afterprint', () => look(camera), { once: true });
    }
  }

  #moveAlongTabs(event: KeyboardEvent): void {
    const tabs = parts(this.#element, '[data-tab]');
    const index = tabs.indexOf(event.target as HTMLElement);
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (index < 0 || !by) return;
    event.preventDefault();
    const next = tabs.at((index + by) % tabs.length)!;
    this.#figure.selectTab(next.dataset.tab!);
    next.focus();
  }
}
