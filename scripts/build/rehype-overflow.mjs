/** This many characters of code fit on a line inside a box on the narrowest phone. */
const SHORT_CODE = 22;

/**
 * Decides what gives way on a narrow screen. A table or a displayed formula scrolls by itself, by keyboard
 * too, and a short piece of code such as dp[i][j] moves to the next line whole.
 */
export function rehypeOverflow() {
  return function visit(parent) {
    parent.children?.forEach((node, index) => {
      if (node.tagName === 'table') {
        const properties = { className: ['table-scroll'], tabIndex: 0 };
        parent.children[index] = { type: 'element', tagName: 'div', properties, children: [node] };
      } else if (node.properties?.className?.includes('katex-display')) {
        node.properties.tabIndex = 0;
      } else if (node.tagName === 'code' && node.children[0]?.value?.length <= SHORT_CODE) {
        node.properties.className = ['unbroken'];
      }
      if (node.tagName !== 'pre') visit(node);
    });
  };
}
