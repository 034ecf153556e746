import type { Input } from '@/engine/input';
import type { Allowance } from '@/judge/limits';
import type { Call, Load, Program } from '@/judge/outcome';
import type { Runtime } from '../runtime';
import type { Watch } from '@/recording/watcher';
import { seal } from './seal';
import { reasonFor, Unavailable, type Reason } from './unavailable';

export type Request =
  | { type: 'load'; program: Program; seconds: number }
  | { type: 'call'; input: Input; seconds: number; allowance?: Allowance }
  | { type: 'callEach'; calls: readonly Call[]; reload?: Load; seconds: number }
  | { type: 'outline'; code: string; seconds: number }
  | ({ type: 'record' } & Watch);

export type Reply =
  | { type: 'progress'; share: number }
  | { type: 'ready' }
  | { type: 'unavailable'; reason: Reason }
  | { type: 'answer'; answer: ReturnType<Runtime[Request['type']]> };

function answerTo(request: Request, runtime: Runtime) {
  switch (request.type) {
    case 'load':
      return runtime.load(request.program, request.seconds);
    case 'call':
      return runtime.call(request.input, request.seconds, request.allowance);
    case 'callEach':
      return runtime.callEach(request.calls, request.reload);
    case 'outline':
      return runtime.outline(request.code);
    case 'record':
      return runtime.record(request);
  }
}

/** Answers the page. The worker is sealed before it sees any of the reader's code. */
export async function serve(start: (onProgress: (share: number) => void) => Runtime | Promise<Runtime>) {
  const reply = postMessage.bind(self) as (message: Reply, transfer?: Transferable[]) => void;
  let started = false;

  // Not the page's concern: the answer has been sent by the time a forgotten promise fails.
  addEventListener('unhandledrejection', (event) => {
    if (started || event.reason instanceof Unavailable) event.preventDefault();
    if (!started) reply({ type: 'unavailable', reason: reasonFor(event.reason) });
  });
  const runtime = await start((share) => reply({ type: 'progress', share }));
  const crash = reportError.bind(self);
  function respond(request: Request): void {
    const answer = answerTo(request, runtime);
    const columns = 'events' in answer ? Object.values(answer.events) : [];
    reply(
      { type: 'answer', answer },
      columns.map(({ buffer }) => buffer),
    );
  }
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    // Directly in a listener, Chromium prepares a report of every throw, even a caught one. A recurrence throws
    // to unwind its stack, and that would be most of its time.
    Promise.resolve(data).then(respond).catch(crash);
  });
  seal();
  started = true;
  reply({ type: 'ready' });
}
