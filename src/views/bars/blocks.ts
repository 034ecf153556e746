import type { Bar, BarsScene } from '@/scenes/bars';
import { mark, type Marks } from '../mark';

/** The room under the bars for their labels, and above them for their values. */
export const AXIS = 22;
export const HEADROOM = 20;

export interface Column {
  width: number;
  /** Pixels for each unit of value. */
  unit: number;
}

/** Drawn upwards from y = 0. The sides stand on the price: beside each other for max, piled up for a sum. */
export function blocks(
  { price, left, right }: Bar,
  combine: BarsScene['combine'],
  { width, unit }: Column,
): Marks {
  const block = (tone: string, x: number, span: number, from: number, amount: number) =>
    amount > 0 &&
    mark('rect', {
      class: tone,
      x,
      y: -(from + amount) * unit,
      width: span,
      height: Math.max(1, amount * unit - 1),
    });
  const half = width / 2;
  if (combine === 'max') {
    return [
      block('guess', -half, width, 0, price),
      block('lower', -half, half - 0.5, price, left),
      block('higher', 0.5, half - 0.5, price, right),
    ];
  }
  return [
    block('guess', -half, width, 0, price),
    block('lower', -half, width, price, left),
    block('higher', -half, width, price + left, right),
  ];
}
