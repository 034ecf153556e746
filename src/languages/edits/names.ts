// Edits that put one of the program's names in the place of another, or add or drop a term. They are tried last.
import { nodesIn, type Expression } from '@/recurrence/tree';
import { enclosing, headOf, integerOf, isWithin, type Code, type FormedEdit, type Use } from './code';
import { ELEMENT_TYPES, listNames, transitions } from './tables';
import { argumentsOf, isRead } from './values';

const STREAMS = /^(std::)?(cin|cout|cerr|endl)$/;

/** A loop that runs up to m when it should run up to n. */
export function* otherSizes(code: Code): Generator<FormedEdit> {
  const lists = listNames(code);
  const counters = code.statements.flatMap(({ kind, names }) => (kind === 'loop' ? names : []));
  const inBounds = code.all('name').filter((use) => {
    const isCalled = use.parent && 'of' in use.parent.node && use.parent.node.of === use.node;
    const { name } = use.node;
    return use.statement.head && !isCalled && !lists.has(name) && !counters.includes(name);
  });
  for (const { node, statement } of inBounds) {
    const given = enclosing(statement, 'function')?.names.filter((name) => !lists.has(name)) ?? [];
    for (const name of new Set([...inBounds.map((use) => use.node.name), ...given]))
      yield code.edit('other-size', code.replace(node, name));
  }
}

/** The reads of tables and of the input, and the calls of the program's own functions. */
function readsIn(code: Code) {
  const isOwn = (node: Expression) => code.statements.some(({ name }) => name && name === headOf(node));
  return code.uses.flatMap((use) => {
    const { node, role } = use;
    const isMeant = node.kind === 'index' || isOwn(node) || headOf(node) === 'charAt';
    return isRead(node) && isMeant && role !== 'declarator' && !ELEMENT_TYPES.test(headOf(node)!)
      ? [{ ...use, node }]
      : [];
  });
}

/** The names that stand in an index somewhere in the same loop or function. */
function indexNames(code: Code, { statement }: Use): string[] {
  const around = enclosing(statement, 'loop') ?? enclosing(statement, 'function') ?? statement;
  const lists = listNames(code);
  const names = readsIn(code)
    .filter(({ node }) => isWithin(node, around))
    .flatMap(({ node }) => argumentsOf(node).flatMap(nodesIn))
    .flatMap((node) =>
      node.kind === 'name' && !lists.has(node.name) && node.name !== 'len' ? node.name : [],
    );
  // Another loop's variable may not even exist here, which would cost C++ and Java a compilation.
  const loops = code.statements.filter(({ kind }) => kind === 'loop');
  const isInScope = (name: string) => {
    const owners = loops.filter((loop) => loop.names.includes(name));
    return owners.length === 0 || owners.some((loop) => isWithin(statement, loop));
  };
  return [...new Set(names)].filter(isInScope);
}

export function* otherNames(code: Code): Generator<FormedEdit> {
  const reads = readsIn(code);
  const lists = listNames(code);
  for (const use of reads) {
    const { node, role } = use;
    const indices = argumentsOf(node).filter((index) => !lists.has(code.text(index)));
    const [first, second] = indices;
    if (first && second && indices.length === 2)
      yield code.edit(
        'variable',
        code.replace(first, code.text(second)),
        code.replace(second, code.text(first)),
      );

    const names = indexNames(code, use);
    for (const index of indices) {
      const parts = [index, ...(index.kind === 'binary' ? [index.left, index.right] : [])];
      for (const part of parts.filter(
        (each) => each === index || each.kind === 'name' || integerOf(each) === undefined,
      ))
        for (const name of names) yield code.edit('variable', code.replace(part, name));
    }

    if (node.kind !== 'index' || role === 'target') continue;
    for (const { node: other } of reads) {
      if (other.kind === 'index' && other.indices.length === node.indices.length)
        yield code.edit(
          'variable',
          code.replace(node, code.rewritten(node, [[node.of, code.text(other.of)]])),
        );
    }
  }
}

/** The same for a name that is no index: the price of a choice, an end of a search, what is returned. */
export function* otherValues(code: Code): Generator<FormedEdit> {
  const lists = listNames(code);
  const isIndex = (use?: Use): boolean =>
    !!use && (isRead(use.node) || use.node.kind === 'member' || isIndex(use.parent));
  const plain = code
    .all('name')
    .filter((use) => !lists.has(use.node.name) && !isIndex(use.parent) && !use.statement.head)
    .filter(({ node }) => !STREAMS.test(node.name));
  for (const use of plain.filter(({ role }) => role !== 'declarator')) {
    const around = enclosing(use.statement, 'loop') ?? enclosing(use.statement, 'function') ?? use.statement;
    const near = plain
      .filter(
        ({ node, statement }) =>
          isWithin(node, around) && isWithin(use.node, enclosing(statement, 'loop') ?? around),
      )
      .map(({ node }) => node.name);
    // What is assigned to cannot be switched, but its whole statement can.
    const change = (name: string) =>
      use.role === 'target'
        ? code.replace(use.statement, code.rewritten(use.statement, [[use.node, name]]), 'statement')
        : code.replace(use.node, name);
    for (const name of new Set([...near, ...indexNames(code, use)]))
      yield code.edit('variable', change(name));
  }
}

/** A price that is left out of a sum, or one too many. */
export function* terms(code: Code): Generator<FormedEdit> {
  const reads = readsIn(code);
  for (const { node, parent } of code.all('binary')) {
    const { operator, left, right } = node;
    const isValue = !parent || !isRead(parent.node);
    if (operator !== '+' || !isValue || !reads.some((read) => isWithin(read.node, node))) continue;
    // The text of an operand leaves out its brackets.
    for (const kept of [left, right]) yield code.edit('term', code.replace(node, code.term(kept)));
  }

  const recursive = reads.filter(
    ({ node, statement }) => headOf(node) === enclosing(statement, 'function')?.name,
  );
  const stepped = reads.filter(({ node }) =>
    transitions(code).some(({ target, value }) => isWithin(node, value) && headOf(node) === headOf(target)),
  );
  for (const use of [...recursive, ...stepped]) {
    const whole = use.parent?.node.kind === 'choice' ? [use, use.parent] : [use];
    const inputs = reads.filter(({ node }) => node.kind === 'index' && headOf(node) !== headOf(use.node));
    const prices = [...indexNames(code, use), ...inputs.map(({ node }) => code.text(node))];
    for (const { node, parent } of whole) {
      if (parent?.node.kind === 'binary') continue;
      for (const price of prices)
        yield code.edit('term', code.replace(node, `${code.text(node)} + ${price}`));
    }
  }
}
