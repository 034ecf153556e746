// What the report says of a recording.
import { button, mark, toned, type Mark, type Marks } from '@/browser/dom';
import { inputText } from '@/judge/samples';
import type { Indexing } from '@/recording/findings/indexing';
import type { Recording } from '@/recording/format';
import { findingText, indexingText } from '@/recording/frames/report';
import { quote } from '@/recording/frames/text';
import type { Words } from '@/recording/words';
import type { Examined } from './examine';
import type { WatchWords } from './words';

const MOST_ITEMS = 12;

const remark = (sentence: string) => mark('p', {}, toned(sentence));

/** Each finding with a button that goes to it. */
export function summaryMarks({ analysis, lesson, sorted, fitting }: Examined, words: Words): Marks {
  const { findings, timeline, index } = analysis;
  const { events } = timeline;
  const { neverHits } = index.remarks;
  const meaning = (indexing: Indexing) =>
    (sorted ? words.sorted(inputText(sorted, MOST_ITEMS)) + words.betweenSentences : '') +
    indexingText(analysis, indexing, lesson!, words);
  const cards = findings.map((finding, nth): Mark => {
    const sentences = [findingText(analysis, finding, words)];
    if (finding.kind === 'wrong-cell') {
      sentences.unshift(meaning(finding.indexing));
      sentences.push(words.inLesson(lesson!.frameAt(lesson!.last, { cell: finding.trueCell }).sentence));
    }
    const hooks = {
      'data-finding': finding.kind,
      'data-at': `${finding.indices}`,
      'data-line': events.site(finding.event).line,
    };
    return mark('div', { class: 'finding', ...hooks }, [
      button(words.findingNames[finding.kind], { 'data-go-to-finding': nth }),
      remark(sentences.join(words.betweenSentences)),
    ]);
  });
  const agrees = typeof fitting === 'object' && !fitting.wrong && findings.length === 0;
  return [
    ...cards,
    neverHits !== undefined && remark(words.neverHits(quote(neverHits.name), neverHits.line)),
    agrees && remark(meaning(fitting.indexing) + words.cellsAgree),
    fitting === 'none' && findings.length === 0 && remark(words.noFit),
  ];
}

/** What the code printed. */
export function outputMark({ output, returned }: Recording, words: WatchWords): Mark | false {
  return (
    output !== '' &&
    mark('details', { open: returned === undefined ? '' : undefined }, [
      mark('summary', {}, words.printed),
      mark('pre', { tabindex: 0, translate: 'no' }, output),
    ])
  );
}
