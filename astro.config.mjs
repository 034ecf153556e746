import { rehypeHeadingIds, unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import rehypeAutolinkHeadings from 'rehype-autolink-headings';
import rehypeKatex from 'rehype-katex';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkMath from 'remark-math';
import { siteAddress } from './scripts/build/address.mjs';
import { compress } from './scripts/build/compress.mjs';
import { leanKatex } from './scripts/build/lean-katex.mjs';
import { licences } from './scripts/build/licences.mjs';
import { offline } from './scripts/build/offline.mjs';
import { rehypeOverflow } from './scripts/build/rehype-overflow.mjs';
import { rehypePassages } from './scripts/build/rehype-passages.mjs';
import { clangFiles, pyodideFiles } from './scripts/build/runtime-files.mjs';
import { searchIndex } from './scripts/build/search-index.mjs';
import project from './package.json' with { type: 'json' };
import { codeTheme } from './src/listings/theme.ts';

/** The oldest browsers that the site supports, as the bundler spells them. */
const target = project.browserslist.map((browser) => browser.replace(/(_saf)? /, ''));

/** Left to the bundler, the heaviest lesson would be some 70 files and 8 kB more. A group takes its imports along. */
const codeSplitting = {
  groups: [
    { name: 'common', test: /src[\\/](engine|browser)[\\/]|preload-helper/, minShareCount: 5 },
    { name: 'model', test: /src[\\/](recurrence|dp|solvers|explain)[\\/]/, minShareCount: 6 },
    { name: 'figure', test: /figure[\\/]element\.ts$/ },
  ],
};

/** Astro overwrites these where they are given as settings. Lists of what to preload would add 2 kB to a lesson. */
const clientBuild = {
  name: 'client-build',
  configEnvironment: (name) =>
    name === 'client' ? { build: { target, modulePreload: { resolveDependencies: () => [] } } } : undefined,
};

export default defineConfig({
  ...siteAddress(process.env),
  trailingSlash: 'always',
  // The default drops the spaces between inline elements.
  compressHTML: true,
  devToolbar: { enabled: false },
  integrations: [
    mdx(),
    sitemap({
      filter: (page) => /\/(en|zh)\/(?!embed\/)([^/]+\/)?$/.test(page),
      i18n: { defaultLocale: 'en', locales: { en: 'en', zh: 'zh-Hans' } },
    }),
    pyodideFiles(),
    clangFiles(),
    searchIndex(),
    licences(),
    offline(target),
    compress(),
  ],
  markdown: {
    processor: unified({
      // A lone $ is a price. Maths takes two, inline as well.
      remarkPlugins: [[remarkMath, { singleDollarTextMath: false }], remarkCjkFriendly],
      rehypePlugins: [
        rehypeHeadingIds,
        [rehypeAutolinkHeadings, { behavior: 'wrap', properties: { className: ['heading-link'] } }],
        rehypeKatex,
        rehypeOverflow,
        rehypePassages,
      ],
    }),
    shikiConfig: { theme: codeTheme },
  },
  vite: {
    cacheDir: '.astro/vite',
    plugins: [leanKatex(), clientBuild],
    environments: { client: { build: { rolldownOptions: { output: { codeSplitting } } } } },
    worker: { format: 'es' },
    // Only a worker imports these, so the dev server would find them late and reload the page mid-run.
    optimizeDeps: { include: ['acorn', 'sucrase', '@bjorn3/browser_wasi_shim', '@lezer/cpp'] },
    build: {
      cssTarget: target,
      // Only small style sheets go into the page. The Content Security Policy refuses inline scripts.
      assetsInlineLimit: (file) => (file.endsWith('.css') ? undefined : false),
    },
  },
  cacheDir: '.astro/cache',
});
