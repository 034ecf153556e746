import { grouped } from '@/engine/rich';
import { shortened } from '@/engine/shortened';
import type { TableScene } from './scene';
import { label, mark, type Mark, type Point } from '../mark';
import { colourOf, LEVELS, type Ramp } from './palette';

const STEP = 5;
export const LEGEND_WIDTH = LEVELS * STEP;

const strips = new Map<Ramp, Mark>();

/** Made once, so that drawing sees at a glance that it has not changed. */
function stripOf(ramp: Ramp): Mark {
  const step = (level: number) => {
    const [light, dark] = (['light', 'dark'] as const).map((theme) =>
      colourOf(theme, ramp, level).formatHex(),
    );
    const style = `--light:${light};--dark:${dark}`;
    return mark('rect', { class: 'themed', x: level * STEP, width: STEP, height: 8, style });
  };
  if (!strips.has(ramp)) {
    const steps = Array.from({ length: LEVELS }, (_, level) => step(level));
    strips.set(ramp, mark('g', { 'shape-rendering': 'crispEdges' }, steps));
  }
  return strips.get(ramp)!;
}

/** What the colours mean, with the ramp's top left corner at `at`. */
export function legendMark(
  { shape, largest, isWrong, wrongName }: TableScene,
  ramp: Ramp,
  [x, y]: Point,
): Mark {
  const choices = shape.kind === 'triangle' ? ['k = i', 'k = j'] : [shape.columns[0], shape.names[2]];
  const [low, high] =
    ramp === 'choice'
      ? choices
      : ['0', Number.isInteger(largest) && largest < 1e7 ? grouped(largest) : shortened(largest, 9)];
  const name = isWrong && wrongName;
  const above = name ? 24 : 5;
  return mark('g', { class: 'legend', transform: `translate(${Math.round(x)} ${Math.round(y)})` }, [
    mark('rect', { class: 'backing', x: -5, y: -above, width: LEGEND_WIDTH + 10, height: above + 26, rx: 6 }),
    stripOf(ramp),
    label(0, 17, low!, 'start muted', 11),
    label(LEGEND_WIDTH, 17, high!, 'end muted', 11),
    ...(name
      ? [
          mark('rect', { class: 'area solid wrong', y: -17, width: 10, height: 10, rx: 2 }),
          label(15, -12, name, 'start wrong bold', 11),
        ]
      : []),
  ]);
}
