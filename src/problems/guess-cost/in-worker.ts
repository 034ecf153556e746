import { refuse } from '@/engine/input';
import type { Job } from '@/engine/trace';
import { readTriangle, type Solved, type Triangle } from './triangle';

const OUT_OF_MEMORY = {
  en: 'There is not enough memory for a table this large. Try a smaller n.',
  zh: '内存不够，放不下这么大的表。请换一个小一些的 n。',
};
const FAILED = {
  en: 'The background solver could not run. Check the connection and try again, or try a smaller n.',
  zh: '后台求解没能运行。请检查网络后重试，或者换一个小一些的 n。',
};

/** Fills the table by the quadratic method in a worker of its own, which ends with the job however that ends. */
export async function solveInWorker(n: number, { signal, onProgress }: Job): Promise<Solved> {
  signal?.throwIfAborted();
  let worker: Worker | undefined;
  const over = new AbortController();
  try {
    const triangle = await new Promise<Triangle>((resolve, reject) => {
      signal?.addEventListener('abort', reject, { signal: over.signal });
      worker = new Worker(new URL('./quadratic.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<number | Triangle>) =>
        typeof data === 'number' ? onProgress?.(data) : resolve(data);
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        reject(event);
      };
      worker.postMessage(n);
    });
    return readTriangle(triangle);
  } catch (failure) {
    signal?.throwIfAborted();
    // Browsers word it differently: a RangeError, or "out of memory".
    const starved = /RangeError|memory/i.test((failure as Partial<ErrorEvent>).message ?? '');
    return refuse(starved ? OUT_OF_MEMORY : FAILED);
  } finally {
    over.abort();
    worker?.terminate();
  }
}
