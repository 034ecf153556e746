// Lezer finds a program's statements. Its expressions are parsed again, since Lezer's C++ has no precedence.
import type { SyntaxNode } from '@lezer/common';
import { RecurrenceError } from '@/recurrence/error';
import { parseExpression } from '@/recurrence/parser';
import type { Expression, Place } from '@/recurrence/tree';
import { blank, children } from '../rewriter/source';
import type { Parsed } from '../statements/syntax-tree';
import { Code, type Statement, type Use } from './code';
import type { Syntax } from './spelling';

const EXPRESSION =
  /Expression$|Literal$|^(Number|Boolean|True|False|VariableName|Identifier|ArrayAccess|FieldAccess|MethodInvocation)$/;
const NAME = /^(VariableName|VariableDefinition|Identifier|Definition)$/;
const STATEMENT = /Statement$|Declaration$|^ForRangeLoop$/;
const BLOCK = /^(Block|Body|CompoundStatement)$/;
const LOOP = /^(For|EnhancedFor|While|Do)Statement$|^ForRangeLoop$/;
const SKIPPED =
  /^(Decorator|Type\w+|ParamList|ParameterList|FormalParameters|TemplateArgumentList|Import\w+|Using\w+|Lambda\w+Specifier)$/;
/** What the expression parser does not know, and does not need to: `new`, type arguments and casts. */
const TYPES =
  /\bnew\b|\b(T+|Array|Map|Set|min|max)<[\w\s<>,[\]]*>(?=\s*\()|\((?:int|long|long long|double)\)|([\])])!(?!=)/g;

const withoutTypes = (text: string) =>
  text.replace(TYPES, (whole, name?: string, bracket?: string) => {
    // C++'s grammar has spelt every container as a row of T.
    const kept = name?.replace(/^T+$/, 'vector') ?? bracket ?? '';
    return kept + blank(whole.slice(kept.length));
  });

