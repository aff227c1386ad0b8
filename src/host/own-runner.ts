// This job's worker and runner among the machine's processes. At a job's end its worker may be gone, and the next one there.
import { basename, dirname } from 'node:path';
import type { Owner } from '../protocol/process.js';
import { ancestorsOf, executableOf, runs, type ProcessInfo } from './proc.js';

/** `nextJob` is when the runner's next job began, or Infinity. */
export function ownRunner(
  worker: Required<Owner>,
  processes: readonly ProcessInfo[],
): { listener?: ProcessInfo; nextJob: number } {
  const own = (program: 'Runner.Worker' | 'Runner.Listener'): ProcessInfo[] =>
    processes.filter(
      (found) => runs(found, program) && dirname(dirname(executableOf(found.pid) ?? '')) === worker.runnerDir,
    );
  const live = processes.find(({ pid, started }) => pid === worker.pid && started === worker.started);
  if (live) return { listener: processes.find(({ pid }) => pid === live.parent), nextJob: Infinity };
  return {
    listener: own('Runner.Listener').sort((one, other) => one.started - other.started)[0],
    nextJob: Math.min(...own('Runner.Worker').map(({ started }) => started)),
  };
}

/** With no readable program, an ancestor is no worker. */
export function linuxWorker(pid: number): Required<Owner> | undefined {
  for (const ancestor of ancestorsOf(pid)) {
    const executable = executableOf(ancestor.pid) ?? '';
    if (basename(executable) === 'Runner.Worker')
      return { pid: ancestor.pid, started: ancestor.started, runnerDir: dirname(dirname(executable)) };
  }
  return undefined;
}
