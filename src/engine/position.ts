import { refuse } from './input';
import { parseList, parseNumber } from './parse';
import type { Params } from './query';
import type { Cell, Focus, Run } from './run';

export type Loop = readonly [from: number, to: number];

/** Where in a run a figure stands. */
export interface Position {
  step: number;
  focus: Focus;
  loop?: Loop;
}

function readStep(text: string, run: Run, name = 'step'): number {
  return text.trim().toLowerCase() === 'end' ? run.last : parseNumber(text, { name, min: 0, max: run.last });
}

function readLoop(text: string, run: Run): Loop {
  const ends = text.split(/[-–]/);
  const [from, to] = ends.length === 2 ? ends.map((end) => readStep(end, run, 'loop')) : [];
  if (from !== undefined && to !== undefined && from <= to) return [from, to];
  return refuse({
    en: `loop takes two steps from 0 to ${run.last}, the smaller first, such as 0-${run.last}.`,
    zh: `loop 要写成 0 到 ${run.last} 之间的两个步数，小的在前，例如 0-${run.last}。`,
  });
}

function readCell(text: string, run: Run): Cell {
  if (!run.range)
    return refuse({ en: 'This solver has no cell to show.', zh: '这种解法没有可以查看的格子。' });
  const [min, max] = run.range;
  const [i, j] = parseList(text, { name: 'cell', min, max, items: [2, 2] }) as [number, number];
  if (i <= j) return [i, j];
  return refuse({
    en: `cell ${i},${j} is not in the table: it needs ${min} ≤ i ≤ j ≤ ${max}.`,
    zh: `cell ${i},${j} 不在表格里：需要满足 ${min} ≤ i ≤ j ≤ ${max}。`,
  });
}

function readMove(text: string, run: Run, { step, focus }: Position): number {
  if (run.movesOf && step === run.last)
    return parseNumber(text, { name: 'move', min: 0, max: run.movesOf(focus.cell) });
  return refuse({
    en: 'move needs step=end, and a solver that acts out its plan.',
    zh: 'move 要和 step=end 一起用，而且这种解法要能演示方案。',
  });
}

export function readPosition({ step, cell, secret, move, loop }: Params, run: Run): Position {
  const looped = loop === undefined ? undefined : readLoop(loop, run);
  const [min, max] = run.range ?? [0, Number.MAX_SAFE_INTEGER];
  const position: Position = {
    step: step === undefined ? (looped?.[0] ?? 0) : readStep(step, run),
    focus: {
      cell: cell === undefined ? undefined : readCell(cell, run),
      secret: secret === undefined ? undefined : parseNumber(secret, { name: 'secret', min, max }),
    },
    loop: looped,
  };
  if (move !== undefined) position.focus.move = readMove(move, run, position);
  return position;
}
