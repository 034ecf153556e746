import { fill, mark, part, setAttributes, toned, type Marks } from '@/browser/dom';
import { isNotLoaded } from '@/browser/download';
import { pageLang, pagePath } from '@/browser/routes';
import { markSolved } from '@/browser/solved';
import { Draft } from '@/editor/draft';
import { draftKey } from '@/editor/drafts';
import { NotationField } from '@/editor/notation/field';
import { loadEditorWords, type EditorWords } from '@/editor/words';
import type { Input } from '@/engine/input';
import { writeQuery } from '@/engine/query';
import type { Report } from '@/judge/judge';
import { inputText } from '@/judge/samples';
import { loadWords, type Words } from './words';

const ITEMS_SHOWN = 12;

/** A recurrence that the reader types in a lesson. It is the same draft as on the practice page. */
export class InPlace {
  readonly #problem: string;
  readonly #words: Words;
  readonly #field: NotationField;
  readonly #judged: HTMLElement;
  #running = new AbortController();

  constructor(root: HTMLElement, words: Words, editorWords: EditorWords) {
    const area = part<HTMLTextAreaElement>(root, 'textarea');
    const { value: typed, defaultValue: starter, selectionStart, selectionEnd } = area;
    this.#problem = root.dataset.problem!;
    this.#words = words;
    this.#judged = part(root, '.judged');
    this.#field = new NotationField(part(root, '.notation'));
    const draft = new Draft(part(root, '.draft'), this.#field, editorWords, () => this.#withdraw());
    draft.open(draftKey(this.#problem, 'recurrence'), starter);
    if (typed !== starter) {
      // The reader began before this script arrived.
      draft.replace(typed);
      area.setSelectionRange(selectionStart, selectionEnd);
    }
    area.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'Enter' && (ctrlKey || metaKey)) void this.check();
    });
    this.#judged.replaceChildren();
  }

  async check(): Promise<void> {
    const signal = this.#withdraw();
    const { code } = this.#field;
    fill(this.#judged, [mark('p', {}, this.#words.checking)]);
    try {
      const { judged } = await import('./judged');
      const { report, fault } = await judged(this.#problem, code, signal);
      if (signal.aborted) return;
      if (report.verdict === 'pass') markSolved(this.#problem, 'recurrence');
      if (fault) this.#field.refuse(fault.message, fault.place);
      const input = report.failure && 'input' in report.failure ? report.failure.input : undefined;
      const hooks = { 'data-verdict': report.verdict, 'data-input': input && writeQuery(input).slice(1) };
      fill(this.#judged, [mark('div', hooks, this.#marks(report, code, fault?.message))]);
    } catch (error) {
      if (signal.aborted) return;
      fill(this.#judged, [mark('p', {}, this.#words.notLoaded)]);
      if (!isNotLoaded(error)) reportError(error);
    } finally {
      // Which ends the worker.
      if (!signal.aborted) this.#running.abort();
    }
  }

  /** A verdict is on the text as it was. The table stays, to correct the text by. */
  #withdraw(): AbortSignal {
    this.#running.abort();
    this.#field.refuse('');
    const verdict = this.#judged.querySelector('[data-verdict=wrong], .outdated');
    if (verdict)
      setAttributes(verdict, { 'data-verdict': undefined, 'data-input': undefined, class: 'outdated' });
    else this.#judged.replaceChildren();
    return (this.#running = new AbortController()).signal;
  }

  #marks({ failure, passed, untried }: Report, code: string, message = ''): Marks {
    const words = this.#words;
    if (!failure) {
      const practice = pagePath(pageLang(), 'practice') + writeQuery({ problem: this.#problem });
      return [
        mark(
          'p',
          { class: 'tone-right' },
          untried ? words.passedSome(passed.length, untried.count) : words.passed(passed.length),
        ),
        mark('a', { href: practice }, words.toCode),
      ];
    }
    // The field shows the message, but does not announce it.
    const spoken = mark('span', { class: 'visually-hidden' }, message);
    if (!('input' in failure)) return [mark('p', {}, words.unreadable), spoken];
    const { input, fault, actual, expected } = failure;
    const text = inputText(input, ITEMS_SHOWN);
    if (fault) return [mark('p', {}, (fault.kind === 'time' ? words.slow : words.failed)(text)), spoken];
    return [
      mark('p', {}, toned(words.wrong(text, String(actual), String(expected)))),
      mark('iframe', { src: tablePath(code, input), title: words.table }),
    ];
  }
}

function tablePath(recurrence: string, input: Input): string {
  const query = writeQuery({
    problem: 'own',
    recurrence,
    input: inputText(input),
    views: 'table',
    step: 'end',
  });
  return pagePath(pageLang(), 'embed') + query;
}

export async function start(root: HTMLElement): Promise<InPlace> {
  return new InPlace(root, ...(await Promise.all([loadWords(pageLang()), loadEditorWords(pageLang())])));
}
