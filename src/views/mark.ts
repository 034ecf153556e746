import { printable } from '@/engine/shortened';

export type Point = readonly [x: number, y: number];

type Attributes = Record<string, string | number | undefined>;

/** A start and an end. An ordinary step lasts from 0 to 1, and one with several stages may last longer. */
export type Period = readonly [start: number, end: number];

/** How long an ordinary step moves. */
export const STEP_MS = 420;

/** A way for a mark to stand while it enters or leaves. What is left out is as at rest. */
export interface Pose {
  /** A point, or the name of a node: wherever that node is at the time. */
  at?: Point | string;
  scale?: number | Point;
  opacity?: number;
  /** When an entering mark passes through this pose. The first is taken at the start of `during`. */
  time?: number;
}

/** The path of an edge, given where its two nodes are. */
export type Route = (from: Point, to: Point) => string;

/** How a mark gets from one frame to the next (see between.ts). A still picture uses only `at` and `scale`. */
export interface Motion {
  /** Identifies the mark from one frame to the next. Without one, its place among its siblings does. */
  key?: string | number;
  /** When this changes, the mark enters afresh. Unlike a new key, it keeps its elements, which costs less. */
  version?: string;
  /** Where the mark stands. It glides there when this changes, and likewise to its `scale` and opacity. */
  at?: Point;
  scale?: number | Point;
  /** The name by which edges and poses refer to it. They must share its coordinates. */
  node?: string;
  /** Set by `edge`. */
  link?: { from: string; to: string; route?: Route };
  /** The poses that it passes through when it first appears. */
  enter?: readonly Pose[];
  /** In place of `enter`, when the marks around it are new too: for a whole picture that builds up. */
  enterWithGroup?: readonly Pose[];
  /** The pose that it takes as it goes. Without this and a key, it is gone at once. */
  exit?: Pose;
  /** When it glides or enters. This holds for the marks inside it too, unless they have their own. */
  during?: Period;
  /** When the marks that it no longer holds take their `exit`. */
  exits?: Period;
  /** It keeps its former class and text until this time. */
  after?: number;
  /** Its sizes, coordinates and path change gradually, and so do those of the marks inside it. */
  morph?: boolean;
  /** Siblings that get a turn in the same step change one after another, lowest first, instead of together. */
  turn?: number;
  /** The keyed marks inside it may lie in any order. In motion they keep theirs, as a moved element is laid out anew. */
  unordered?: boolean;
  /** Marks that exist only in motion: each is drawn inside this one as it appears, for its own `during`. */
  passing?: Marks;
}

/** An element, as plain data: written out as text at build time, and drawn in the browser. */
export interface Mark extends Motion {
  tag: string;
  attributes: Attributes;
  content: string | Mark[];
}

export type Marks = readonly (Mark | false | undefined)[];

/** What makes a mark the same one in the next picture, given its place among its siblings. */
export function idOf({ tag, key }: Mark, index: number): string {
  return `${tag} ${key ?? `#${index}`}`;
}

export function present(marks: Marks): Mark[] {
  return marks.filter((each) => each !== false && each !== undefined);
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

export function pathThrough(points: readonly Point[]): string {
  return points.map((point, index) => `${index ? 'L' : 'M'}${point.map(round)}`).join('');
}

export function transformOf([x, y]: Point = [0, 0], scale: number | Point = 1): string {
  const moved = `translate(${round(x)} ${round(y)})`;
  if (scale === 1) return moved;
  const factors = (typeof scale === 'number' ? [scale] : scale).map((factor) => Number(factor.toFixed(4)));
  return factors.every((factor) => factor === 1) ? moved : `${moved} scale(${factors.join(' ')})`;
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
  if (motion?.at || motion?.scale) attributes.transform = transformOf(motion.at, motion.scale);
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
  const content = typeof text === 'string' ? printable(text) : text;
  return mark('text', { x, y, dy: '0.35em', class: className, 'font-size': size }, content);
}

/** Joins the class names that apply. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

const DIGIT_WIDTH = 0.62;

/** Digits as wide as the name of a range, whose ellipsis takes two. */
export function asDigits(name: string): string {
  return name.replace('…', '00');
}

/** The width of digits at a font size. */
export function textWidth(text: string, size: number): number {
  return text.length * size * DIGIT_WIDTH;
}

/** The font size, up to `largest`, at which this many digits fit in `width`. */
export function fitDigits(digits: number, width: number, largest: number): number {
  return round(Math.min(largest, width / (digits * DIGIT_WIDTH)));
}

export const HIDDEN: Pose = { opacity: 0 };
export const FADE_IN = [HIDDEN];
export const FADES = { enter: FADE_IN, exit: HIDDEN };

/** For a node that grows out of another, and goes back into it. */
export function outOf(node: string | undefined): Motion {
  const pose = { at: node, opacity: 0 };
  return { enter: [pose], exit: pose };
}

export function edgeShape(from: Point, to: Point, route?: Route): Attributes {
  if (route) return { d: route(from, to) };
  return { x1: round(from[0]), y1: round(from[1]), x2: round(to[0]), y2: round(to[1]) };
}

/** A node's name and place. */
export type Anchor = Required<Pick<Motion, 'node' | 'at'>>;

/** A line, or a path along `route`, that ends on its two nodes wherever they move. */
export function edge(className: string, from: Anchor, to: Anchor, route?: Route, motion?: Motion): Mark {
  const key = `${from.node} ${to.node}`;
  const attributes = { class: className, 'data-edge': key, ...edgeShape(from.at, to.at, route) };
  const link = { from: from.node, to: to.node, route };
  return mark(route ? 'path' : 'line', attributes, [], { key, link, ...FADES, ...motion });
}

/** A copy that tests and the keyboard will not take for the real one. */
export function withoutHooks({ attributes, content, ...rest }: Mark): Mark {
  const kept = Object.entries(attributes).filter(([name]) => !/^(data-|tabindex)/.test(name));
  return {
    ...rest,
    attributes: Object.fromEntries(kept),
    content: typeof content === 'string' ? content : content.map(withoutHooks),
  };
}
