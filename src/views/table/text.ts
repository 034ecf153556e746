import { span } from '@/engine/rich';
import type { TableScene } from '@/scenes/table';
import { mark } from '../mark';
import { headedTable, listed, windowAround, type TextForm } from '../text-form';
import en from './text.en';
import zh from './text.zh';

const MOST_ROWS = 12;

export default ((scene, lang) => {
  const words = { en, zh }[lang];
  const { first, last, current, reads } = scene;
  const [rows, columns] = (current ?? [first, first]).map((centre) =>
    windowAround(centre, first, last, MOST_ROWS),
  ) as [number[], number[]];
  const cell = (i: number, j: number) => {
    if (i > j) return '';
    const value = scene.valueOf(i, j);
    const read = reads.find(({ cell }) => cell[0] === i && cell[1] === j);
    const remark = listed(
      lang,
      current?.[0] === i && current[1] === j && words.current,
      read && (read.unwritten ? words.tooEarly : words[read.side]),
      value !== undefined && scene.isWrong?.(i, j) && words.wrong,
    );
    return mark('td', {}, [mark('span', {}, value ?? ''), remark !== '' && mark('small', {}, ` ${remark}`)]);
  };
  const spanOf = (numbers: number[]) => span(numbers[0]!, numbers.at(-1)!);
  const caption =
    last - first < MOST_ROWS ? words.all : words.part(spanOf(rows), spanOf(columns), span(first, last));
  return [
    headedTable(
      caption,
      ['i\\j', ...columns],
      rows.map((i) => [i, ...columns.map((j) => cell(i, j))]),
    ),
  ];
}) satisfies TextForm<TableScene>;
