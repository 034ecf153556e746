import type { Bilingual } from '@/engine/lang';
import type { Focus, Scene } from '@/engine/run';
import type { Mark, Point } from './mark';

export interface Size {
  width: number;
  height: number;
}

/** A point (a, b) of the content is drawn at (x + k·a, y + k·b). */
export interface Camera {
  k: number;
  x: number;
  y: number;
}

export interface Viewport extends Size {
  /** Where the reader has put the camera. */
  camera?: Camera;
  /** The step has changed since then, so the action should be brought back into sight. */
  follow?: boolean;
}

/** Present on a picture that can be panned and zoomed. */
export interface Zoom {
  camera: Camera;
  /** The camera that shows everything. */
  whole: Camera;
  closest: number;
}

export interface Picture {
  marks: Mark[];
  zoom?: Zoom;
  /** What a tap at this point chooses; with `hovering`, what merely pointing at it does. */
  pick?(point: Point, hovering: boolean): Focus | undefined;
  /** What an arrow key chooses next. With no direction, what to start from. */
  move?(focus: Focus, dx: number, dy: number): Focus | undefined;
}

/** The default export of `src/views/<id>/view.ts`. */
export interface View<S extends Scene = Scene> {
  name: Bilingual;
  /** A short view shares a column with another. */
  short?: boolean;
  /** Its column's share of the width. An ordinary column is 1. */
  weight?: number;
  layout(scene: S, viewport: Viewport): Picture;
}
