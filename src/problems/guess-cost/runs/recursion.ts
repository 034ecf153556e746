import type { CallSteps } from '@/engine/interval/call-facts';
import { originOf } from '@/engine/interval/call-log';
import type { Ledger } from '@/engine/interval/ledger';
import { recursionRun, type Visit } from '@/engine/interval/recursion-run';
import type { Lang } from '@/engine/lang';
import type { Solve } from '@/engine/problem';
import { span } from '@/engine/rich';
import { record } from '@/engine/trace';
import { callSentence, callsScene, callWords, onDemand } from '@/scenes/calls';
import type { TableScene } from '@/scenes/table';
import { cellFrame } from '../cell-frame';
import { priceOf, ruleOf, type Game, type Price } from '../game';
import { bruteForce as bruteForceSteps } from '../solvers/brute-force';
import { memo as memoSteps } from '../solvers/memo';
import en from '../words/recursion.en';
import zh from '../words/recursion.zh';

/** Undefined for the steps that read just as they do in a table solver. */
function sentenceOf(visit: Visit, ledger: Ledger, lang: Lang): string | undefined {
  const words = { en, zh }[lang];
  const { fact, stack } = visit;
  const told = callSentence(visit, ledger, lang, words.money);
  if (told === undefined) {
    const returns = fact?.kind === 'write' && fact.anchor === 'return';
    return returns ? words.returns(span(fact.i, fact.j), fact.k, fact.value) : undefined;
  }
  const caller = stack.at(-2);
  if (!caller) return told;
  const { k, side } = originOf(stack.at(-1)!, caller);
  return words.asks(span(caller.i, caller.j), k, side) + told;
}

function recursiveSolver(solver: (n: number, price: Price) => CallSteps): Solve<Game> {
  return async (game, context) => {
    const { lang } = context;
    const trace = await record(solver(game.n, priceOf(game)), context);
    const [step, range] = callWords[lang].grains;
    return recursionRun(trace, ruleOf(game), {
      answer: trace.result,
      grains: [step, range, { en, zh }[lang].firstGuess],
      tell(visit, moment, ledger, focus) {
        const { sentence, variables, scenes } = cellFrame(moment, ledger, focus, { game, lang });
        const { fact } = visit;
        const isCall = fact && !('k' in fact);
        const isAsked = focus.cell !== undefined || (focus.secret !== undefined && moment.shown);
        return {
          sentence: (isAsked ? undefined : sentenceOf(visit, ledger, lang)) ?? sentence,
          variables: isCall ? { i: fact.i, j: fact.j } : variables,
          scenes: {
            ...scenes,
            calls: () => callsScene(visit, lang),
            table: () => (focus.cell ? scenes.table!() : onDemand(scenes.table!() as TableScene, visit)),
          },
        };
      },
    });
  };
}

export const bruteForce = recursiveSolver(bruteForceSteps);
export const memo = recursiveSolver(memoSteps);
