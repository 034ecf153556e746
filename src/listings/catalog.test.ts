import { expect, test } from 'vitest';
import { parseListing, sourceOf } from './anchors';
import { createCatalog } from './catalog';

const C_LIKE = 'start(); // @init\nwork(); // @try @write\n';

function catalogWith(changes) {
  const files = { ts: C_LIKE, java: C_LIKE, cpp: C_LIKE, py: C_LIKE.replaceAll('//', '#'), ...changes };
  const entries = Object.entries(files).map(([ext, text]) => [`/src/problems/p/listings/a.${ext}`, text]);
  return createCatalog(Object.fromEntries(entries));
}

test('a listing is named by its folder and file', () => {
  const catalog = catalogWith({});
  expect(catalog.allListings()).toEqual([{ problem: 'p', name: 'a' }]);
  expect(catalog.listingNames('p')).toEqual(['a']);
  expect(catalog.listingNames('q')).toEqual([]);
  expect(() => catalog.requireAnchors('p', 'a', ['try', 'write'])).not.toThrow();
});

test.each([
  ['a missing file', { java: undefined }, [], 'src/problems/p/listings/a.java is missing'],
  ['an anchor that no language has', {}, ['reuse'], 'a.ts lacks @reuse'],
  ['an anchor that one language lacks', { py: 'start() # @init @try' }, [], 'a.py lacks @write'],
  [
    'an anchor outside the excerpt',
    { cpp: `${C_LIKE}// @begin\nf(); // @init` },
    [],
    'a.cpp lacks @try, @write',
  ],
  ['a listing without init', { ts: 'f()', py: 'f()', java: 'f()', cpp: 'f()' }, [], 'a.ts lacks @init'],
])('%s is refused by name', (_, changes, anchors, message) => {
  expect(() => catalogWith(changes).requireAnchors('p', 'a', anchors)).toThrow(message);
});

test('marks leave the source, while floor division, decorators and Windows line ends do no harm', () => {
  const file = ['# @wrong', '@cache', '# @begin', 'k = n // 2  # @try', '# @end', 'f()', '# @begin', 'g()'];
  const listing = parseListing(file.join('\r\n'));
  expect(sourceOf(listing)).toBe('@cache\nk = n // 2\nf()\ng()\n');
  expect(listing.excerpt).toEqual([
    [{ text: 'k = n // 2', anchors: ['try'] }],
    [{ text: 'g()', anchors: [] }],
  ]);
  expect(listing.wrong).toBe(true);
});
