// What the build and the browser both work out about a figure at rest.
import type { Field, Input } from '@/engine/input';
import type { CodeLanguage } from '@/engine/lang';
import { writeInput } from '@/engine/parse';
import { grouped } from '@/engine/rich';
import type { Focus, Frame, Run } from '@/engine/frames';
import { mark, type Mark } from '@/views/mark';
import type { Solved } from './request';
import type { FigureWords } from './words';

/** The HTML of a listing's lines, in each language. */
export type Listing = Record<CodeLanguage, string>;

const MOST_TICKS = 24;

/** The last plays any run in the same time. */
export const SPEEDS = ['0.5', '1', '2', '4', '16', 'whole'];

const ITEM_VIEWS = ['tree', 'prices', 'plan'];

/** The tab that shows what the reader is looking at. */
export function impliedTab({ viewIds, views }: Solved, { cell, item, move }: Focus): string {
  const showsFocus = (id: string) => {
    if (move !== undefined) return views.get(id)?.controls === 'moves';
    return item === undefined ? cell && id === 'table' : ITEM_VIEWS.includes(id);
  };
  return viewIds.find(showsFocus) ?? viewIds[0]!;
}

/** A sentence speaks only of the views in sight. */
export function sentenceOf({ sentence, withoutTable }: Frame, inSight: readonly string[]): string {
  return inSight.includes('table') ? sentence : (withoutTable ?? sentence);
}

export const warningOf = ({ solver, setup, run }: Solved) => solver.warning?.(setup.input) ?? run.warning;

/** A problem with pictures of its own has its plan to show, and keeps Trace the answer in the menu. */
export const tracePlaceOf = ({ isTraceable, hasFormulas }: Run) =>
  isTraceable && (hasFormulas ? 'toolbar' : 'menu');

export const fieldTexts = (input: Input, fields: readonly Field[]) => writeInput(input, fields, ', ');

export function fieldSize(text: string): number {
  return Math.min(Math.max(text.length, 2), 26);
}

export function stepSizeMarks({ stepSizes }: Run, words: FigureWords, chosen = 0): Mark[] {
  return stepSizes.map(({ name }, index) =>
    mark('option', { value: index, selected: index === chosen ? '' : undefined }, words.stepBy(name)),
  );
}

/** Gaps in the timeline where the coarsest steps end, thinned out where they would crowd. */
export function tickMarks({ stepSizes, last }: Run): Mark[] {
  const ticks = [];
  let previous = 0;
  for (const stop of Array.from(stepSizes.at(-1)!.stops ?? [])) {
    if (stop === last || stop - previous < last / (MOST_TICKS * 2)) continue;
    ticks.push(mark('i', { style: `left:${((100 * stop) / last).toFixed(2)}%` }));
    previous = stop;
  }
  return ticks;
}

export function countText(step: number, { last }: Run): string {
  return `${grouped(step)} / ${grouped(last)}`;
}

export function variablesText({ variables }: Frame): string {
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${value}`)
    .join('  ');
}

/** The HTML inside the listing's line that has this anchor. */
export function lineAt(listing: string, anchor: string): string {
  const line = listing
    .split('<span class="line"')
    .find((html) => /data-anchor="(.*?)"/.exec(html)?.[1]!.split(' ').includes(anchor));
  return line?.slice(line.indexOf('>') + 1, -'</span>'.length) ?? '';
}

/** The anchor of the current line in the listing, or in the recurrence that stands in for one. */
export const anchorIn = ({ listing }: Solved, { anchor, line }: Frame) => (listing ? anchor : `line-${line}`);

export const controlsOf = ({ problem, views }: Solved, id: string) =>
  problem.controls?.[id] ?? views.get(id)!.controls;
