// Where no listing computes a figure's table, its recurrence stands in for one.
import { CODE_LANGUAGES } from '@/engine/lang';
import { mark } from '@/views/mark';
import { toMarkup } from '@/views/markup';
import type { Listing } from './parts';
import type { Solved } from './request';

export function recurrenceListing({ solver, setup }: Solved): Listing {
  let [rule, open] = [0, 0];
  const lines = solver.recurrence!(setup.input)
    .text.split(/\r\n?|\n/)
    .map((text, index) => {
      // A rule runs on inside brackets.
      if (open === 0) rule = index + 1;
      const code = text.replace(/".*?"|'.*?'|#.*/g, '');
      open += code.split(/[([（]/).length - code.split(/[)\]）]/).length;
      const style = `--indent:${text.length - text.trimStart().length}`;
      const hooks = { 'data-anchor': `line-${rule}`, 'data-number': index + 1 };
      return mark('span', { class: 'line', style, ...hooks }, text || ' ');
    });
  const html = toMarkup(lines);
  return Object.fromEntries(CODE_LANGUAGES.map((code) => [code, html])) as Listing;
}
