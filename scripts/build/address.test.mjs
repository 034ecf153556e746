import { expect, test } from 'vitest';
import { siteAddress } from './address.mjs';

test.each([
  [{}, 'http://127.0.0.1:4374', '/'],
  [{ SITE_URL: 'https://example.org', BASE_PATH: '' }, 'https://example.org', '/'],
  [{ SITE_URL: 'https://example.org/a/b' }, 'https://example.org', '/a/b/'],
  [{ SITE_URL: 'https://example.org/a/', BASE_PATH: 'course' }, 'https://example.org', '/course/'],
])('%j is the site %s under %s', (settings, site, base) => {
  expect(siteAddress(settings)).toEqual({ site, base });
});

test('a setting that cannot be used is named', () => {
  expect(() => siteAddress({ SITE_URL: 'example.org' })).toThrow(/SITE_URL is "example.org"/);
  expect(() => siteAddress({ BASE_PATH: 'https://example.org/a' })).toThrow(/base path/);
  expect(() => siteAddress({ BASE_PATH: '../a' })).toThrow(/base path/);
});
