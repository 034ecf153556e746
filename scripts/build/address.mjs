import { DEFAULT_HOST, DEFAULT_PORT } from '../serve/options.mjs';

/** Astro's `site` and `base`, from SITE_URL and BASE_PATH. A path in SITE_URL is the default base. */
export function siteAddress({ SITE_URL, BASE_PATH }) {
  const address = SITE_URL || `http://${DEFAULT_HOST}:${DEFAULT_PORT}`;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Error(
      `SITE_URL is "${SITE_URL}". It must be a full address, such as https://example.org/course/.`,
    );
  }
  const { origin, pathname } = new URL(address);
  const path = BASE_PATH || pathname;
  const folders = path.split('/').filter(Boolean);
  if (!folders.every((folder) => /^(?!\.+$)[\w.~-]+$/.test(folder))) {
    throw new Error(
      `The base path is "${path}". It must be folders named with letters, digits and . _ ~ -, such as /course/.`,
    );
  }
  return { site: origin, base: ['', ...folders, ''].join('/') };
}
