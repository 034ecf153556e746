import type { Value } from '@/recording/values';

export class TreeNode {
  constructor(
    public val: Value = 0,
    public left: TreeNode | null = null,
    public right: TreeNode | null = null,
  ) {}
}

/** From the levels of a tree, as LeetCode prints one. */
function treeOf(values: Value[]): TreeNode | null {
  const nodes = values.map((value) => (value === null ? null : new TreeNode(value)));
  nodes
    .filter((node) => node !== null)
    .forEach((parent, index) => {
      parent.left = nodes[2 * index + 1] ?? null;
      parent.right = nodes[2 * index + 2] ?? null;
    });
  return nodes[0] ?? null;
}

/** A flat list that is given for `root` is a binary tree. A nested one is a tree as it stands. */
export const withTrees = (parameters: string[], args: unknown[]) =>
  args.map((value, index) =>
    parameters[index] === 'root' && Array.isArray(value) && !value.some(Array.isArray)
      ? treeOf(value)
      : value,
  );
