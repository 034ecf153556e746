// Lezer finds a program's statements and the conditions around them. Their text is then parsed with precedence.
import type { SyntaxNode } from '@lezer/common';
import {
  calleeOf,
  mentionsIn,
  type Guard,
  type Lines,
  type Program,
  type Statement,
} from '@/recording/program';
import { nodesIn, type Expression, type Place } from '@/recurrence/tree';
import { blank, children } from '../rewriter/source';
import { assignmentsIn, expressionOf, spellings, splitAt, type Assignment } from './expressions';
import { PARSERS, type Parsed } from './syntax-tree';

const BLOCK = /^(Block|Body|ConstructorBody|CompoundStatement|StatementGroup)$/;
const LOOP = /^(For|EnhancedFor|While|Do)Statement$|^ForRangeLoop$/;
const PLAIN =
  /^((Expression|Assign|Update|Return)Statement|(LocalVariable|Variable|Field|Property)?Declaration)$/;
const EXIT = /^(Return|Continue|Break)Statement$/;
const PRINT =
  /^\s*(?:print|printf|console\.log|(?:System\.out|\w+)\.print\w*|[\w.]*stdout\.write)\s*\(([^]*)\)\s*$/;
const APPENDS = /^(append|push|push_back|emplace_back|add)$/;

type Context = Pick<Statement, 'routine' | 'guards' | 'loops'> & { references: Map<string, string> };

/** The source without its comments and its types. Everything keeps its offset. */
function withoutTypes(source: string, { root }: Parsed, language: string): string {
  // Lezer saw C++ and Java with their comments blanked.
  if (language === 'cpp' || language === 'java')
    return source.replace(/"(?:[^"\\\n]|\\.)*"|(\/\/.*|\/\*[^]*?\*\/)/g, (all, comment) =>
      comment ? blank(all) : all,
    );
  const parts: string[] = [];
  let at = 0;
  root.cursor().iterate(({ name, from, to, node }) => {
    const isAssertion = name === 'LogicOp' && node.parent!.name === 'PostfixExpression';
    if (from < at || !(isAssertion || /Comment$|^(TypeAnnotation|TypeDef|TypeArgList|as)$/.test(name)))
      return;
    const end = name === 'as' ? (node.nextSibling?.to ?? to) : to;
    parts.push(source.slice(at, from), blank(source.slice(from, end)));
    at = end;
  });
  return parts.join('') + source.slice(at);
}

/** `memo.put(key, value)` and `dp.append(value)` assign to a cell. */
function writtenBy(node: Expression | undefined): Pick<Statement, 'target' | 'value'> | undefined {
  if (node?.kind !== 'call' || node.of.kind !== 'member') return undefined;
  const [first, second, third] = node.arguments;
  const { of, name } = node.of;
  const cell = (index: Expression): Expression => ({ ...node, kind: 'index', of, indices: [index] });
  if (first && !second && APPENDS.test(name))
    return { target: cell({ ...node, kind: 'name', name: '' }), value: first };
  if (!first || !second) return undefined;
  if (/^(put|set|emplace|setdefault|putIfAbsent)$/.test(name)) return { target: cell(first), value: second };
  const reducer = third && name === 'merge' && calleeOf({ of: third });
  if (reducer !== 'sum' && reducer !== 'min' && reducer !== 'max') return undefined;
  return {
    target: cell(first),
    value: { ...node, kind: 'choice', reducer, options: [cell(first), second], loops: [] },
  };
}

function partsOfTuple(node: Expression | undefined): Expression[] | undefined {
  if (node?.kind === 'call' && /^(tie|make_pair|make_tuple|pair|tuple)$/.test(calleeOf(node)))
    return node.arguments;
  return node?.kind === 'list' ? node.items : undefined;
}

