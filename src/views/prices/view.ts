import { scaleLinear } from 'd3-scale';
import type { PricesScene } from './scene';
import { fitDigits, group, label, mark } from '../mark';
import { slotsFrom } from '../scales';
import tree from '../tree/view';
import type { Picture, View, Viewport } from '../view';
import { barAreaOf } from './bar-area';

const SMALLEST_TEXT = 9;

function layout({ prices, ceiling, money, ...scene }: PricesScene, viewport: Viewport): Picture {
  const area = barAreaOf(prices.length, viewport);
  const { marks, pick, move } = tree.layout(scene.tree, {
    width: viewport.width,
    height: area.top - 4,
  });
  const slot = area.width / prices.length;
  const width = slot * 0.64;
  const floor = area.top + area.height;
  const fontSize = fitDigits(money(Math.max(...prices)).length, slot - 2, 13);
  const x = slotsFrom(area.left, [0, prices.length - 1], slot);
  const heightOf = scaleLinear([0, ceiling], [0, area.height]).clamp(true);
  const bars = prices.map((price, index) => {
    const centre = x(index);
    const height = Math.max(1.5, heightOf(price));
    const box = { x: centre - width / 2, width, rx: Math.min(3, width / 4) };
    return group(undefined, [
      mark('rect', { class: 'price-track', ...box, y: area.top, height: area.height }),
      mark('rect', { class: 'price', ...box, y: floor - height, height }),
      fontSize >= SMALLEST_TEXT && label(centre, floor + 10, money(price), 'chosen bold', fontSize),
    ]);
  });
  return {
    marks: [group(undefined, marks), group(undefined, bars)],
    pick: (point, hovering) => (point[1] < area.top ? pick?.(point, hovering) : undefined),
    move,
  };
}

export default { weight: 1.4, controls: 'prices', layout } satisfies View<PricesScene>;
