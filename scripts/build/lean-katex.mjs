/** KaTeX lists each font in three formats. Every browser reads the first, so the rest need not be shipped. */
export function leanKatex() {
  return {
    name: 'lean-katex',
    enforce: 'pre',
    transform: {
      filter: { id: /katex\.min\.css/ },
      handler: (css) => ({ code: css.replace(/,url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, ''), map: null }),
    },
  };
}
