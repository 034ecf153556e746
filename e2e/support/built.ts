import { readdirSync } from 'node:fs';

/** The address of every page in dist/. */
export const builtPages = readdirSync('dist', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.html'))
  .map((file) => `/${file.replaceAll('\\', '/').replace(/index\.html$/, '')}`)
  .sort();

export const lessonPages = ['en', 'zh'].flatMap((lang) =>
  readdirSync(`content/${lang}`)
    .filter((file) => file.endsWith('.mdx'))
    .map((file) => `/${lang}/${file.replace('.mdx', '')}/`),
);
