import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import rehypeKatex from 'rehype-katex';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkMath from 'remark-math';

export default defineConfig({
  site: process.env.SITE_URL || undefined,
  base: process.env.BASE_PATH || '/',
  trailingSlash: 'always',
  // The default drops the spaces between inline elements.
  compressHTML: true,
  devToolbar: { enabled: false },
  integrations: [mdx()],
  markdown: {
    processor: unified({
      // A lone $ is a price. Maths takes two, inline as well.
      remarkPlugins: [[remarkMath, { singleDollarTextMath: false }], remarkCjkFriendly],
      rehypePlugins: [rehypeKatex],
    }),
  },
  vite: {
    cacheDir: '.astro/vite',
    worker: { format: 'es' },
    build: { cssTarget: ['chrome123', 'firefox128', 'safari17.5'] },
  },
  cacheDir: '.astro/cache',
});
