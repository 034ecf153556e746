import type { Call } from '@/engine/interval/call-log';
import { span } from '@/engine/rich';
import type { CallsScene } from '@/scenes/calls';
import { mark } from '../mark';
import { listed, nestedList, type TextForm } from '../text-form';
import en from './text.en';
import zh from './text.zh';

/** Of the calls that each open call has made, the latest are listed. */
const MOST_CALLS = 6;

export default (({ log, step, stack, words: shared }, lang) => {
  const words = { en, zh }[lang];
  const { calls, solved, reused } = log.totalsAt(step);
  const open = new Set(stack.map(({ start }) => start));
  const childrenOf = (call: Call) =>
    open.has(call.start)
      ? log
          .childrenOf(call)
          .filter(({ start }) => start <= step)
          .slice(-MOST_CALLS)
      : [];
  const textOf = ({ kind, i, j, end, value }: Call) =>
    listed(
      lang,
      i > j ? words.empty : span(i, j),
      end <= step ? words.returned(value) : words.waiting,
      kind === 'reuse' && words.reused,
    );
  return [
    mark('p', {}, listed(lang, shared.calls(calls), shared.work(solved, reused), words.latest(MOST_CALLS))),
    stack.length > 0 && nestedList(stack.slice(0, 1), childrenOf, textOf),
  ];
}) satisfies TextForm<CallsScene>;
