import type { Mark } from './mark';

const VOID_TAGS = ['input', 'img'];

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function toMarkup(content: string | readonly Mark[]): string {
  if (typeof content === 'string') return escape(content);
  return content
    .map(({ tag, attributes, content: inside }) => {
      const written = Object.entries(attributes)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => ` ${name}="${escape(String(value))}"`);
      return `<${tag}${written.join('')}>${VOID_TAGS.includes(tag) ? '' : `${toMarkup(inside)}</${tag}>`}`;
    })
    .join('');
}
