import { expect, test } from 'vitest';
import { Clock } from './clock';

function clockAt(rate) {
  let waiting;
  const beats = [];
  const frames = { request: (callback) => ((waiting = callback), 1), cancel: () => (waiting = undefined) };
  const clock = new Clock(
    frames,
    () => rate,
    (count) => beats.push(count),
  );
  return { clock, beats, show: (...times) => times.forEach((time) => waiting?.(time)) };
}

test('a slow clock beats at once, then whenever a whole beat is owed', () => {
  const { clock, beats, show } = clockAt(4);
  clock.start();
  show(0, 125);
  expect(beats).toEqual([1]);
  show(250, 375);
  expect(beats).toEqual([1, 1]);
});

test('a fast clock gives many beats a frame, but does not make up for a stall', () => {
  const { clock, beats, show } = clockAt(1000);
  clock.start(1);
  show(0, 125, 60_000);
  expect(beats).toEqual([125, 250]);
});

test('a stopped clock is silent', () => {
  const { clock, beats, show } = clockAt(4);
  clock.start();
  show(0);
  clock.stop();
  show(1000);
  expect(beats).toEqual([1]);
});
