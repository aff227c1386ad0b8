import { posix, win32 } from 'node:path';
import type { Owner } from '../protocol/process.js';
import { idOfProcess, isAlive, linuxWorker, readProc } from './proc.js';
import { listedAncestors, listProcesses, type ListedProcess } from './process-table.js';
import { isLinux, SYSTEM } from './system.js';

/** The runner's process for this one job. Its folder holds `.runner`, `.env` and `bin`. */
export type Worker = Required<Owner>;

export function workerAmong(
  ancestors: readonly Omit<ListedProcess, 'parent'>[],
  platform: NodeJS.Platform,
): Worker | undefined {
  const path = platform === 'win32' ? win32 : posix;
  const name = platform === 'win32' ? /^Runner\.Worker\.exe$/i : /^Runner\.Worker$/;
  const found = ancestors.find(({ executable }) => name.test(path.basename(executable)));
  if (!found) return undefined;
  return { pid: found.pid, started: found.started, runnerDir: path.dirname(path.dirname(found.executable)) };
}

/** Only an ancestor counts: another process of that name runs someone else's job. */
export function findWorker(pid = process.pid): Worker | undefined {
  return isLinux ? linuxWorker(pid) : workerAmong(listedAncestors(pid, listProcesses()), SYSTEM);
}

/** False once the process has ended, even if its id is in use again. */
export function isRunning(worker: Worker): boolean {
  if (isLinux) return isAlive(worker);
  return listProcesses().some(({ pid, started }) => pid === worker.pid && started === worker.started);
}

/** The environment with which a process started. Undefined when it may not be read. */
export function environmentOf(pid: number): Map<string, string> | undefined {
  const pairs = readProc(pid, 'environ')?.split('\0');
  return (
    pairs && new Map(pairs.map((pair) => [pair.split('=', 1)[0] ?? '', pair.slice(pair.indexOf('=') + 1)]))
  );
}

export const ownerFor = (worker: Worker | undefined): Owner => worker ?? idOfProcess(process.ppid);
