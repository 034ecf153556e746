// What compiled code runs against.
import type { Definition } from './definitions';
import type { Store } from './store';
import { nodesIn, type Expression, type Place } from './tree';
import type { Value } from './value';

/** The values of a rule's indices, and after them those of its loop variables. */
export type Locals = Value[];
export type Code<Result = Value> = (locals: Locals) => Result;

/** A definition, ready to be read. */
export interface Callee extends Definition {
  /** The values that are known. */
  store: Store<Value>;
  /** Gives one that is not. */
  miss(indices: Value[], place: Place): Value;
}

/** What a rule's main choice did: the values of its candidates in turn, and which of them won. */
export interface Tally {
  values?: Value[];
  winner?: number;
  /** Where its loop counts up by ones, the value of its variable at the first of them. */
  first?: number;
  /** Set to try only these values of such a variable. */
  window?: readonly [from: number, to: number];
}

export interface Runtime {
  /** What a name that is not local means at an offset: a definition, or a value of the input. */
  lookUp(name: string, at: number): { callee?: Callee; value?: Value };
  /** Counts work against its limit. */
  charge(work: number, place?: Place): void;
  /** A text as something that can be indexed by code point. */
  letters(text: string): string | readonly string[];
  tally?: Tally;
}

export interface Scope {
  runtime: Runtime;
  /** The local names, by slot. */
  names: readonly string[];
  /** The choices whose candidates are a cell's tries. */
  main: ReadonlySet<Expression>;
}

export const slotOf = ({ names }: Scope, name: string) => names.lastIndexOf(name);

/** The definition that a name, a subscript or a call reads, with the indices that it is given. */
export function readIn(
  node: Expression,
  scope: Scope,
): { callee: Callee; indices: Expression[] } | undefined {
  const of = node.kind === 'index' || node.kind === 'call' ? node.of : node;
  const callee =
    of.kind === 'name' && slotOf(scope, of.name) < 0 && scope.runtime.lookUp(of.name, of.from).callee;
  // A list that a line defines is read first, and then indexed.
  if (!callee || (callee.arity === 0 && of !== node)) return undefined;
  return {
    callee,
    indices: node.kind === 'index' ? node.indices : node.kind === 'call' ? node.arguments : [],
  };
}

export function readsTable(node: Expression, scope: Scope): boolean {
  return nodesIn(node).some((part) => (readIn(part, scope)?.callee.role ?? 'term') !== 'term');
}
