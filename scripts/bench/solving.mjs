// Solving a new input: how long it takes and what it keeps.

/** In the page: enters n, and returns the time until its first frame has been painted. */
export async function enter(n) {
  const figure = document.querySelector('[data-figure]');
  const field = figure.querySelector('[name=n]');
  const before = figure.dataset.last;
  const ready = window.nextReady();
  await new Promise((resolve) => setTimeout(resolve, 50));
  const start = performance.now();
  field.value = n;
  field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  await ready;
  await window.afterFrame();
  if (figure.dataset.last === before) throw new Error(`The figure did not take n = ${n}.`);
  return performance.now() - start;
}

/** What the page holds after a collection: the script heap, typed arrays and the DOM. */
export async function bytesHeld(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize + backingStorageSize + embedderHeapUsedSize;
}
