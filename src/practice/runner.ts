import type { Mark } from '@/browser/dom';
import type { Submission } from '@/languages/submission';
import type { Sandbox } from '@/judge/outcome';
import { LANGUAGES, type LanguageId } from '@/languages';
import type { Watcher } from '@/recording/watcher';
import type { ResultPane } from './result-pane';
import { Unavailable } from '@/languages/worker/unavailable';

export interface TaskContext {
  submission: Submission;
  /** A fresh sandbox, by default for the submission's language. */
  open(language?: LanguageId): Promise<Sandbox & Watcher>;
  /** Once this is aborted, the task must show nothing more. */
  signal: AbortSignal;
}

/** One run of the reader's code. It returns its report, or nothing to leave the one that stands. */
export type Task = (context: TaskContext) => Promise<Mark | undefined>;

// How long a language may go without news: while it downloads, and once it has only to start.
const PATIENCE_SECONDS = { downloading: 20, starting: 120 };

/** Runs one task at a time, each in a sandbox of its own that ends with it. */
export class Runner {
  #running: { controller: AbortController; pane: ResultPane } | undefined;

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  async run(submission: Submission, pane: ResultPane, task: Task, keepsReport: boolean): Promise<void> {
    this.stop();
    const controller = new AbortController();
    const { signal } = controller;
    let language = LANGUAGES[submission.language];
    this.#running = { controller, pane };

    /** A further sandbox for one of these starts without a word, and leaves the task's own progress in view. */
    const started = new Set<LanguageId>();

    function open(id = submission.language): Promise<Sandbox & Watcher> {
      language = LANGUAGES[id];
      const isFirst = !started.has(id);
      started.add(id);
      return new Promise((resolve, reject) => {
        let timer: ReturnType<typeof setTimeout>;
        const wait = (seconds: number) => {
          clearTimeout(timer);
          timer = setTimeout(() => reject(new Unavailable('stalled')), seconds * 1000);
        };
        const onProgress = (share: number) => {
          if (isFirst) pane.starting(language.name, share);
          wait(share < 1 ? PATIENCE_SECONDS.downloading : PATIENCE_SECONDS.starting);
        };
        if (isFirst) pane.starting(language.name);
        wait(PATIENCE_SECONDS.downloading);
        language.open!({ signal, onProgress })
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      });
    }

    pane.begin(() => this.stop(), keepsReport);
    try {
      const report = await task({ submission, open, signal });
      if (signal.aborted) return;
      pane.finish(report);
    } catch (error) {
      if (signal.aborted) return;
      pane.unavailable(language.name, error instanceof Unavailable ? error.reason : 'page');
      if (!(error instanceof Unavailable)) reportError(error);
    }
    this.#running = undefined;
    controller.abort();
  }

  stop(): void {
    this.#running?.controller.abort();
    this.#running?.pane.stopped();
    this.#running = undefined;
  }
}
