// A job reads its policy, its layer and the installed program for as long as it runs, so they change only between jobs.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { HELD_TITLE, INSTALLING } from '../../steps/hook/held.js';
import { allProcesses, descendantsOf, executableOf, idOfProcess, isAlive } from '../../host/proc.js';
import { isLive, jobIds, readRecord } from '../../host/records.js';
import { writeWhole } from '../../host/stored.js';
import { idOf } from '../../protocol/places.js';

const POLL_MS = 100;
const CLEAN_UP_S = 600;

/** Runs `work` while the hook holds back each job that begins. */
export async function holdingJobs<T>(work: () => Promise<T>): Promise<T> {
  writeWhole(INSTALLING, idOf(idOfProcess(process.pid)), 0o644);
  try {
    return await work();
  } finally {
    rmSync(INSTALLING, { force: true });
  }
}

/** A self-update leaves the worker in `bin.VERSION`. */
export function hasJob(dir: string): boolean {
  const processes = allProcesses();
  return processes.some(
    ({ pid }) =>
      /^(.*)\/bin[^/]*\/Runner\.Worker$/.exec(executableOf(pid) ?? '')?.[1] === dir &&
      !descendantsOf(pid, processes).some(({ name }) => name === HELD_TITLE),
  );
}

function isCleaningUp(dir: string): boolean {
  const ended = jobIds().flatMap((id) => (isLive(id) ? [] : (readRecord(id) ?? [])));
  return ended.some(({ runner, supervisor }) => runner?.dir === dir && isAlive(supervisor));
}

/** Gives the runner that has a job, if any. It always waits for the clean-up after one, which is short. */
export async function busyAmong(dirs: string[], wait: boolean): Promise<string | undefined> {
  while (wait && dirs.some(hasJob)) await sleep(POLL_MS);
  const busy = dirs.find(hasJob);
  const deadline = process.uptime() + CLEAN_UP_S;
  while (!busy && dirs.some(isCleaningUp) && process.uptime() < deadline) await sleep(POLL_MS);
  return busy ?? dirs.find(isCleaningUp);
}

export function busyError(dir: string): Error {
  return new Error(
    `The runner in ${dir} is running a job, so nothing was changed. Try again when it has ended, or add --wait.`,
  );
}
