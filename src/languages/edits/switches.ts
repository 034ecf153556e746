// One C++ or Java program that holds every edit, each behind a switch, since compiling each would take minutes.
import type { Edit, Editable } from '@/judge/fixes/edit';
import { lineAt, type Place } from '@/recurrence/tree';
import { withoutComments } from '../rewriter/source';
import { isWithin, type FormedChange, type FormedEdit } from './code';

/** How a language asks whether edit number n is on, and makes a statement of any expression. */
export interface Switching {
  isOn(edit: number): string;
  discarded(expression: string): string;
}

export const hasSwitch = ({ changes }: FormedEdit) => changes.every(({ form }) => form);

/** The switch that is outside keeps only the reader's own text of the one inside. */
export function areApart(a: Edit, b: Edit): boolean {
  const hides = (outer: Place, inner: Place) =>
    inner.from === inner.to ? outer.from < inner.from && inner.to < outer.to : isWithin(inner, outer);
  return a.changes.every((first) =>
    b.changes.every((second) => !hides(first, second) && !hides(second, first)),
  );
}

/** Each switch is a line of its own, and without that line the program is as it was. So an error names its edit. */
export function switched(
  code: string,
  edits: ReadonlyMap<number, FormedEdit>,
  { isOn, discarded }: Switching,
): string {
  const all = [...edits].flatMap(([number, { changes }]) => changes.map((change) => ({ ...change, number })));
  const [prefix, suffix] = discarded('\0').split('\0') as [string, string];
  // Before the switches, before the reader's own text, and after it.
  const WRAPPERS = {
    value: ['(', '', ')'],
    step: [`${prefix}(`, '(', `))${suffix}`],
    statement: ['{', '{', '}}'],
    insertion: ['', '', ''],
  };

  function lineOf({ form, insert, number }: FormedChange & { number: number }): string {
    const [on, text] = [isOn(number), withoutComments(insert).replace(/\s*\n\s*/g, ' ')];
    if (form === 'insertion') return `if (${on}) { ${text} }`;
    return form === 'statement' ? `if (${on}) { ${text} } else` : `${on} ? (${text}) :`;
  }

  const isInsertion = ({ from, to }: Place) => Number(from === to);
  const isStatement = ({ form }: FormedChange) => Number(form === 'statement');
  all.sort(
    (a, b) =>
      a.from - b.from || isInsertion(b) - isInsertion(a) || b.to - a.to || isStatement(b) - isStatement(a),
  );
  let next = 0;
  function rendered(from: number, to: number): string {
    let text = '';
    for (let change; (change = all[next]) && change.from < to; from = change.to) {
      const { from: start, to: end, form } = change;
      let lines = '';
      while (all[next]?.from === start && all[next]!.to === end && all[next]!.form === form)
        lines += `\n${lineOf(all[next++]!)}`;
      const [open, otherwise, close] = WRAPPERS[form!];
      text += `${code.slice(from, start)}${open}${lines}\n${otherwise}${rendered(start, end)}${close}`;
    }
    return text + code.slice(from, to);
  }
  return rendered(0, code.length);
}

const CPP: Switching = { isOn: (edit) => `edit_is_on[${edit}]`, discarded: (expression) => expression };
const ROUNDS = 4;

/** The switches are read from the host as the program starts. It takes no line, so that the lines keep their numbers. */
const cppPrelude = (count: number) =>
  `__attribute__((import_module("host"), import_name("switched_on"))) bool switched_on(int); ` +
  `bool edit_is_on[${count}]; ` +
  `__attribute__((constructor(102))) void read_switches() { for (int i = 0; i < ${count}; i++) edit_is_on[i] = switched_on(i); }\n`;

/** Compiles, drops the edits that have errors, and compiles again. */
export function cppSwitches(code: string, edits: FormedEdit[]): Editable['switches'] {
  return async (compile) => {
    const kept = new Map([...edits.entries()].filter(([, edit]) => hasSwitch(edit)));
    for (let round = 0; round < ROUNDS; round++) {
      const program = cppPrelude(edits.length) + switched(code, kept, CPP);
      const fault = await compile(program);
      if (!fault) {
        return (chosen) => {
          const switchedOn = chosen.map((edit) => edits.indexOf(edit));
          const isPossible =
            switchedOn.every((number) => kept.has(number)) && (!chosen[1] || areApart(chosen[0]!, chosen[1]));
          return isPossible ? { code: program, switchedOn } : undefined;
        };
      }
      const numbers = program
        .split('\n')
        .map((line) => Number(/^(?:if \()?edit_is_on\[(\d+)/.exec(line)?.[1] ?? -1));
      const linesOf = (number: number) => edits[number]?.changes.map(({ from }) => lineAt(code, from)) ?? [];
      const own = fault.lines?.filter((line) => numbers[line - 1]! >= 0) ?? [];
      for (const line of own.length > 0 ? own : (fault.lines ?? [])) {
        if (numbers[line - 1]! >= 0) {
          const { kind, changes } = edits[numbers[line - 1]!]!;
          kept.delete(numbers[line - 1]!);
          // An error hides those of the switches before it in the same place. If they go on showing, all of a kind go.
          for (const [number, other] of round > 0 ? kept : [])
            if (other.kind === kind && other.changes[0]!.from === changes[0]!.from) kept.delete(number);
          continue;
        }
        // The error is in the reader's own text, where a switch has changed a type. Those around it go.
        const around = [
          numbers.slice(0, line).findLast((each) => each >= 0),
          numbers.slice(line).find((each) => each >= 0),
        ];
        const blamed = around.flatMap((number) => linesOf(number ?? -1));
        for (const number of kept.keys())
          if (linesOf(number).some((each) => blamed.includes(each))) kept.delete(number);
      }
    }
    return () => undefined;
  };
}
