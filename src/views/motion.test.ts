// Pictures between two frames, for every view of every solver of every problem, and of the course's figures.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { open } from '@/problems/open-run.mjs';
import { loadProblem, problemIds } from '@/problems/registry';
import { between } from './between';
import { toMarkup } from './markup';

const SIZES = [
  { width: 620, height: 400 },
  { width: 340, height: 290 },
];
const RUNS = 12;

const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number);

/** The points that a path passes through. A curve counts by its end. */
function pointsOfPath(d) {
  let [x, y] = [0, 0];
  return [...d.matchAll(/([a-y])([^a-z]+)/gi)].map(([, command, rest]) => {
    const numbers = numbersIn(rest);
    const [fromX, fromY] = /[a-z]/.test(command) ? [x, y] : [0, 0];
    if (/h/i.test(command)) x = fromX + numbers.at(-1);
    else if (/v/i.test(command)) y = fromY + numbers.at(-1);
    else [x, y] = [fromX + numbers.at(-2), fromY + numbers.at(-1)];
    return [x, y];
  });
}

function pointsOf({ tag, attributes }) {
  const { x = 0, y = 0, width, height, cx = 0, cy = 0, r, x1 = 0, y1 = 0, x2 = 0, y2 = 0, d } = attributes;
  const pair = (...ends) => [ends.slice(0, 2), ends.slice(2)];
  if (tag === 'rect') return pair(x, y, x + width, y + height);
  if (tag === 'circle') return pair(cx - r, cy - r, cx + r, cy + r);
  if (tag === 'line') return pair(x1, y1, x2, y2);
  return tag === 'path' ? pointsOfPath(d) : tag === 'text' ? [[x, y]] : [];
}

/** `outer` after one more transform. Both are SVG's six numbers of a matrix. */
function transformed(outer, transform) {
  if (!transform) return outer;
  return [...transform.matchAll(/(\w+)\((.*?)\)/g)].reduce(([a, b, c, d, e, f], [, name, rest]) => {
    const [p, q = name === 'scale' ? p : 0] = numbersIn(rest);
    if (name === 'translate') return [a, b, c, d, e + a * p + c * q, f + b * p + d * q];
    if (name === 'scale') return [a * p, b * p, c * q, d * q, e, f];
    const [cos, sin] = [Math.cos((p * Math.PI) / 180), Math.sin((p * Math.PI) / 180)];
    return [a * cos + c * sin, b * cos + d * sin, c * cos - a * sin, d * cos - b * sin, e, f];
  }, outer);
}

/** Every mark, with where its attributes put it in the panel. What it says of its own motion is not used. */
function painted(marks, outer = [1, 0, 0, 1, 0, 0], outerOpacity = 1, all = []) {
  for (const mark of marks) {
    const matrix = transformed(outer, mark.attributes.transform);
    const [a, b, c, d, e, f] = matrix;
    const opacity = outerOpacity * (mark.attributes.opacity ?? 1);
    const points = pointsOf(mark).map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]);
    const body = [[e, f], ...points];
    const firstInside = all.push({ mark, opacity, points, body });
    if (typeof mark.content !== 'string') painted(mark.content, matrix, opacity, all);
    // An edge may end anywhere on the shapes of its node.
    if (mark.node)
      body.push(...all.slice(firstInside).flatMap((each) => (isShape(each.mark) ? each.points : [])));
  }
  return all;
}

const isShape = ({ tag, attributes }) => tag !== 'path' || attributes.d.endsWith('Z');

function isWithin(point, corners, slack) {
  const isAlong = (axis) =>
    corners.some((corner) => corner[axis] - slack <= point[axis]) &&
    corners.some((corner) => point[axis] <= corner[axis] + slack);
  return isAlong(0) && isAlong(1);
}

const edgesIn = (all) => all.filter(({ mark }) => mark.link && mark.attributes['data-edge']);
const joinedIn = (all) => new Set(edgesIn(all).flatMap(({ mark }) => [mark.link.from, mark.link.to]));

