/**
 * Traces `action`, and returns its result with the main thread's tasks between each pair of marks named
 * `start` and `end`. A task has its length by the clock (`wall`) and in processor time (`cpu`), in milliseconds.
 */
export async function tracedTasks(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  const result = await action();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);

  const [starts, ends] = ['start', 'end'].map((mark) =>
    events.filter(({ cat, name }) => cat.includes('blink.user_timing') && name === mark),
  );
  const { pid, tid } = starts[0];
  const tasks = events.filter(
    (event) => event.pid === pid && event.tid === tid && event.name === 'ThreadControllerImpl::RunTask',
  );
  const spans = starts.map(({ ts: start }, index) =>
    tasks
      .filter(({ ts, dur }) => ts + dur >= start && ts <= ends[index].ts)
      .map(({ dur, tdur = dur }) => ({ wall: dur / 1000, cpu: tdur / 1000 })),
  );
  if (spans.some((span) => span.length === 0)) throw new Error('The trace has lost some of its tasks.');
  return { result, spans };
}
