import type { PricesScene } from '@/scenes/prices';
import { fitDigits, group, label, mark } from '../mark';
import tree from '../tree/view';
import type { Picture, View } from '../view';
import { shelfOf } from './shelf';

const SMALLEST_TEXT = 9;

export default {
  name: { en: 'Prices', zh: '价格' },
  weight: 1.4,
  controls: 'prices',
  prepare: (scene) => tree.prepare(scene.tree),
  layout({ prices, ceiling, money, ...scene }, viewport): Picture {
    const shelf = shelfOf(prices.length, viewport);
    const { marks, pick, move }: Picture = tree.layout(scene.tree, {
      width: viewport.width,
      height: shelf.top - 4,
    });
    const slot = shelf.width / prices.length;
    const width = slot * 0.64;
    const floor = shelf.top + shelf.height;
    const fontSize = fitDigits(money(Math.max(...prices)).length, slot - 2, 13);
    const bars = prices.map((price, index) => {
      const centre = shelf.left + (index + 0.5) * slot;
      const height = Math.max(1.5, Math.min(1, price / ceiling) * shelf.height);
      const box = { x: centre - width / 2, width, rx: Math.min(3, width / 4) };
      return group(undefined, [
        mark('rect', { class: 'price-track', ...box, y: shelf.top, height: shelf.height }),
        mark('rect', { class: 'price', ...box, y: floor - height, height }),
        fontSize >= SMALLEST_TEXT && label(centre, floor + 10, money(price), 'guess bold', fontSize),
      ]);
    });
    return {
      marks: [group(undefined, marks), group(undefined, bars)],
      pick: (point, hovering) => (point[1] < shelf.top ? pick?.(point, hovering) : undefined),
      move,
    };
  },
} satisfies View<PricesScene>;
