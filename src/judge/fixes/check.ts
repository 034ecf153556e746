import { sum } from 'd3-array';
import type { Input } from '@/engine/input';
import { RULES } from './rules';
import { BATCH, Tester, type Surroundings, type Tried } from './tester';

/** Once the check has run for the first, more sandboxes join in if the rest looks like taking the second. */
const SHARE_OUT = { afterMs: 300, leftMs: 2500 };

/** Runs the very text that Apply would give on every input, as Run tests would. Undefined if it does not load. */
export async function checkInFull(
  code: string,
  inputs: readonly Input[],
  tester: Tester,
  around: Surroundings,
): Promise<{ passed: Input[]; failed?: Tried } | undefined> {
  const { oracle, onProgress, sandboxes = 1 } = around;
  const total = inputs.length;
  const workOf = (input: Input) => 1000 + oracle.work(input);
  const allWork = sum(inputs, workOf);
  const passed: Input[] = [];
  const working: Promise<void>[] = [];
  let failed: Tried | undefined;
  let thrown: { error: unknown } | undefined;
  let [next, done, workDone, opened] = [0, 0, 0, 1];

  onProgress?.({ stage: 'checking', done, total });
  if (await tester.load({ code })) return undefined;
  const start = performance.now();

  async function joinIn(): Promise<void> {
    const other = new Tester(around);
    // The check does not need it, so one that cannot start is no failure, and one that starts late is not waited for.
    const isReady = await other.load({ code }).then(
      (fault) => !fault,
      () => false,
    );
    if (isReady) working.push(work(other).catch((error: unknown) => void (thrown ??= { error })));
  }

  /** Quick inputs go together. Any other goes alone, so that it can be shared out, and blamed for a time-out. */
  function take(): Input[] {
    const batch = inputs.slice(next, next + BATCH.most);
    const slow = batch.findIndex((input) => oracle.work(input) > RULES.quickWork);
    if (slow >= 0) batch.length = Math.max(slow, 1);
    next += batch.length;
    return batch;
  }

  async function work(each: Tester): Promise<void> {
    while (!failed && next < total) {
      const batch = take();
      for await (const tried of each.callEach(batch)) {
        if (tried?.isRight) passed.push(tried.input);
        else if (tried) return void (failed ??= tried);
      }
      [done, workDone] = [done + batch.length, workDone + sum(batch, workOf)];
      onProgress?.({ stage: 'checking', done, total, share: workDone / allWork });
      const spent = performance.now() - start;
      const isLong = spent > SHARE_OUT.afterMs && spent * (allWork / workDone - 1) > SHARE_OUT.leftMs;
      for (; isLong && opened < sandboxes; opened++) void joinIn();
    }
  }

  await work(tester).finally(() => Promise.all(working));
  if (thrown) throw thrown.error;
  return { passed, failed };
}
