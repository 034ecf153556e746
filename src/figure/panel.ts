import type { Show } from '@/engine/position';
import type { Focus } from '@/engine/frames';
import { Animator } from '@/browser/animator';
import type { Point } from '@/views/mark';
import type { Camera, Picture, Size, View } from '@/views/view';
import { part, setAttributes, setText } from '@/browser/dom';
import type { Figure } from './figure';
import { controlsOf } from './parts';

/** The default export of `controls/<name>.ts`. It adds to a panel, and returns what to do after each draw. */
export type Controls = (panel: Panel) => () => void;

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A picture grows with the text around it, as when presenting. At this size, one of its units is a pixel. */
const USUAL_FONT_SIZE = 14;

/** In ordinary steps. The player leaves time for this much. */
const LONGEST_IN_PLAYBACK = 1.6;

/** One view on the screen: it measures its room, draws each frame, and turns pointing into a focus. */
export class Panel {
  readonly svg: SVGSVGElement;
  readonly canvas: HTMLElement;
  readonly animator: Animator;
  picture: Picture = { marks: [] };
  size: Size;
  /** Where the reader has put the camera, if anywhere. */
  camera?: Camera;
  /** Parts of the scene that a control holds still, such as a scale during a drag. */
  held?: object;

  /** Where the views are tabs, those behind are drawn without motion. */
  #isTab = false;
  readonly #controlsNamed: (name: string) => Controls;
  readonly #heading: HTMLElement;
  readonly #resizes: ResizeObserver;
  readonly #life = new AbortController();
  /** By name: what each of its controls does after a draw. */
  readonly #attached = new Map<string, () => void>();

  constructor(
    readonly figure: Figure,
    readonly root: HTMLElement,
    controlsNamed: (name: string) => Controls,
  ) {
    this.#controlsNamed = controlsNamed;
    this.#heading = part(root, '.panel-title');
    this.canvas = part(root, '.canvas');
    this.svg = part<SVGSVGElement>(root, '.picture');
    this.animator = new Animator(this.svg);
    this.size = this.#measure();
    this.#resizes = new ResizeObserver(() => {
      const size = this.#measure();
      if (size.width === this.size.width && size.height === this.size.height) return;
      this.size = size;
      this.camera = undefined;
      this.draw();
    });
    this.#resizes.observe(this.canvas);
    this.#listen();
  }

  get show(): Show | undefined {
    return this.figure.position.show;
  }

  get disposed(): AbortSignal {
    return this.#life.signal;
  }

  dispose(): void {
    this.#resizes.disconnect();
    this.#life.abort();
  }

  /** `follow` brings the action back into sight, if the reader has panned away from it. */
  draw(motion = 0, follow = false): void {
    const scene = { ...this.figure.frame.scenes[this.root.dataset.view!]!(), ...this.held };
    const picture = (this.picture = this.view.layout(scene, {
      ...this.size,
      camera: this.camera,
      show: this.show,
      follow,
      views: this.figure.solved.viewIds,
    }));
    this.camera &&= picture.zoom?.camera;

    // In playback, a step of several stages is hurried so that it ends before the next begins.
    const { root, position, run } = this.figure;
    const hurried = root.hasAttribute('data-playing') && position.step < run.last;
    const isBehind = this.#isTab && !this.root.matches('.current');
    this.animator.show(picture.marks, isBehind ? 0 : motion, hurried ? LONGEST_IN_PLAYBACK : Infinity);

    const { title = scene.title } = picture;
    setText(this.#heading, title);
    const interactive = picture.move ?? picture.zoom;
    setAttributes(this.svg, {
      viewBox: `0 0 ${this.size.width} ${this.size.height}`,
      role: interactive ? 'application' : 'img',
      'aria-label': picture.move ? this.figure.words.arrowKeys(title) : title,
      tabindex: interactive && '0',
    });
    this.canvas.classList.toggle('zoomable', picture.zoom !== undefined);
    this.canvas.classList.toggle('panned', this.camera !== undefined);
    const needed = [
      controlsOf(this.figure.solved, this.root.dataset.view!),
      picture.raster && 'raster',
      picture.zoom && 'zoom',
      picture.zoom && 'gestures',
      picture.items && 'large',
      picture.options && 'show',
    ];
    for (const name of needed)
      if (name && !this.#attached.has(name)) this.#attached.set(name, this.#controlsNamed(name)(this));
    for (const update of this.#attached.values()) update();
  }

  get view(): View {
    return this.figure.solved.views.get(this.root.dataset.view!)!;
  }

  /** Moves the camera as the reader asks. With none, the view chooses again. */
  setCamera(camera: Camera | undefined, follow = false): void {
    const { camera: from, tallest } = this.picture.zoom ?? {};
    if (camera && from && tallest && camera.k !== from.k) {
      // Only the part of the zoom that makes the picture taller may move it up or down.
      const share = (Math.min(camera.k, tallest) - Math.min(from.k, tallest)) / (camera.k - from.k);
      camera = { ...camera, y: from.y + (camera.y - from.y) * share };
    }
    this.camera = camera;
    this.draw(0, follow);
  }

  #measure(): Size {
    const { clientWidth, clientHeight } = this.canvas;
    const style = getComputedStyle(this.canvas);
    this.#isTab = !style.getPropertyValue('--behind');
    const magnified = parseFloat(style.fontSize) / USUAL_FONT_SIZE;
    this.canvas.style.setProperty('--canvas-width', `${clientWidth}px`);
    this.canvas.style.setProperty('--canvas-height', `${clientHeight}px`);
    // A figure that is not displayed has no size, and no layout can use that.
    return { width: clientWidth / magnified || 400, height: clientHeight / magnified || 300 };
  }

  #pickAt(clientX: number, clientY: number, hovering: boolean): Focus | undefined {
    const { left, top, width } = this.svg.getBoundingClientRect();
    const unit = width / this.size.width;
    return this.picture.pick?.([(clientX - left) / unit, (clientY - top) / unit], hovering);
  }

  #listen(): void {
    const { svg, figure } = this;
    // A press moves the focus. If that ended the pointer's hover, the redraw could take the pressed mark, and the click.
    let isFocusHovering = false;
    svg.addEventListener('pointermove', (event) => {
      if (event.pointerType === 'touch' || event.buttons || figure.root.hasAttribute('data-playing')) return;
      const pointed = this.#pickAt(event.clientX, event.clientY, true);
      svg.classList.toggle('pointing', Boolean(pointed ?? this.#pickAt(event.clientX, event.clientY, false)));
      isFocusHovering = false;
      figure.hover(pointed);
    });
    svg.addEventListener('pointerleave', () => figure.hover(undefined));
    svg.addEventListener('click', (event) => {
      const picked = this.#pickAt(event.clientX, event.clientY, false);
      if (picked) figure.pick(picked, true);
    });
    // On the canvas, since a focus listener on an SVG element would make it a tab stop.
    this.canvas.addEventListener('focusin', (event) => {
      const target = event.target as Element;
      if (target === svg || !svg.contains(target)) return;
      const { left, top, width, height } = target.getBoundingClientRect();
      isFocusHovering = true;
      figure.hover(this.#pickAt(left + width / 2, top + height / 2, true));
    });
    this.canvas.addEventListener('focusout', () => isFocusHovering && figure.hover(undefined));
    svg.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || !this.picture.move || event.shiftKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next = this.picture.move(figure.position.focus, ...arrow);
      if (next) figure.pick(next);
    });
  }
}
