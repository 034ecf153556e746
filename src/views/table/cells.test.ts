import { expect, test } from 'vitest';
import { rectangle } from '@/engine/shape';
import { open } from '@/problems/open-run.mjs';
import { gridOf, LINE } from './grid';
import table from './view';

const PHONE = { width: 356, height: 250 };

const flat = (marks) =>
  marks.flatMap((mark) => [mark, ...(Array.isArray(mark.content) ? flat(mark.content) : [])]);
const withClass = (marks, name) =>
  flat(marks).filter(({ attributes }) => attributes.class?.split(' ').includes(name));
const textsIn = (marks) => flat(marks).filter(({ tag }) => tag === 'text');
const seenIn = (marks) => textsIn(marks).filter(({ attributes }) => attributes.class !== 'too-long');

test('a value with no room looks shortened, is whole in its hook, and is shown whole on the current cell', () => {
  const texts = ['0.99951171875', '1500000000', '1234567890123', 'a\0b', '7', '7', '7', '7', '7'];
  const scene = {
    shape: rectangle([0, 0], [0, 8], ['dp', 'i', 'j']),
    valueOf: () => 0,
    textOf: (i, j) => texts[j],
    largest: 1,
    reads: [],
    current: [0, 0],
  };
  const { marks } = table.layout(scene, PHONE);
  const contents = (found) => found.map(({ content }) => content);
  expect(contents(textsIn(withClass(marks, 'cell'))).slice(0, 3)).toEqual(texts.slice(0, 3));
  expect(contents(seenIn(withClass(marks, 'stand-ins')))).toEqual(['0.999…', '1.5e9', '≈1e12', 'a␀b']);
  expect(contents(seenIn(withClass(marks, 'whole-value')))).toEqual([texts[0]]);
});

test('on a phone, every written cell of egg drop by moves shows its number', async () => {
  const { run } = await open({ problem: 'egg-drop', solver: 'moves', k: '4', n: '5000' });
  const scene = run.frameAt(run.last, {}).scenes.table();
  const usual = table.layout(scene, PHONE);
  expect(withClass(usual.marks, 'too-long')).toEqual([]);
  const { marks } = table.layout(scene, { ...PHONE, camera: usual.zoom.whole });
  const standIns = textsIn(withClass(marks, 'stand-ins')).filter(({ key }) => key);
  expect(standIns.length).toBe(withClass(marks, 'too-long').length);
  expect(standIns.map(({ content }) => content)).toContain('≈5K');
});

test('no arrow of egg drop passes over a number', async () => {
  const { run } = await open({ problem: 'egg-drop', k: '3', n: '10' });
  const struck = [];
  let arrows = 0;
  for (let step = 0; step <= run.last; step++) {
    const { marks } = table.layout(run.frameAt(step, {}).scenes.table(), { width: 400, height: 260 });
    const numbers = textsIn(withClass(marks, 'cell')).map(({ attributes }) => attributes);
    for (const { content } of withClass(marks, 'arrow')) {
      arrows++;
      const points = content[0].attributes.d
        .slice(1)
        .split('L')
        .map((pair) => pair.split(',').map(Number));
      for (const [index, [x, y]] of points.slice(1).entries()) {
        for (let share = 0; share <= 1; share += 0.02) {
          const at = [x, y].map((end, axis) => end + (points[index][axis] - end) * share);
          if (numbers.some((text) => Math.abs(text.x - at[0]) < 8 && Math.abs(text.y - at[1]) < 6))
            struck.push(step);
        }
      }
    }
  }
  expect(arrows).toBeGreaterThan(200);
  expect(struck).toEqual([]);
});

test.each([
  [{ n: '10' }, 210, { lower: '2,4', higher: '6,9' }],
  [{ problem: 'strange-printer', s: 'abc' }, -2, { lower: '0,1', higher: '2,2' }],
])('in %o the left part of a try is lower, and the right part higher', async (link, step, cells) => {
  const { run } = await open(link);
  const { marks } = table.layout(
    run.frameAt(step < 0 ? run.last + 1 + step : step, {}).scenes.table(),
    PHONE,
  );
  const [lower, higher] = ['lower', 'higher'].map((side) => withClass(marks, side));
  const hooksIn = (found) => found.flatMap(({ attributes }) => attributes['data-cell'] ?? []);
  expect([hooksIn(lower), hooksIn(higher)]).toEqual([[cells.lower], [cells.higher]]);
  const capsuleIn = (found) => found.find(({ attributes }) => attributes.class.startsWith('part')).attributes;
  expect(capsuleIn(lower).x).toBeLessThan(capsuleIn(higher).x);
});

test('the ghost of dp[1][0] is whole in a narrow panel', async () => {
  const { run } = await open({ n: '3' });
  const { marks } = table.layout(run.frameAt(1, {}).scenes.table(), { width: 200, height: 400 });
  const [{ at, content }] = withClass(marks, 'ghost');
  expect(at[0] + content[0].attributes.x).toBeGreaterThan(0);
});

test.each([18, 60])(
  'the last row of a zoomed table of %i letters ends above the zoom buttons',
  async (length) => {
    const text = 'a'.repeat(length);
    const { run } = await open({ problem: 'longest-common-subsequence', text1: text, text2: text });
    const scene = run.frameAt(run.last, {}).scenes.table();
    const { y, pitch, zoomable } = gridOf(scene, { ...PHONE, camera: { k: 40, x: 0, y: -1e6 } });
    expect(zoomable).toBe(true);
    expect(y(length) + pitch / 2).toBeLessThanOrEqual(PHONE.height - LINE.height);
  },
);

test('the title and the variables name a third index', async () => {
  const { run } = await open({ problem: 'minimum-cost-to-merge-stones' });
  const { scenes, variables } = run.frameAt(run.last, {});
  expect(scenes.table().title).toBe('The table dp, by i, j and p');
  expect(variables).toHaveProperty('p', '1');
});
