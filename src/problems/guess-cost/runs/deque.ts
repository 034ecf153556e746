import { momentOf, type Moment } from '@/engine/interval/moment';
import { numbersFrom, type Candidate } from '@/engine/interval/recurrence';
import { sweeps, tableRun } from '@/engine/interval/table-run';
import type { Solve } from '@/engine/problem';
import { span } from '@/engine/rich';
import { record } from '@/engine/trace';
import type { DequeScene } from '@/scenes/deque';
import { cellFrame, cellWords } from '../cell-frame';
import { priceOf, pricesFall, ruleOf, type Game } from '../game';
import { plainTable } from '../plain';
import { deque } from '../solvers/deque';
import en from '../words/deque.en';
import zh from '../words/deque.zh';

/** The deque over the window from…to: each guess that is cheaper than all to its left. */
function entriesOver(guesses: readonly Candidate[], from: number, to: number): DequeScene['entries'] {
  const entries: DequeScene['entries'] = [];
  for (const { k, price, right } of guesses) {
    if (k >= from && k <= to && price + right < (entries.at(-1)?.key ?? Infinity))
      entries.push({ k, key: price + right });
  }
  return entries;
}

/** The deque after this step, with what the step dropped from it. */
function entriesAt({ candidates, i }: Moment, anchor: string, crossing: number): DequeScene['entries'] {
  const after = entriesOver(candidates, anchor === 'cross' ? i + 1 : i, crossing);
  if (anchor !== 'cross' && anchor !== 'enter') return after;
  const before = entriesOver(candidates, i + 1, anchor === 'cross' ? crossing + 1 : crossing);
  const dropped = before.filter(({ k }) => !after.some((entry) => entry.k === k));
  return [...after, ...dropped.map((entry) => ({ ...entry, leaving: true }))].sort((a, b) => a.k - b.k);
}

const solve: Solve<Game> = async (game, context) => {
  const { lang } = context;
  const words = { en, zh }[lang];
  const { grains } = cellWords[lang];
  const trace = await record(deque(game.n, priceOf(game)), context);
  const telling = {
    game,
    lang,
    sweep: sweeps.column,
    truth: pricesFall(game) ? plainTable(game) : undefined,
  };

  return tableRun(trace, ruleOf(game), {
    answer: trace.result,
    sweep: sweeps.column,
    grains: [grains.guess, grains.cell, grains.column],
    tell(worked, ledger, focus) {
      const { phase, step, i, j } = worked;
      // A cell that the reader asks about shows all of its best guesses, not only the two that were needed.
      const moment =
        phase === 'written' && !telling.truth
          ? momentOf(ledger, phase, step, [i, j], numbersFrom(i, j))
          : worked;
      const frame = cellFrame(moment, ledger, focus, telling);
      const { shown } = moment;
      const anchor = phase === 'try' ? trace.at(step).anchor : 'write';
      // A cell's last try is k₀ + 1.
      const crossing = shown ? trace.at(anchor === 'cross' ? step : ledger.stepOf(i, j) - 1).k - 1 : j;
      const entries = shown ? entriesAt(moment, anchor, crossing) : [];
      const scene: DequeScene = {
        title: words.title(span(i, j)),
        guesses: shown ? moment.candidates : [],
        crossing: shown && crossing,
        current: shown?.k,
        entries,
        labels: words.labels,
      };
      const sentences: Record<string, (tried: Candidate) => string> = {
        cross: (tried) => words.cross(i, j, tried),
        enter: (tried) =>
          words.enter(
            tried,
            entries.filter(({ leaving }) => leaving).map(({ k }) => k),
          ),
        window: (tried) => words.window(i, crossing, tried),
        past: words.past,
      };
      return {
        sentence: (focus.secret === undefined && shown && sentences[anchor]?.(shown)) || frame.sentence,
        variables: shown
          ? {
              i,
              j,
              k0: crossing,
              queue: `[${entries
                .filter(({ leaving }) => !leaving)
                .map(({ k }) => k)
                .reverse()}]`,
            }
          : frame.variables,
        scenes: { ...frame.scenes, deque: () => scene },
      };
    },
  });
};

export default solve;
