import { describe, expect, test, vi } from 'vitest';
import { readQuery } from '@/engine/query';
import { Figure } from './figure';
import { loadReasons } from './refusals';
import { readRequest } from './request';
import { loadWords } from './words';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => {}));

/** A figure as a lesson would set it up, with only as much of a page as its state touches. */
async function figureOf(props = {}, start = {}, lang = 'en') {
  const params = { solver: 'diagonal', n: '6', views: 'table,bars,tree', ...props };
  const { setup, viewIds } = await readRequest(params, lang);
  const attributes = new Set();
  const root = {
    dataset: { figure: 'fill' },
    querySelectorAll: () => [],
    querySelector: () => null,
    setAttribute: (name) => attributes.add(name),
    removeAttribute: (name) => attributes.delete(name),
    toggleAttribute: (name, isSet) => attributes[isSet ? 'add' : 'delete'](name),
  };
  const notices = { alert: vi.fn(), fail: vi.fn(), progress: vi.fn(), toast: vi.fn() };
  const words = await Promise.all([loadWords(lang), loadReasons(lang)]);
  const figure = new Figure(root, { setup, views: viewIds, start }, lang, ...words, notices, async () => {});
  await figure.follow({});
  const events = [];
  for (const event of ['show', 'frame', 'moved', 'tab', 'chose']) figure.on(event, () => events.push(event));
  return { figure, root, notices, events, isReady: () => attributes.has('data-ready') };
}

describe('follow', () => {
  test('takes what a link leaves out from the page', async () => {
    const { figure } = await figureOf({}, { step: 'end', cell: '2,5' });
    expect(figure.position).toMatchObject({ step: 65, focus: { cell: [2, 5] } });
    await figure.follow({ n: '4' });
    expect(figure.position.step).toBe(22);
    expect(figure.position.focus.cell).toBeUndefined();
  });

  test('keeps how the page draws its table, unless the link is complete', async () => {
    const { figure } = await figureOf({}, { step: 'end', show: 'choices' });
    await figure.follow({ step: '3' });
    expect(figure.position.show).toBe('choices');
    await figure.follow({ problem: 'guess-cost', solver: 'diagonal', n: '6', step: '3' });
    expect(figure.position.show).toBeUndefined();
  });

  test('brings forward the view that shows what the link points at', async () => {
    const { figure } = await figureOf();
    await figure.follow({ step: 'end', secret: '4' });
    expect(figure.tab).toBe('tree');
    await figure.follow({ step: 'end', secret: '4', tab: 'bars' });
    expect(figure.tab).toBe('bars');
  });

  test.each([
    { step: '66' },
    { n: '201' },
    { solver: 'magic' },
    { code: 'java', speed: '3' },
    { tab: 'tree', by: '9' },
  ])('refuses %j, says why and changes nothing', async (params) => {
    const { figure, notices, events, isReady } = await figureOf({}, { step: '7' });
    const before = figure.query();
    expect(await figure.follow(params)).toBe(false);
    expect(notices.alert.mock.lastCall[0]).toContain(Object.values(params).at(-1));
    expect([figure.query(), events, isReady()]).toEqual([before, [], true]);
  });

  test('shows the last of two requests, whichever is solved first', async () => {
    const { figure, isReady } = await figureOf();
    const requests = [figure.follow({ n: '60' }), figure.follow({ n: '3' })];
    expect(isReady()).toBe(false);
    expect(await Promise.all(requests)).toEqual([false, true]);
    expect([figure.solved.setup.input.n, isReady()]).toEqual([3, true]);
  });
});

describe('change', () => {
  test('keeps a reader at the end, and starts anyone else again', async () => {
    const { figure, root } = await figureOf({}, { step: 'end' });
    await figure.change({ n: '10' });
    expect(root.dataset).toMatchObject({ step: '255', last: '255', answer: '16' });
    figure.goTo(9);
    expect(root.dataset.answer).toBeUndefined();
    await figure.change({ n: '5' });
    expect(figure.position.step).toBe(0);
  });

  test('to the same input keeps the step', async () => {
    const { figure } = await figureOf({}, { step: '9' });
    await figure.change({ n: '6' });
    expect(figure.position.step).toBe(9);
  });

  test('to a solver that cannot take the input shows its example, and says so', async () => {
    const { figure, notices } = await figureOf({ n: '100' });
    await figure.change({ solver: 'memo' });
    expect(figure.solved.setup.input.n).toBeLessThan(100);
    expect(notices.toast).toHaveBeenCalledWith(figure.words.exampleInstead);
  });

  test('that is cancelled leaves the figure as it was', async () => {
    const { figure, isReady } = await figureOf();
    const changed = figure.change({ n: '40' });
    expect(figure.awaited).toEqual({ change: { n: '40' } });
    figure.cancel();
    expect(await changed).toBe(false);
    expect([figure.solved.setup.input.n, figure.awaited, isReady()]).toEqual([6, undefined, true]);
  });
});

test('playback does not count as the reader moving', async () => {
  const { figure, events } = await figureOf();
  figure.advanceTo(1, 0);
  expect(events).toEqual(['frame']);
  figure.goTo(2);
  expect(events).toEqual(['frame', 'frame', 'moved']);
});

test('picking a cell again lets go of it, and pointing at one is not kept', async () => {
  const { figure } = await figureOf({}, { step: 'end' });
  const { sentence } = figure.frame;
  figure.hover({ cell: [2, 5] });
  expect(figure.frame.sentence).not.toBe(sentence);
  expect(figure.query()).not.toContain('cell');
  figure.pick({ cell: [2, 5] }, true);
  expect(figure.query()).toContain('cell=2,5');
  figure.pick({ cell: [2, 5] }, true);
  expect(figure.frame.sentence).toBe(sentence);
});

test('a tool that overrides picking gets the picks, until it lets go', async () => {
  const { figure } = await figureOf({}, { step: 'end' });
  const pick = vi.fn();
  figure.setOverride({ pick, frame: (frame) => ({ ...frame, sentence: 'Which cell?' }) });
  figure.pick({ cell: [1, 2] }, true);
  expect(pick).toHaveBeenCalledWith({ cell: [1, 2] }, true);
  expect([figure.frame.sentence, figure.position.focus.cell]).toEqual(['Which cell?', undefined]);
  figure.setOverride(undefined);
  expect(figure.frame.sentence).toContain('$8');
});

test('a figure’s query opens the same moment in a figure with other defaults', async () => {
  const { figure } = await figureOf();
  await figure.follow({ n: '8', step: '40', cell: '2,4', show: 'choices', by: '1', speed: '4', tab: 'bars' });
  const { figure: other } = await figureOf({ solver: 'column', n: '3' }, { step: 'end' });
  await other.follow(readQuery(figure.query()));
  expect([other.query(), other.frame.sentence]).toEqual([figure.query(), figure.frame.sentence]);
});

test('a reader who has chosen no code language gets their language’s usual one', async () => {
  const figures = await Promise.all(['en', 'zh'].map((lang) => figureOf({}, {}, lang)));
  expect(figures.map(({ figure }) => figure.codeLanguage)).toEqual(['python', 'cpp']);
});
