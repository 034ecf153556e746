import { spansOf } from '@/engine/rich';

export type Child = Node | string | false | undefined;

/** Strings become text nodes, so nothing that a reader's program made is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', className: 'button', onclick }, label);
}

export function toned(sentence: string): Child[] {
  return spansOf(sentence).map(({ text, tone }) =>
    tone ? element('b', { className: `tone-${tone}` }, text) : text,
  );
}

export function part<Part extends HTMLElement = HTMLElement>(root: Element, name: string): Part {
  return root.querySelector<Part>(`[data-part="${name}"]`)!;
}
