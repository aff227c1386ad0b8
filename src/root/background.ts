// Work that runs beside or after other work.
import { codeOf, messageOf, warning } from '../protocol/errors.js';
import type { Fact } from '../protocol/fact.js';

/** Gives a function that runs pieces of work one at a time, in order. */
export function takingTurns(): <T>(work: () => T | Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}

/** The last cause for each kind of work that failed. The job's report and the host's log name them. */
export const setbacks = new Map<string, Fact>();

/** For work that no caller waits on, or that the job can do without. `excuse` is an errno, or a signal of its end. */
export async function tolerate(
  what: string,
  work: () => unknown,
  excuse?: string | AbortSignal,
): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(typeof excuse === 'string' ? codeOf(error) === excuse : excuse?.aborted))
      setbacks.set(what, warning('supervisor-degraded', `Root could not ${what}: ${messageOf(error)}.`));
    return false;
  }
}

/** Repeats `work` with a pause between runs, until `signal` aborts. */
export function repeat(what: string, pauseMs: number, signal: AbortSignal, work: () => unknown): void {
  const run = async (): Promise<void> => {
    if (signal.aborted) return;
    // What fails because its subject is being taken down is no setback.
    await tolerate(what, work, signal);
    repeat(what, pauseMs, signal, work);
  };
  setTimeout(() => void run(), pauseMs);
}
