export type Point = readonly [x: number, y: number];

type Attributes = Record<string, string | number | undefined>;

/** Decoration for a change between two frames. The picture is the same without it. */
export interface Motion {
  /** Identifies the mark from one frame to the next. Without one, its place among its siblings does. */
  key?: string | number;
  /** Where the mark stands. It glides there when this changes. */
  at?: Point;
  /** Played when the mark first appears. */
  enter?: Keyframe[];
}

/** An element, as plain data: written out as text at build time, and drawn with D3 in the browser. */
export interface Mark extends Motion {
  tag: string;
  attributes: Attributes;
  content: string | Mark[];
}

export type Marks = readonly (Mark | false | undefined)[];

export function present(marks: Marks): Mark[] {
  return marks.filter((each) => each !== false && each !== undefined);
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

export function mark(
  tag: string,
  attributes: Attributes,
  content: string | number | Marks = [],
  motion?: Motion,
): Mark {
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value === 'number') attributes[name] = Math.round(value * 100) / 100;
  }
  if (motion?.at) attributes.transform = `translate(${round(motion.at[0])} ${round(motion.at[1])})`;
  return {
    tag,
    attributes,
    content: typeof content === 'object' ? present(content) : String(content),
    ...motion,
  };
}

export function group(className: string | undefined, content: Marks, motion?: Motion): Mark {
  return mark('g', { class: className }, content, motion);
}

/** Text centred on a point, unless its class says `start` or `end`. */
export function label(x: number, y: number, text: string | number, className?: string, size?: number): Mark {
  return mark('text', { x, y, dy: '0.35em', class: className, 'font-size': size }, text);
}

/** Joins the class names that apply. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

const DIGIT_WIDTH = 0.62;

/** The width of digits at a font size. */
export function textWidth(text: string, size: number): number {
  return text.length * size * DIGIT_WIDTH;
}

/** The font size, up to `largest`, at which this many digits fit in `width`. */
export function fitDigits(digits: number, width: number, largest: number): number {
  return round(Math.min(largest, width / (digits * DIGIT_WIDTH)));
}

export const FADE_IN: Keyframe[] = [{ opacity: 0 }, { opacity: 1 }];

/** Arrives at `to` from `from`, fading in. */
export function arriving(from: Point, to: Point): Keyframe[] {
  return [
    { transform: `translate(${from[0]}px, ${from[1]}px)`, opacity: 0 },
    { transform: `translate(${to[0]}px, ${to[1]}px)`, opacity: 1 },
  ];
}
