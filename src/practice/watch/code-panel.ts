import { part, setText } from '@/browser/dom';
import type { CodeEditor } from '@/editor/code-editor';
import type { Figure } from '@/figure/figure';
import { variablesText } from '@/figure/parts';

/** Makes the editor a recording's code panel: it marks the running line and its reads, and a line's number plays up to it. */
export class EditorPanel {
  readonly #figure: Figure;
  readonly #editor: CodeEditor;
  readonly #root: HTMLElement;
  #isOn = false;
  #anchor?: string;
  /** Pasted code is cleaned before it is recorded, which may move its parts. */
  #isInPlace = false;
  #reads = '';

  constructor(figure: Figure, editor: CodeEditor, root: HTMLElement) {
    this.#figure = figure;
    this.#editor = editor;
    this.#root = root;
    figure.on('frame', () => this.#isOn && this.#draw());
    editor.onLine = (line) => {
      const anchor = `L${line}`;
      if (this.#isOn && figure.run.anchors.includes(anchor))
        figure.goTo(figure.run.nextAt(anchor, figure.position.step));
    };
  }

  /** It is on only while the editor holds the code that was recorded. */
  turn(isOn: boolean, source = ''): void {
    this.#isOn = isOn;
    this.#isInPlace = isOn && this.#editor.code.trimEnd() === source.trimEnd();
    this.#reads = '';
    this.#anchor = undefined;
    this.#root.classList.toggle('following', isOn);
    if (isOn) this.#draw();
    else {
      this.#editor.follow(undefined);
      this.#editor.markReads([]);
    }
  }

  #draw(): void {
    const { frame } = this.#figure;
    for (const each of this.#root.querySelectorAll('.watched-variables')) setText(each, variablesText(frame));
    const reads = (this.#isInPlace ? (frame.places ?? []) : []).map(({ tone, ...place }) => ({
      ...place,
      tone: tone === 'inner' ? 'right' : tone,
    }));
    if (this.#reads !== (this.#reads = JSON.stringify(reads))) this.#editor.markReads(reads);
    if (frame.anchor === this.#anchor) return;
    this.#anchor = frame.anchor;
    const line = Number(frame.anchor.slice(1)) || undefined;
    this.#editor.follow(line);
    // On a phone the editor is out of sight.
    const text = line && this.#editor.code.split('\n')[line - 1]?.trim();
    setText(part(this.#root, '.watched-line'), text ? `${line}  ${text}` : '');
  }
}
