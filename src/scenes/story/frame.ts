import type { Ledger } from '@/engine/interval/ledger';
import type { Moment } from '@/engine/interval/moment';
import type { PlanNode } from '@/engine/interval/plan';
import { candidateOf } from '@/engine/interval/recurrence';
import type { Sweep } from '@/engine/interval/table-run';
import type { Lang } from '@/engine/lang';
import { span } from '@/engine/rich';
import type { Frame } from '@/engine/run';
import { barsScene } from '../bars';
import type { ItemsScene, Move } from '../items';
import { tableScene } from '../table';
import { planAt, type TreeScene } from '../tree';
import { moveOf } from './moves';
import type { Story } from './story';
import en from './story.en';
import zh from './story.zh';

export const sharedWords = { en, zh };

/** A plan as a tree of items, with what each choice brings or costs under it. */
export function planTree({ rule, items, words }: Story, nodes: PlanNode[], lang: Lang): TreeScene {
  const [root] = nodes as [PlanNode];
  const notes = nodes.flatMap(({ i, j, k, depth }) => {
    if (k === undefined) return [];
    const sign = rule.combine !== 'subtract' ? '' : depth % 2 ? '−' : '+';
    const text = sign + rule.price(i, j, k);
    return [[k, { text, short: text, strong: depth === 0 }] as const];
  });
  return {
    title: words[lang].treeTitle(span(root.i, root.j)),
    nodes,
    pivot: root,
    path: [],
    labelOf: (k) => String(items[k]),
    notes: new Map(notes),
    caption: notes.length > 0 ? words[lang].treeCaption : '',
  };
}

function sentenceOf(story: Story, moment: Moment, move: Move | undefined, lang: Lang): string {
  const { phase, i, j, best, ties, step } = moment;
  const words = story.words[lang];
  if (!move) {
    const cell = `dp[${i}][${j}]`;
    return step === 0 && phase === 'open' ? words.start(cell) : sharedWords[lang].unwritten(cell);
  }
  if (phase === 'try')
    return words.tried(move, move.value !== best ? 'worse' : ties.length > 1 ? 'tie' : 'best', best!);
  if (i === story.rule.first && j === story.rule.last) return words.answer(move);
  return i === j ? words.base(move) : words.wrote(move, ties.length - 1);
}

/** Tells the work on one range in a sentence, the problem's own picture, the table, the bars and the tree. */
export function storyFrame(
  story: Story,
  moment: Moment,
  ledger: Ledger,
  lang: Lang,
  sweep?: Sweep,
): Omit<Frame, 'anchor'> {
  const { rule, items } = story;
  const { i, j, phase, valueOf } = moment;
  const words = story.words[lang];
  const range = span(i, j);
  const choice = i === j ? candidateOf(rule, valueOf, i, j, i) : moment.shown;
  const move = choice && moveOf(story, i, j, choice);
  // A single item has no choice to try, yet its one move gets a bar.
  const weighed = i === j ? { ...moment, candidates: [choice!], shown: choice } : moment;
  return {
    sentence: sentenceOf(story, moment, move, lang),
    variables: move && phase === 'try' ? story.variables(move) : { i, j, ...(move && { best: move.value }) },
    scenes: {
      [story.picture]: (): ItemsScene => ({
        title: words.pictureTitle(range),
        items,
        range: [i, j],
        move,
        captions: move ? [words.worth(move)] : [],
      }),
      table: () => tableScene(words.tableTitle, moment, ledger, sweep),
      bars: () => barsScene(words.barsTitle(range), weighed, rule, (k) => String(items[k])),
      tree: () => ({ ...planTree(story, planAt(moment, ledger), lang), trial: moment.phase === 'try' }),
    },
  };
}
