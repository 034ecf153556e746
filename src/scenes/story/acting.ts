import type { Ledger } from '@/engine/interval/ledger';
import { pathTo, planOf } from '@/engine/interval/plan';
import type { Lang } from '@/engine/lang';
import type { Cell, Focus, Frame, Run } from '@/engine/run';
import type { ItemsScene } from '../items';
import type { TreeScene } from '../tree';
import { planTree, sharedWords } from './frame';
import { movesOf } from './moves';
import type { Story } from './story';

/** Lets a finished run act out its best plan. The other views explain the cell behind each move. */
export function withActing<R extends Run & { ledger: Ledger }>(run: R, story: Story, lang: Lang): R {
  const { rule, items } = story;
  const words = story.words[lang];
  const whole: Cell = [rule.first, rule.last];

  function frameAt(step: number, focus: Focus): Frame {
    if (focus.move === undefined) return run.frameAt(step, focus);
    const range = focus.cell ?? whole;
    const plan = planOf(...range, run.ledger.chooserAt(step));
    const moves = movesOf(story, plan, run.ledger.at(step));
    const played = moves.slice(0, focus.move);
    const move = played.at(-1);
    const root = moves.find(({ k }) => k === plan[0]!.k)!;
    const frame = run.frameAt(step, { cell: move ? [move.i, move.j] : range });
    const pivot = plan.find(({ k }) => k === move?.k);
    return {
      ...frame,
      sentence: move ? words.moved(played, played.length === moves.length) : words.ready(root),
      scenes: {
        ...frame.scenes,
        [story.picture]: (): ItemsScene => ({
          title: sharedWords[lang].planTitle(played.length, moves.length),
          items,
          range,
          move,
          played,
          captions: words.tally(played),
        }),
        tree: (): TreeScene => {
          const tree = planTree(story, plan, lang);
          const notes = played.map(({ k }) => [k, { ...tree.notes.get(k)!, strong: k === move?.k }] as const);
          return { ...tree, pivot: pivot ?? plan[0], path: pathTo(pivot), notes: new Map(notes) };
        },
      },
    };
  }

  return { ...run, frameAt, movesOf: ([i, j] = whole) => j - i + 1 };
}
