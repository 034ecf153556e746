import { numbersFrom } from '@/engine/interval/recurrence';
import type { Lang } from '@/engine/lang';
import type { Chart } from '@/scenes/chart';
import { halvingCost } from '../halving';
import { plainTable } from '../plain';
import en from '../words/halving.en';
import zh from '../words/halving.zh';

const LARGEST = 200;

export default function halvingChart(lang: Lang): Chart {
  const words = { en, zh }[lang].chart;
  const xs = numbersFrom(1, LARGEST);
  const cost = plainTable({ n: LARGEST });
  return {
    title: words.title,
    variable: 'n',
    unit: words.unit,
    xs,
    start: 100,
    series: [
      { name: words.halving, values: xs.map(halvingCost) },
      { name: words.best, values: xs.map((n) => cost(1, n)!), tone: 'right' },
    ],
  };
}