function programOf(source: string, language: string, parsed: Parsed): Program {
  const program: Program = { statements: [], routines: [], places: new Map() };
  const dialect = language === 'python' ? 'python' : 'c';
  const plain = withoutTypes(source, parsed, language);
  const textOf = ({ from, to }: Place) => plain.slice(from, to);
  const breaks = [...source.matchAll(/\n/g)].map(({ index }) => index);
  const lineAt = (offset: number) => breaks.findLastIndex((at) => at < offset) + 2;
  const linesOf = (place: Place): Lines => [
    lineAt(place.from),
    lineAt(place.from + Math.max(1, textOf(place).trimEnd().length) - 1),
  ];
  const namesIn = (text: string) => text.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];
  const resolved = (text: string, { references }: Context) =>
    text.replace(/\.?\b\w+\b(?!\s*[[.])/g, (name) => references.get(name) ?? name);

  function add(
    statement: Partial<Statement> & Pick<Statement, 'kind' | 'lines'>,
    text: string,
    context: Context,
  ) {
    const { routine, guards, loops } = context;
    const mentions = statement.value
      ? mentionsIn(statement.value)
      : namesIn(text).flatMap((name) => [name, `${name}()`]);
    program.statements.push({ routine, guards, loops, mentions, ...statement });
    for (const node of statement.value ? nodesIn(statement.value) : []) locate(node, statement.lines);
  }

  /** What was parsed had been respelled, so a subscript is looked for by its text. The last one is not the target. */
  function locate(node: Expression, [first, last]: Lines): void {
    const text = spellings.get(node);
    if (!text) return;
    const start = (breaks[first - 2] ?? -1) + 1;
    const lines = plain.slice(start, breaks[last - 1]);
    for (let at = lines.length; at > 0 && (at = lines.lastIndexOf(text, at - 1)) >= 0;) {
      if (/[\w$]/.test(lines.charAt(at - 1)) || lines[at + text.length] === '[') continue;
      return void program.places.set(node, { from: start + at, to: start + at + text.length });
    }
  }

  function assign(assignment: Assignment, lines: Lines, context: Context): void {
    if (assignment.isReference && assignment.value.trim().endsWith(']'))
      return void context.references.set(assignment.target, assignment.value.trim());
    const [target, value] = [assignment.target, assignment.value].map((text) =>
      expressionOf(resolved(text, context), dialect),
    );
    const [targets, values] = [partsOfTuple(target), partsOfTuple(value)];
    if (!targets)
      return void (target && add({ kind: 'assign', lines, target, value }, assignment.value, context));
    targets.forEach((each, position) => {
      const index = { ...each, kind: 'number', text: `${position}` } as const;
      const part =
        values?.[position] ?? (value && { ...value, kind: 'index' as const, of: value, indices: [index] });
      add({ kind: 'assign', lines, target: each, value: part, position }, assignment.value, context);
    });
  }

  /** A statement with no other inside it, or the one expression of a function. */
  function plainStatement(place: Place, context: Context, isReturn: boolean): void {
    const lines = linesOf(place);
    const text = textOf(place).replace(/^\s*return\b|;\s*$/g, '');
    const { assignments, rest } = assignmentsIn(text, dialect);
    for (const assignment of assignments) assign(assignment, lines, context);
    const printed = /^\s*(std::)?cout\b/.test(rest)
      ? splitAt(rest, /<</).slice(1)
      : splitAt(PRINT.exec(rest)?.[1] ?? '', /,/);
    for (const each of printed.filter((part) => part.trim()))
      add({ kind: 'print', lines, value: expressionOf(each, dialect) }, each, context);
    const value = rest.trim() ? expressionOf(resolved(rest, context), dialect) : undefined;
    if (isReturn) add({ kind: 'return', lines, value }, rest, context);
    const written = writtenBy(value);
    if (written) add({ kind: 'assign', lines, ...written }, rest, context);
  }

  /** Each part of `a and b` is known to hold, and each of `a or b` to fail, whether or not it can be worked out. */
  function guardsOf(node: SyntaxNode, holds: boolean, context: Context): Guard[] {
    const whole = assignmentsIn(textOf(node), dialect).rest.trim();
    const text = dialect === 'c' ? whole.slice(1, -1) : whole;
    const [and, or] = [/&&|\band\b/, /\|\||\bor\b/];
    const parts = !holds ? splitAt(text, or) : splitAt(text, or).length > 1 ? [text] : splitAt(text, and);
    return parts.map((part) => ({
      condition: expressionOf(resolved(part, context), dialect),
      text: part.trim().replace(/\s+/g, ' '),
      holds,
      lines: linesOf(node),
    }));
  }

  /** Python has all its `elif`s in one node. */
  function branches(node: SyntaxNode, context: Context): void {
    let [guards, condition] = [context.guards, undefined as SyntaxNode | undefined];
    for (const part of children(node).filter(
      ({ name }) => /^[A-Z]/.test(name) && !name.endsWith('Comment'),
    )) {
      if (/^(if|elif)$/.test(part.prevSibling?.name ?? '')) {
        for (const each of assignmentsIn(textOf(part), dialect).assignments)
          assign(each, linesOf(part), context);
        condition = part;
        continue;
      }
      visit(part, {
        ...context,
        guards: condition ? [...guards, ...guardsOf(condition, true, context)] : guards,
      });
      if (condition) guards = [...guards, ...guardsOf(condition, false, context)];
      condition = undefined;
    }
  }

  function exitGuards(node: SyntaxNode, context: Context): Guard[] {
    const [, condition, body, more] = children(node).filter(({ name }) => !name.endsWith('Comment'));
    if (node.name !== 'IfStatement' || !body || more) return [];
    let last: SyntaxNode | undefined = body;
    while (last && BLOCK.test(last.name))
      last = children(last).findLast(({ name }) => name.includes('Statement'));
    if (!EXIT.test(last?.name ?? '')) return [];
    return guardsOf(condition!, false, context).map((guard) => ({ ...guard, isExit: true }));
  }

  function loop(node: SyntaxNode, context: Context): void {
    const body =
      node.name === 'DoStatement'
        ? node.firstChild!.nextSibling!
        : (node.getChild('Body') ?? node.lastChild!);
    const head = textOf({ from: node.from, to: body.from });
    const counter =
      /^for\s*\([^;=]*?(\w+)\s*=[^;]*;/.exec(head) ?? /^(?!for\b|while\b)\w+\s*\(\s*(\w+)\s*,/.exec(head);
    const each = /^for\b([^;]*?)(?:\bin\b|\bof\b|:)/.exec(head.replaceAll('::', '  '))?.[1] ?? '';
    const pattern = dialect === 'python' ? each : (/\[[\w\s,]+\]\s*$|\w+\s*$/.exec(each)?.[0] ?? '');
    const names = (counter ? [counter[1]!] : namesIn(pattern)).filter((name) => name !== '_');
    const items = each && head.slice(each.length + 3).replace(/^\s*(in|of|:)|[:)]\s*$/g, '');
    const over = items ? expressionOf(items, dialect) : undefined;
    const loops = [...context.loops, { lines: linesOf(node), names, mentions: over ? mentionsIn(over) : [] }];
    visit(body, { ...context, loops });
  }

  function variablesOf(node: SyntaxNode): string[] {
    const [own, shared] = [new Set<string>(), new Set<string>()];
    node.cursor().iterate((inner) => {
      const { name, node: part } = inner;
      if (part.from > node.from && parsed.functionAt(part)?.name) return false;
      const parent = part.parent?.name ?? '';
      const declares =
        /Declarat|ForRangeLoop/.test(parent) &&
        !/[=(]\s*$/.test(textOf({ from: part.parent!.from, to: part.from }));
      if (name === 'VariableName' && dialect === 'python')
        (parent === 'ScopeStatement' ? shared : own).add(textOf(part));
      else if (
        /^(Variable)?Definition$/.test(name) ||
        (name === 'Identifier' && language === 'cpp' && declares)
      )
        own.add(textOf(part));
      return true;
    });
    return [...own].filter((name) => !shared.has(name));
  }

  function functionsIn(node: SyntaxNode): SyntaxNode[] {
    return children(node).flatMap((part) => (parsed.functionAt(part) ? [part] : functionsIn(part)));
  }

  function routine(node: SyntaxNode, context: Context): void {
    const { name, names } = parsed.functionAt(node)!;
    const body = node.lastChild!;
    if (!name) {
      // A callback is the body of a loop.
      const loops = [...context.loops, { lines: linesOf(node), names, mentions: [] }];
      return void (BLOCK.test(body.name) && visit(body, { ...context, loops }));
    }
    program.routines.push({
      name,
      parent: context.routine,
      parameters: names,
      variables: [...names, ...variablesOf(node)],
    });
    const inner = { routine: name, guards: [], loops: [], references: new Map() };
    if (BLOCK.test(body.name)) visit(body, inner);
    else plainStatement(body, inner, true);
  }

  function visit(node: SyntaxNode, context: Context): void {
    if (parsed.functionAt(node)) return routine(node, context);
    if (node.name === 'IfStatement') return branches(node, context);
    if (LOOP.test(node.name)) return loop(node, context);
    if (PLAIN.test(node.name) && !node.getChild('ClassSpecifier') && !node.getChild('StructSpecifier')) {
      const functions = functionsIn(node);
      const isOwn = (each: SyntaxNode) => parsed.functionAt(each)!.name || BLOCK.test(each.lastChild!.name);
      if (!functions.some(isOwn)) plainStatement(node, context, node.name === 'ReturnStatement');
      return functions.forEach((each) => routine(each, context));
    }
    for (const part of children(node)) {
      visit(part, context);
      const exits = exitGuards(part, context);
      if (exits.length > 0) context = { ...context, guards: [...context.guards, ...exits] };
    }
  }

  const top = { routine: '', guards: [], loops: [], references: new Map() };
  for (const { 1: target, 2: value, index } of plain.matchAll(/^[ \t]*#\s*define[ \t]+(\w+)[ \t]+(.+)/gm))
    assign({ target: target!, value: value! }, [lineAt(index), lineAt(index)], top);
  visit(parsed.root, top);
  return program;
}

/** A language that this release does not know has no statements, and its recording is played unexplained. */
export async function readStatements(source: string, language: string): Promise<Program> {
  if (!Object.hasOwn(PARSERS, language)) return { statements: [], routines: [], places: new Map() };
  return programOf(source, language, await PARSERS[language as keyof typeof PARSERS](source));
}
