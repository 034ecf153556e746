// A reader's program, as far as explaining needs it: its assignments and returns, in the recurrence's own tree.
import { partsOf, type Expression, type Place } from '@/recurrence/tree';

/** The first and the last, from 1. */
export type Lines = readonly [first: number, last: number];

/** One part of a condition that had to come out as `holds` for a statement to run. */
export interface Guard {
  /** Left out if it could not be parsed. */
  condition?: Expression;
  text: string;
  holds: boolean;
  lines: Lines;
  /** It is not around the statement, but leaves before it, as `if … return` does. */
  isExit?: boolean;
}

export interface Loop {
  lines: Lines;
  names: string[];
  /** The names whose items it goes through. */
  mentions: string[];
}

export interface Statement {
  kind: 'assign' | 'return' | 'print';
  lines: Lines;
  /** The function that it is in. Empty outside any. */
  routine: string;
  /** A variable, a field or a cell. A cell that is appended has an index with no name. */
  target?: Expression;
  /** `x += y` has `x + y`. Left out if it could not be parsed. */
  value?: Expression;
  /** In `a, b = …`, how many targets come before this one. */
  position?: number;
  /** The names whose values it may use. */
  mentions: string[];
  /** Both from the outermost. */
  guards: Guard[];
  loops: Loop[];
}

export interface Routine {
  name: string;
  parent?: string;
  parameters: string[];
  /** The names that are its own when it sets them. */
  variables: string[];
}

export interface Program {
  statements: Statement[];
  routines: Routine[];
  /** Where the statements' subscripts and calls stand in the source. */
  places: Map<Expression, Place>;
}

export const isWithin = (line: number, [first, last]: Lines) => first <= line && line <= last;

/** A variable or a field as a site names it: `self.best`. */
export function dottedName(node: Expression): string | undefined {
  if (node.kind === 'name') return node.name;
  const owner = node.kind === 'member' && dottedName(node.of);
  return owner ? `${owner}.${node.name}` : undefined;
}

/** Only some languages' sites keep `this`. */
export const withoutThis = (name: string) => name.replace(/^this(\.|->)/, '');

const LOOKUPS = /^(get|getOrDefault|at|charAt)$/;

/** `dp[i][j]`, `dp.get(i).get(j)` and `dp[i].first` are all a name and its subscripts. */
export function subscriptsOf(node: Expression): { root: Expression; indices: Expression[] } {
  const inner = (of: Expression, more: Expression[]) => {
    const { root, indices } = subscriptsOf(of);
    return { root, indices: [...indices, ...more] };
  };
  if (node.kind === 'index') return inner(node.of, node.indices);
  if (node.kind === 'call' && node.of.kind === 'member' && LOOKUPS.test(node.of.name) && node.arguments[0])
    return inner(node.of.of, [node.arguments[0]]);
  if (node.kind === 'member' && !dottedName(node) && !/^(length|size)$/.test(node.name))
    return inner(node.of, [{ ...node, kind: 'text', value: node.name }]);
  return { root: node, indices: [] };
}

export const rootName = (node: Expression) => withoutThis(dottedName(subscriptsOf(node).root) ?? '');

/** The function that is called. A C++ lambda that calls itself does so as `self(self, …)`. */
export const calleeOf = ({ of }: { of: Expression }) =>
  of.kind === 'name' || of.kind === 'member' ? of.name : '';

/** The names whose values go into an expression. Those that only index, or give a length, do not. */
export function mentionsIn(node: Expression): string[] {
  const { root, indices } = subscriptsOf(node);
  if (indices.length > 0) return mentionsIn(root);
  if (node.kind === 'slice') return mentionsIn(node.of);
  if (node.kind === 'member' && /^(length|size)$/.test(node.name)) return [];
  if (node.kind === 'call') {
    const callee = calleeOf(node);
    if (/^(len|size|length|range)$/.test(callee)) return [];
    const receiver = node.of.kind === 'member' ? [node.of.of] : [];
    return [`${callee}()`, ...[...receiver, ...node.arguments].flatMap(mentionsIn)];
  }
  const name = dottedName(node);
  return name ? [withoutThis(name)] : partsOf(node).flatMap(mentionsIn);
}
