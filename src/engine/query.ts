/** Link parameters, or the text of a figure's fields, before they are checked. */
export type Params = Readonly<Record<string, string | undefined>>;

/** Reads a query string, undoing what chat apps and sentences do to links. */
export function readQuery(search: string): Params {
  const mended = search.replace(/&(amp(;|%3B))+/gi, '&').replaceAll('?', '&');
  const params = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(mended)) {
    if (!params.has(name)) params.set(name, value.replace(/[\s.,;:!)>。，、；：！？）》」”’…]+$/, ''));
  }
  return Object.fromEntries(params);
}

export function writeQuery(params: Readonly<Record<string, unknown>>): string {
  const pairs = Object.entries(params)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, String(value)]);
  return `?${new URLSearchParams(pairs).toString().replaceAll('%2C', ',')}`;
}
