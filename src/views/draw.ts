import { select } from 'd3-selection';
import type { Mark } from './mark';

/** Starts an animation. Animations only decorate: the elements already hold the new frame. */
export type Animate = (element: Element, keyframes: Keyframe[]) => void;

const drawn = new WeakMap<Element, Mark>();

function patch(element: Element, next: Mark, animate?: Animate): void {
  const previous = drawn.get(element);
  if (previous === next) return;
  drawn.set(element, next);
  const before = previous?.attributes ?? {};
  for (const name in before) {
    if (before[name] !== undefined && next.attributes[name] === undefined) element.removeAttribute(name);
  }
  for (const name in next.attributes) {
    const value = next.attributes[name];
    if (value !== undefined && value !== before[name]) element.setAttribute(name, String(value));
  }

  if (typeof next.content === 'string') {
    if (next.content !== previous?.content) element.textContent = next.content;
  } else {
    if (typeof previous?.content === 'string') element.textContent = '';
    if (next.content.length > 0 || element.firstChild) draw(element, next.content, animate);
  }

  if (!previous) {
    if (next.enter) animate?.(element, next.enter);
  } else if (previous.at && next.at && before.transform !== next.attributes.transform) {
    const places = [previous.at, next.at];
    animate?.(
      element,
      places.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` })),
    );
  }
}

function isSameLineUp(parent: Element, marks: readonly Mark[]): boolean {
  let child = parent.firstElementChild;
  for (const next of marks) {
    const previous = child && drawn.get(child);
    if (!previous || previous.key !== next.key || previous.tag !== next.tag) return false;
    child = child!.nextElementSibling;
  }
  return child === null;
}

/** Makes the children of `parent` match `marks`, touching only what differs. */
export function draw(parent: Element, marks: readonly Mark[], animate?: Animate): void {
  // Most steps add and remove nothing, and need no join.
  if (isSameLineUp(parent, marks)) {
    let child = parent.firstElementChild;
    for (const next of marks) {
      patch(child!, next, animate);
      child = child!.nextElementSibling;
    }
    return;
  }
  select(parent)
    .selectChildren<Element, Mark | undefined>()
    .data(marks, function (this: Element, datum, index) {
      // Elements rendered at build time have no datum, and are replaced.
      return datum ? `${datum.tag} ${datum.key ?? `#${index}`}` : `stale ${index}`;
    })
    .join((enter) =>
      enter.append<Element>(({ tag }) => parent.ownerDocument.createElementNS(parent.namespaceURI, tag)),
    )
    .each(function (next) {
      patch(this, next, animate);
    });
}
