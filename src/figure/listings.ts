import { sitePath } from '@/browser/routes';
import { NotLoaded } from '@/browser/download';
import { parts } from '@/browser/dom';
import type { Listing } from './parts';
import type { Solved } from './request';

export function fetchListing(path: string): Promise<Listing> {
  const address = new URL(sitePath(`listings/${path}.json`), location.href);
  // A host's error page is no JSON either.
  return fetch(address)
    .then((response) => response.json() as Promise<Listing>)
    .catch(() => Promise.reject(new NotLoaded(address.href)));
}

/** A figure's own listing comes with the page. Any other is fetched when its solver is chosen. */
export class Listings {
  readonly #known = new Map<string, Listing>();

  constructor(root: HTMLElement) {
    for (const script of parts(root, 'script[data-listing]')) {
      this.#known.set(script.dataset.listing!, JSON.parse(script.textContent) as Listing);
    }
  }

  async get(solved: Solved): Promise<Listing> {
    if (!solved.listing) return (await import('./recurrence-listing')).recurrenceListing(solved);
    const path = `${solved.setup.problem}/${solved.listing}`;
    if (!this.#known.has(path)) this.#known.set(path, await fetchListing(path));
    return this.#known.get(path)!;
  }
}
