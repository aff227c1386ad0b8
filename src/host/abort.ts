import { setTimeout as sleep } from 'node:timers/promises';
import { openPipe, say } from './pinned.js';
import { sendSignal } from './proc.js';
import { isWindows } from './system.js';
import { findWorker, isRunning, type Worker } from './worker.js';

/** How long the worker has to answer SIGTERM by interrupting this step. */
const DEADLINE_MS = 10_000;
const POLL_MS = 100;
/** On Windows every signal is a hard kill, which loses the log lines that the worker has not sent yet. */
const WINDOWS_LOG_MS = 3000;

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  // The reader of this stream is the worker, which may be gone.
  stream.on('error', () => undefined);
  return new Promise((resolve) => stream.write('', resolve));
}

async function stopWorker(worker: Worker, reason: string): Promise<void> {
  // A worker that is killed, as one on .NET 10 is by SIGTERM itself, delivers no log. The listener then makes the job's
  // only annotation out of what the worker printed, without masking secrets. Only Linux lets a step reach that pipe.
  say(openPipe(worker.pid, 2, process.getuid?.() ?? -1), `${reason}\n`);
  await flushed(process.stdout);
  if (isWindows) await sleep(WINDOWS_LOG_MS);
  let isInterrupted = false as boolean;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (isInterrupted = true));
  sendSignal(worker.pid, 'SIGTERM');
  // The worker acts on the signal some time later. If this step ended first, the next one would start.
  const deadline = performance.now() + DEADLINE_MS;
  do {
    await sleep(POLL_MS);
    if (isInterrupted || !isRunning(worker)) return;
    if (performance.now() > deadline) sendSignal(worker.pid, 'SIGKILL');
  } while (performance.now() < 2 * deadline);
}

/** Exits once the log is written, without waiting for work that a fault left running. */
export async function endStep(code: number): Promise<never> {
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit(code);
}

/**
 * Ends the job so that no later step starts. Without a worker, all it can do is fail this step.
 * `reason` must hold no text from the job.
 */
export async function abortJob(worker = findWorker(), reason = 'jobguard stopped this job.'): Promise<never> {
  if (worker) await stopWorker(worker, reason);
  return endStep(1);
}
