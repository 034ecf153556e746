import { optionField, type Field } from '@/engine/input';
import { withoutName } from '@/engine/parse';
import type { Problem, Solver } from '@/engine/problem';
import { readTree, writeTree } from './leaves';
import { refusing } from './refusing';
import type { TypedTree } from './rules';
import sample from './sample';
import type en from './words/en';

export default function problem(words: typeof en): Problem<TypedTree> {
  const read = (typed: string, field: Field) =>
    writeTree(refusing(words, () => readTree(withoutName(typed, field)), field));
  const solver = (id: 'game-tree' | 'alpha-beta'): Solver<TypedTree> => ({
    fields: [
      { name: 'leaves', min: 0, max: 0, syntax: { read, write: String } },
      optionField('first', ['max', 'min']),
    ],
    // From Russell and Norvig, Artificial Intelligence: A Modern Approach.
    example: { leaves: '[[3,12,8],[2,4,6],[14,5,2]]', first: 'max' },
    views: ['game-tree', 'code'],
    solve: async (input, context) => (await import('./solve')).solve(id, input, words, context),
  });

  return {
    name: words.name,
    names: words.names,
    controls: { 'game-tree': 'typed-tree' },
    sample,
    solvers: { 'game-tree': solver('game-tree'), 'alpha-beta': solver('alpha-beta') },
  };
}