export function readProgram(source: string, syntax: Syntax, { root, bare, functionAt }: Parsed): Code {
  const code = new Code(source, syntax);
  const plain =
    syntax === 'python' ? bare.replace(/\bis not\b/g, '!=    ').replace(/\bis\b/g, '==') : withoutTypes(bare);

  function parsed({ from, to }: Place): Expression | undefined {
    const text = plain.slice(from, to);
    if (/\+\+|--/.test(text)) return undefined;
    try {
      const node = parseExpression(' '.repeat(from) + text, syntax === 'python' ? 'python' : 'c');
      // Blanked text at its start is part of it.
      return text.startsWith(' ') ? { ...node, from, to } : node;
    } catch (error) {
      if (error instanceof RecurrenceError) return undefined;
      throw error;
    }
  }

  /** Adds the expression at a node, or else whatever can be read inside it. */
  function expression(node: SyntaxNode, statement: Statement, role?: Use['role']): Expression | undefined {
    const whole = EXPRESSION.test(node.name) && !functionAt(node) ? parsed(node) : undefined;
    if (whole) code.add(whole, statement, role);
    else inside(node, statement);
    return whole;
  }

  function assignment(left: SyntaxNode, right: SyntaxNode, statement: Statement, declares: boolean): void {
    const target = parsed(left);
    if (target) code.add(target, statement, declares ? 'declarator' : 'target');
    const value = expression(right, statement, 'value') ?? { from: right.from, to: right.to };
    const operator = declares ? '=' : /[^\s\w\]]*=(?=[\s(]*$)/.exec(bare.slice(left.to, right.from))?.[0];
    if (target && operator)
      code.assignments.push({ from: left.from, to: right.to, target, operator, value, declares, statement });
  }

  /** C++'s `dp(n, 0)` and `dp[n][n]`. */
  function declarator(node: SyntaxNode, statement: Statement): void {
    const value = parsed(node);
    if (value?.kind !== 'call' && value?.kind !== 'index') return;
    code.add(value, statement, 'declarator');
    const { from, to } = value;
    code.assignments.push({ from, to, target: value.of, operator: '=', value, declares: true, statement });
  }

  function inside(node: SyntaxNode, statement: Statement): void {
    const parts = children(node).filter(({ name }) => !name.endsWith('Comment'));
    const [first, last] = [parts[0]!, parts.at(-1)!];
    const defined = functionAt(node);
    if (defined) {
      const inner = open(node, 'function', statement, defined);
      return visit(last, inner);
    }
    if (/^(AssignmentExpression|AssignStatement|UpdateStatement)$/.test(node.name) && !node.getChild(','))
      return assignment(first, last, statement, false);
    if (/^(Init|Variable)Declarator$/.test(node.name) && first !== last)
      return last.name === 'ArgumentList'
        ? declarator(node, statement)
        : assignment(first, last, statement, true);
    if (/^(Array|Function)Declarator$/.test(node.name)) return declarator(node, statement);
    if (node.name === 'VariableDeclaration') {
      for (const equals of node.getChildren('Equals')) {
        const name = parts.findLast((part) => part.to <= equals.from && !SKIPPED.test(part.name))!;
        if (equals.nextSibling) assignment(name, equals.nextSibling, statement, true);
      }
      return;
    }
    for (const part of parts) {
      // Without precedence, such a part may be no operand at all.
      const isDoubtful =
        syntax === 'cpp' && [node, part].every(({ name }) => /^(Binary|Conditional)Ex/.test(name));
      const isNamed = NAME.test(part.name) && !/^(Arg\w*List|Property|Subscript|Dimension)$/.test(node.name);
      if (isDoubtful) inside(part, statement);
      else if (!isNamed) visit(part, statement);
    }
  }

  function open(
    node: Place,
    kind: Statement['kind'],
    parent: Statement,
    more?: Partial<Statement>,
  ): Statement {
    const to = node.from + bare.slice(node.from, node.to).trimEnd().length;
    const statement = { from: node.from, to, kind, parent, body: [], names: [], ...more };
    code.statements.push(statement);
    parent.body.push(statement);
    return statement;
  }

  function loop(node: SyntaxNode, statement: Statement): void {
    const body = node.name === 'DoStatement' ? undefined : (node.getChild('Body') ?? node.lastChild!);
    if (!body) return inside(node, statement);
    statement.head = { from: node.from, to: node.from + bare.slice(node.from, body.from).trimEnd().length };
    const spec = children(node).find(({ name }) => /^For\w*Spec$/.test(name));
    const parts = children(spec ?? node).filter(({ to, name }) => to <= body.from && /^[A-Z]/.test(name));
    const isCounted = bare.slice(node.from, body.from).includes(';');
    const values = parts.map((part) =>
      isCounted || part === parts.at(-1) ? expression(part, statement) : undefined,
    );
    const start = code.assignments.find((each) => each.statement === statement);
    if (!isCounted) {
      statement.value = values.at(-1);
      statement.names = parts.slice(0, -1).flatMap((part) => code.text(part).match(/\w+/g) ?? []);
    } else if (start && 'kind' in start.value) {
      statement.names = [code.text(start.target)];
      const { from, to } = parts.at(-1)!;
      if (values[1] && parts.length === 3)
        statement.counter = { start: start.value, test: values[1], step: { from, to } };
    }
    visit(body, statement);
  }

  function visit(node: SyntaxNode, parent: Statement): void {
    if (SKIPPED.test(node.name)) return;
    const isHolder =
      BLOCK.test(node.name) || /^(Class\w+|DecoratedStatement)$/.test(node.name) || functionAt(node);
    if (isHolder || !STATEMENT.test(node.name)) return void expression(node, parent);
    const isBare = /^If/.test(node.parent!.name) || LOOP.test(node.parent!.name);
    const kind = LOOP.test(node.name) ? 'loop' : /^(If|Return)Statement$/.exec(node.name)?.[1]?.toLowerCase();
    const statement = open(node, (kind ?? 'plain') as Statement['kind'], parent, { isBare });
    if (kind === 'loop') return loop(node, statement);
    const [, first, ...rest] = children(node);
    if (!kind || !first) return inside(node, statement);
    const bracketed = first.name === 'ConditionClause' ? first.firstChild!.nextSibling! : first;
    statement.value = expression(bracketed, statement, kind === 'return' ? 'value' : undefined);
    statement.hasElse = rest.some(({ name }) => name === 'else' || name === 'elif');
    for (const part of rest) visit(part, statement);
  }

  inside(root, { from: 0, to: source.length, kind: 'plain', body: [], names: [] });
  return code;
}
