import { CODE_LANGUAGES, isOneOf } from '@/engine/lang';
import { readQuery } from '@/engine/query';
import { settings, type Settings } from '@/browser/settings';
import { copyText } from '@/browser/clipboard';

const COPIED_MS = 2000;

/** A link's language holds for this page, until the reader chooses another. */
let linked = readQuery(location.search).code?.toLowerCase();

function forgetLinked(): void {
  if (!linked) return;
  linked = undefined;
  const address = new URL(location.href);
  address.searchParams.delete('code');
  history.replaceState(history.state, '', address);
}

/** The tabs are radio buttons, which work without this. It adds the remembered language, and copying. */
class CodeListing extends HTMLElement {
  #copiedTimer?: number;

  connectedCallback(): void {
    this.follow(settings.read());
    this.addEventListener('change', () => {
      const code = this.#language;
      forgetLinked();
      if (isOneOf(CODE_LANGUAGES, code)) settings.update((current) => ({ ...current, code }));
    });
    this.querySelector('button')?.addEventListener('click', () => this.#copy());
  }

  get #language(): string {
    return this.querySelector<HTMLInputElement>(':checked')!.value;
  }

  follow(chosen: Settings): void {
    const code = isOneOf(CODE_LANGUAGES, linked) ? linked : chosen.code;
    if (code) this.querySelector<HTMLInputElement>(`[value=${code}]`)!.checked = true;
  }

  async #copy(): Promise<void> {
    const panel = this.querySelector<HTMLElement>(`[data-code=${this.#language}]`)!;
    const shown = Array.from(panel.querySelectorAll('.line'), (line) => `${line.textContent}\n`).join('');
    const copied = await copyText(panel.dataset.source ?? shown);
    clearTimeout(this.#copiedTimer);
    this.#report(copied ? 'copied' : 'failed');
    if (copied) this.#copiedTimer = window.setTimeout(() => this.#report(''), COPIED_MS);
  }

  #report(outcome: 'copied' | 'failed' | ''): void {
    const status = this.querySelector<HTMLElement>('[role=status]')!;
    status.textContent = status.dataset[outcome] ?? '';
  }
}

let pressed: Element | undefined;
addEventListener('click', ({ target }) => (pressed = target as Element), true);

// Listings differ in length. The control that chose the language keeps its place on the screen.
settings.watch((current) => {
  const topOfPressed = () => pressed?.getBoundingClientRect().top ?? 0;
  const before = topOfPressed();
  for (const listing of document.querySelectorAll<CodeListing>('code-listing')) listing.follow(current);
  scrollBy({ top: topOfPressed() - before, behavior: 'instant' });
});

customElements.define('code-listing', CodeListing);