/** What is wrong with a picture on the way to the still `end`. Without `size` it may run past the panel. */
function faultsOf(all, end, size) {
  const nodes = new Map(all.map((each) => [each.mark.node, each]));
  const isOn = (point, name) => nodes.has(name) && isWithin(point, nodes.get(name).body, 1);
  const loose = all.filter(
    ({ mark: { link }, points }) => link && !(isOn(points[0], link.from) && isOn(points.at(-1), link.to)),
  );
  const joined = joinedIn(all);
  const panel = size && pointsOf({ tag: 'rect', attributes: size });
  const outside = all.filter(
    ({ points, opacity }) => panel && opacity > 0.2 && !points.every((point) => isWithin(point, panel, 2)),
  );
  return [
    ...loose.map(({ mark }) => `loose edge: ${mark.key}`),
    ...[...joinedIn(end)].filter((name) => !joined.has(name)).map((name) => `no edge: ${name}`),
    ...outside.map(({ mark }) => `outside the panel: ${toMarkup([mark])}`),
    ...all
      .filter(({ body }) => body.some(([x, y]) => Number.isNaN(x + y)))
      .map(({ mark }) => `nowhere: ${mark.tag}`),
  ];
}

/** The nodes that can be seen, and where. */
const nodesOf = (all) =>
  new Map(
    all
      .filter(({ mark, opacity }) => mark.node && opacity > 0.5)
      .map(({ mark, body }) => [mark.node, body[0]]),
  );

function expectSameNodes(all, still) {
  const [nodes, ends] = [nodesOf(all), nodesOf(still)];
  const isAstray = (name) =>
    !nodes.has(name) || !ends.has(name) || !isWithin(nodes.get(name), [ends.get(name)], 1);
  expect([...nodes.keys(), ...ends.keys()].filter(isAstray)).toEqual([]);
}

const problems = await Promise.all(problemIds.map(async (id) => [id, await loadProblem(id, 'en')]));
const solverCases = problems.flatMap(([problem, { solvers }]) =>
  Object.entries(solvers).flatMap(([solver, { views, extraViews = [] }]) =>
    [...views, ...extraViews]
      .filter((view) => view !== 'code')
      .map((view) => [`${problem}, ${solver}`, view, { problem, solver }]),
  ),
);

/** What each figure of the course shows: its inputs are not the defaults, and are those that readers see. */
const figures = Object.values(
  import.meta.glob('/content/en/*.mdx', { eager: true, query: '?raw', import: 'default' }),
).flatMap((lesson) =>
  [...lesson.matchAll(/<Figure (.*?)\/>/g)].map(([, props]) =>
    Object.fromEntries([...props.matchAll(/(\w+)=["{[]+(.*?)["}\]]/g)].map(([, ...pair]) => pair)),
  ),
);
const lessonCases = figures.flatMap(({ id, views = '', ...params }) =>
  views
    .split(',')
    .filter((view) => view && view !== 'code')
    .map((view) => [`the figure "${id}"`, view, params]),
);

test('every view is in some case', () => {
  const views = Object.keys(import.meta.glob('./*/view.ts')).map((path) => path.split('/')[1]);
  expect(new Set(solverCases.map(([, view]) => view))).toEqual(new Set(views));
});

describe('between two frames, edges hold, nothing leaves the panel, and the end is the still', () => {
  test.each([...solverCases, ...lessonCases])('%s: %s', async (_name, id, params) => {
    const { run, views } = await open({ ...params, views: id });
    const step = fc.oneof(fc.nat(run.last), fc.constantFrom(0, Math.max(0, run.last - 1), run.last));
    const move = fc.record({
      by: fc.oneof(fc.constantFrom(1, -1), fc.integer({ min: -run.last, max: run.last })),
      option: fc.nat(),
      t: fc.integer({ min: 0, max: 99 }).map((percent) => percent / 100),
    });
    const walk = fc.property(fc.constantFrom(...SIZES), step, fc.tuple(move, move), (size, at, moves) => {
      const pictureAt = (show) => views.get(id).layout(run.frameAt(at, {}).scenes[id](), { ...size, show });
      let picture = pictureAt();
      let shown = picture.marks;
      let zooms = picture.zoom;
      // The second move interrupts the first.
      for (const [index, { by, option, t }] of moves.entries()) {
        const { options } = picture;
        at = Math.min(run.last, Math.max(0, at + by));
        picture = pictureAt(options?.shows[option % options.shows.length]);
        zooms ??= picture.zoom;
        const transition = between(shown, picture.marks, index > 0);
        shown = transition.at(t);
        const still = painted(picture.marks);
        expect(faultsOf(painted(shown), still, zooms ? undefined : size)).toEqual([]);
        expectSameNodes(painted(transition.at(0.9999)), still);
        expect(transition.at(1)).toBe(picture.marks);
      }
    });
    await fc.assert(walk, { numRuns: RUNS });
  });
});
