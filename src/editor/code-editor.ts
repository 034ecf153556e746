import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import {
  Compartment,
  EditorState,
  StateEffect,
  StateField,
  type Extension,
  type Range,
  type Text,
} from '@codemirror/state';
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Language } from '@/languages/language';
import type { TextEditor } from './draft';

const mode = new Compartment();

/** Decorations, and the effect that sets them. They go as soon as the code changes. */
function marking<Chosen>(marksOf: (chosen: Chosen, doc: Text) => Range<Decoration>[]) {
  const choose = StateEffect.define<Chosen | undefined>();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, docChanged, state }) {
      const effect = effects.find((each) => each.is(choose));
      if (!effect) return docChanged ? Decoration.none : marks;
      return Decoration.set(effect.value ? marksOf(effect.value, state.doc) : [], true);
    },
    provide: (each) => EditorView.decorations.from(each),
  });
  return { choose, field };
}

const lineMark = (look: Decoration) =>
  marking<number>((line, doc) => [look.range(doc.line(Math.min(line, doc.lines)).from)]);

const faulty = lineMark(Decoration.line({ class: 'faulty-line' }));
const current = lineMark(Decoration.line({ class: 'running-line', attributes: { 'aria-current': 'step' } }));
const reads = marking<readonly Read[]>((all) =>
  all.map(({ from, to, tone }) => Decoration.mark({ class: `read tone-${tone}` }).range(from, to)),
);

/** A part of the code that reads a cell, in that cell's colour. */
interface Read {
  from: number;
  to: number;
  tone: string;
}

/** Tab indents only after a click or a key in the editor, and until Escape. Otherwise it moves on. */
function tabWithoutTrap(): Extension {
  let editing = false;
  return [
    EditorView.domEventObservers({
      mousedown: () => void (editing = true),
      blur: () => void (editing = false),
      keydown({ key }) {
        if (key !== 'Tab' && key !== 'Shift') editing = key !== 'Escape';
      },
    }),
    keymap.of([
      {
        key: 'Tab',
        run: (view) => editing && indentMore(view),
        shift: (view) => editing && indentLess(view),
      },
    ]),
  ];
}

interface Options {
  parent: HTMLElement;
  label: string;
  /** Explains the keys to a screen reader. */
  description: string;
  onRun(): void;
}

/** The editor for programs. Each draft keeps its own undo history for as long as the page is open. */
export class CodeEditor implements TextEditor {
  /** Of the next text to be loaded. */
  language!: Language;
  onChange = () => {};
  /** The reader clicked a line's number, or pressed Alt + Enter on the line. */
  onLine?: (line: number) => void;

  readonly #view: EditorView;
  readonly #shared: Extension;
  readonly #states = new Map<string, EditorState>();
  #key = '';

  constructor({ parent, label, description, onRun }: Options) {
    const chooseLine = ({ state }: EditorView, at: number) => {
      this.onLine?.(state.doc.lineAt(at).number);
      return true;
    };
    this.#shared = [
      keymap.of([
        { key: 'Mod-Enter', run: () => (onRun(), true) },
        { key: 'Alt-Enter', run: (view) => chooseLine(view, view.state.selection.main.head) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      tabWithoutTrap(),
      history(),
      lineNumbers({ domEventHandlers: { click: (view, { from }) => chooseLine(view, from) } }),
      highlightActiveLine(),
      bracketMatching(),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      faulty.field,
      current.field,
      reads.field,
      EditorView.contentAttributes.of({
        'aria-label': label,
        'aria-description': description,
        tabindex: '0',
      }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.onChange()),
    ];
    this.#view = new EditorView({ parent });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  load(key: string, code: string): void {
    const { language } = this;
    this.#states.set(this.#key, this.#view.state);
    this.#key = key;
    const kept = this.#states.get(key);
    const extensions = [this.#shared, mode.of([]), indentUnit.of(language.indent)];
    this.#view.setState(kept?.doc.toString() === code ? kept : EditorState.create({ doc: code, extensions }));
    this.#view.dispatch({
      effects: [faulty.choose.of(undefined), current.choose.of(undefined), reads.choose.of(undefined)],
    });
    language.editorMode().then(
      (loaded) => this.#key === key && this.#view.dispatch({ effects: mode.reconfigure(loaded) }),
      // Without its mode, code lacks only its colours.
      () => {},
    );
  }

  replace(code: string): void {
    this.change([{ from: 0, to: this.#view.state.doc.length, insert: code }]);
  }

  /** As one step of the undo history. */
  change(changes: readonly { from: number; to: number; insert: string }[]): void {
    this.#view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  /** Marks the line that a fault names. */
  mark(line: number | undefined): void {
    this.#view.dispatch({ effects: faulty.choose.of(line) });
  }

  markReads(all: readonly Read[]): void {
    this.#view.dispatch({ effects: reads.choose.of(all) });
  }

  /** Marks the line that is running, and keeps it in sight without scrolling the page. */
  follow(line: number | undefined): void {
    const view = this.#view;
    view.dispatch({ effects: current.choose.of(line) });
    if (!line || line > view.state.doc.lines) return;
    const { from } = view.state.doc.line(line);
    view.requestMeasure({
      key: current,
      read({ scrollDOM: { scrollTop, clientHeight }, documentPadding, state }) {
        const { top, height } = view.lineBlockAt(Math.min(from, state.doc.length));
        const above = top + documentPadding.top;
        const isInSight = above >= scrollTop && above + height <= scrollTop + clientHeight;
        return isInSight ? undefined : above - clientHeight / 2;
      },
      write: (top, { scrollDOM }) => top === undefined || scrollDOM.scrollTo({ top }),
    });
  }

  focus(): void {
    this.goTo(1);
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    this.#view.dispatch({ selection: { anchor: from + text.search(/\S|$/) }, scrollIntoView: true });
    this.#view.focus();
  }
}
