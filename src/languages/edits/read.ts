import { RecurrenceError } from '@/recurrence/error';
import { parseRecurrence } from '@/recurrence/notation';
import { PARSERS } from '../statements/syntax-tree';
import { Code, type Statement } from './code';
import { readProgram } from './read-program';
import type { Syntax } from './spelling';

function readNotation(text: string): Code {
  const code = new Code(text, 'recurrence');
  try {
    for (const { from, to, name, indices, value, condition } of parseRecurrence(text).rules) {
      const statement: Statement = {
        from,
        to,
        kind: name === 'answer' ? 'return' : 'plain',
        body: [],
        names: [],
        value,
      };
      const of = { kind: 'name', name, from, to: from + name.length } as const;
      const end = from + text.slice(from).search(/\s*[=＝]/);
      const target = indices.length > 0 ? ({ kind: 'index', of, indices, from, to: end } as const) : of;
      code.statements.push(statement);
      code.assignments.push({ from, to: value.to, target, operator: '=', value, declares: false, statement });
      code.add(value, statement, 'value');
      if (condition) code.add(condition, statement);
      for (const index of indices) if (index.kind !== 'name') code.add(index, statement);
    }
  } catch (error) {
    if (!(error instanceof RecurrenceError)) throw error;
  }
  return code;
}

export async function read(text: string, syntax: Syntax): Promise<Code> {
  return syntax === 'recurrence'
    ? readNotation(text)
    : readProgram(text, syntax, await PARSERS[syntax](text));
}
