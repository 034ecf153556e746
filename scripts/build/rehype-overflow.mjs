/** This many characters of code fit on a line inside a box on the narrowest phone. */
const SHORT_CODE = 22;
const RANGE = /(\w+…\w+|\b[a-z] [=≥] \d+(?:,\d{3})*)/;

const element = (tagName, properties, child) => ({ type: 'element', tagName, properties, children: [child] });

function withWholeRanges({ value }) {
  return value.split(RANGE).map((part, index) => {
    const text = { type: 'text', value: part };
    return index % 2 ? element('span', { className: ['unbroken'] }, text) : text;
  });
}

function fitted(node) {
  if (node.type === 'text') return withWholeRanges(node);
  if (node.properties?.className?.includes('katex-display')) node.properties.tabIndex = 0;
  else if (node.tagName === 'code' && node.children[0]?.value?.length <= SHORT_CODE)
    node.properties.className = ['unbroken'];
  else if (node.children && node.tagName !== 'pre') node.children = node.children.flatMap(fitted);
  return node.tagName === 'table' ? element('div', { className: ['table-scroll'], tabIndex: 0 }, node) : node;
}

/**
 * Decides what gives way on a narrow screen. A table or a displayed formula scrolls by itself, by keyboard
 * too. A range such as 2…9, a setting such as n = 10, or a short piece of code moves to the next line whole.
 */
export const rehypeOverflow = () => fitted;
