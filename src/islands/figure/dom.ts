import type { Mark } from '@/views/mark';
import { toMarkup } from '@/views/markup';

/** An element that the figure's own markup is known to hold. */
export function part<E extends Element = HTMLElement>(root: ParentNode, selector: string): E {
  return root.querySelector<E>(selector)!;
}

export function parts<E extends Element = HTMLElement>(root: ParentNode, selector: string): E[] {
  return [...root.querySelectorAll<E>(selector)];
}

/** Handles clicks on whatever matches `selector` inside `root`, now or later. */
export function onClick(
  root: EventTarget,
  selector: string,
  handle: (element: HTMLElement, event: MouseEvent) => void,
): void {
  root.addEventListener('click', (event) => {
    const element = (event.target as Element).closest<HTMLElement>(selector);
    if (element) handle(element, event as MouseEvent);
  });
}

export function fill(element: Element, marks: readonly Mark[]): void {
  element.innerHTML = toMarkup(marks);
}

/** Writing the same text again would still cost a layout. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

let stillness: MediaQueryList | undefined;

export function prefersStillness(): boolean {
  return (stillness ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
}
