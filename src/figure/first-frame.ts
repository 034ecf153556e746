// A figure's first frame, drawn at build time by the layouts that the browser uses.
import { USUAL_CODE, type Lang } from '@/engine/lang';
import { readPosition, type Position } from '@/engine/position';
import type { Params } from '@/engine/query';
import type { Frame } from '@/engine/frames';
import { columnsOf, companionOf, heightOf, isStacked, shapeOf, stageMarks } from './markup/stage';
import { anchorIn, impliedTab, lineAt, variablesText, type Listing } from './parts';
import { readRequest, solve, type Solved } from './request';
import type { FigureWords } from './words';
import { highlightListing, requireAnchors } from '@/listings';
import { mark, withoutHooks, type Mark } from '@/views/mark';
import { toMarkup } from '@/views/markup';
import type { Size } from '@/views/view';
import { rasterMark } from './raster-mark';

/** The measures in figure.css, at 1366 × 768 and on a phone. */
const DESKTOP = { widest: 1296, narrowest: 736, perWeight: 460, padding: 16, gap: 24, title: 26, rowGap: 8 };
const STAGE_HEIGHT = { usual: 448, short: 304 };
const LESSON = { width: 702, height: 492 };
const PHONE = { width: 360, usual: 336, short: 264 };
/** A picture wider than this would shrink too far on a phone, so it gets a second, narrow still. */
const WIDEST_FOR_PHONE = 480;

export interface Still extends Position {
  solved: Solved;
  frame: Frame;
}

/** Props and front matter give numbers and lists; links give text. */
export function paramsOf(values: Readonly<Record<string, unknown>>): Params {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

export async function stillOf(params: Params, lang: Lang): Promise<Still> {
  try {
    const solved = await solve(await readRequest(params, lang), { lang });
    const position = readPosition(params, solved.run);
    if (solved.listing) requireAnchors(solved.setup.problem, solved.listing, solved.run.anchors);
    return { ...position, solved, frame: solved.run.frameAt(position.step, position.focus) };
  } catch (cause) {
    throw new Error(`Cannot draw the figure ${JSON.stringify(params)}: ${cause} ${JSON.stringify(cause)}`, {
      cause,
    });
  }
}

/** One view of a still, as an `svg` mark. It takes its look from marks.css. */
export function pictureOf(
  { solved, frame, show }: Still,
  id: string,
  size: Size,
  className = 'picture',
): Mark {
  const scene = frame.scenes[id]!();
  const { marks, raster } = solved.views.get(id)!.layout(scene, { ...size, show });
  const viewBox = `0 0 ${size.width} ${size.height}`;
  return mark('svg', { class: className, viewBox, role: 'img', 'aria-label': scene.title }, [
    raster && rasterMark(raster),
    ...marks,
  ]);
}

export async function excerptsOf(problem: string, name: string): Promise<Listing> {
  const languages = Object.entries(await highlightListing(problem, name));
  return Object.fromEntries(languages.map(([language, { excerpt }]) => [language, excerpt])) as Listing;
}

function sizesOf(solved: Solved, height: keyof typeof STAGE_HEIGHT): Map<string, Size> {
  const { widest, narrowest, perWeight, padding, gap, title, rowGap } = DESKTOP;
  const columns = columnsOf(solved);
  const total = shapeOf(solved).weight;
  const room =
    Math.min(widest, Math.max(narrowest, total * perWeight)) - 2 - 2 * padding - gap * (columns.length - 1);
  const stage = STAGE_HEIGHT[height] - padding;
  return new Map(
    columns.flatMap(({ ids, weight }) =>
      ids.map((id) => {
        const share = heightOf(id, solved) / ids.reduce((sum, other) => sum + heightOf(other, solved), 0);
        const panel = (stage - rowGap * (ids.length - 1)) * share;
        return [
          id,
          { width: Math.round((room * weight) / total), height: Math.round(panel - title) },
        ] as const;
      }),
    ),
  );
}

function sizesInLesson(solved: Solved, front: string): Map<string, Size> {
  const { gap, title, rowGap } = DESKTOP;
  const { width, height } = LESSON;
  const companion = companionOf(solved, front);
  const sizeOf = (id: string): Size => {
    if (!companion || (id !== front && id !== companion)) return { width, height: height - title };
    if (!isStacked(solved, front)) return { width: (width - gap) / 2, height: height - title };
    const share = heightOf(id, solved) / (heightOf(front, solved) + heightOf(companion, solved));
    return { width, height: Math.round((height - rowGap) * share - title) };
  };
  return new Map(solved.viewIds.map((id) => [id, sizeOf(id)]));
}

/** The stage's HTML, with every panel filled. */
export function stageHtml(
  still: Still,
  listing: Listing | undefined,
  { short, inLesson }: { short: boolean; inLesson: boolean },
  words: FigureWords,
  lang: Lang,
): string {
  const { solved, frame } = still;
  const height = short ? 'short' : 'usual';
  const front = impliedTab(solved, still.focus);
  const sizes = inLesson ? sizesInLesson(solved, front) : sizesOf(solved, height);
  const code = USUAL_CODE[lang];
  // Places for HTML that is not made of marks.
  const [LINES, LINE] = ['\0', '\x01'];

  function filled(outline: Mark, view?: string): Mark {
    const id = (outline.attributes['data-view'] as string | undefined) ?? view;
    const holding = (content: Mark['content']) => ({ ...outline, content });
    switch (outline.attributes.class) {
      case 'panel-title':
        return holding(frame.scenes[id!]!().title);
      case 'code-lines':
        return holding(LINES);
      case 'current-line':
        return holding(LINE);
      case 'variables':
        return holding(variablesText(frame));
      case 'canvas': {
        const size = sizes.get(id!)!;
        const wide = pictureOf(still, id!, size);
        if (size.width <= WIDEST_FOR_PHONE && !inLesson) return holding([wide]);
        const narrow = pictureOf(still, id!, { width: PHONE.width, height: PHONE[height] }, 'picture narrow');
        return holding([withoutHooks(narrow), wide]);
      }
      default:
        return typeof outline.content === 'string'
          ? outline
          : holding(outline.content.map((child) => filled(child, id)));
    }
  }

  const outlines = stageMarks(solved, words, front, listing && code);
  const anchor = anchorIn(solved, frame);
  const current = new RegExp(`data-anchor="([^"]* )?${anchor}( [^"]*)?"`, 'g');
  return toMarkup(outlines.map((outline) => filled(outline)))
    .replace(LINES, () => listing![code].replace(current, '$& aria-current="step"'))
    .replace(LINE, () => lineAt(listing![code], anchor));
}
