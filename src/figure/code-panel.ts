import { CODE_LANGUAGES, isOneOf } from '@/engine/lang';
import { settings } from '@/browser/settings';
import { onClick, part, parts, setAttributes, setText } from '@/browser/dom';
import type { Figure } from './figure';
import { anchorIn, variablesText } from './parts';

/** The listing, with the current line marked. A line that has steps is a button that runs to it. */
export class CodePanel {
  readonly #figure: Figure;
  readonly #root: HTMLElement;
  readonly #lines: HTMLElement;
  readonly #variables: HTMLElement;
  #anchor?: string;
  #html?: string;

  constructor(figure: Figure, root: HTMLElement) {
    this.#figure = figure;
    this.#root = root;
    this.#lines = part(root, '.code-lines');
    this.#variables = part(root, '.variables');
    onClick(root, '[data-code]', ({ dataset: { code } }) => {
      if (!isOneOf(CODE_LANGUAGES, code)) return;
      figure.code = code;
      settings.update((current) => ({ ...current, code }));
      figure.emit('chose');
    });
    onClick(root, '[data-runs-to]', (line) => this.#runTo(line));
    this.#lines.addEventListener('keydown', (event) => {
      const line = event.target as HTMLElement;
      if (!line.dataset.runsTo || (event.key !== 'Enter' && event.key !== ' ')) return;
      event.preventDefault();
      this.#runTo(line);
    });
  }

  /** Shows the figure's listing in the chosen language. */
  load(): void {
    const { codeLanguage: code, listing, run, words } = this.#figure;
    for (const tab of parts(this.#root, '[data-code]'))
      tab.setAttribute('aria-pressed', String(tab.dataset.code === code));
    if (this.#html !== listing![code]) this.#lines.innerHTML = this.#html = listing![code];
    for (const line of parts(this.#lines, '[data-anchor]')) {
      const anchor = line.dataset.anchor!.split(' ').find((name) => run.anchors.includes(name));
      setAttributes(line, {
        'data-runs-to': anchor,
        role: anchor && 'button',
        tabindex: anchor && '0',
        title: anchor && words.runToLine,
      });
    }
    this.#anchor = undefined;
    if (this.#figure.frame) this.draw();
  }

  draw(): void {
    const { frame, solved } = this.#figure;
    setText(this.#variables, variablesText(frame));
    const anchor = anchorIn(solved, frame);
    if (anchor === this.#anchor) return;
    this.#anchor = anchor;
    for (const line of parts(this.#lines, '[aria-current]')) line.removeAttribute('aria-current');
    // A rule may run over several lines.
    const lines = parts(this.#lines, `[data-anchor~="${anchor}"]`);
    for (const line of lines) line.setAttribute('aria-current', 'step');
    // Measuring waits for the frame's own layout, so that it does not force a second one.
    if (lines[0]) requestAnimationFrame(() => this.#reveal(lines[0]!, lines.at(-1)!));
  }

  #reveal(first: HTMLElement, last: HTMLElement): void {
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    const { scrollTop, clientHeight } = this.#lines;
    if (!first.hasAttribute('aria-current') || (top >= scrollTop && bottom <= scrollTop + clientHeight))
      return;
    this.#lines.scrollTop = Math.min(top, (top + bottom - clientHeight) / 2);
  }

  #runTo({ dataset }: HTMLElement): void {
    const { run, position } = this.#figure;
    this.#figure.goTo(run.nextAt(dataset.runsTo!, position.step));
  }
}
