// This job's worker and runner among the machine's processes. At a job's end its worker may be gone, and the next one there.
import type { Owner } from '../protocol/process.js';
import { oldestRunning, type ProcessInfo } from './proc.js';

/** `nextJob` is when the runner's next job began, or Infinity. */
export function ownRunner(
  worker: Required<Owner>,
  processes: readonly ProcessInfo[],
): { listener?: ProcessInfo; nextJob: number } {
  const live = processes.find(({ pid, started }) => pid === worker.pid && started === worker.started);
  if (live) return { listener: processes.find(({ pid }) => pid === live.parent), nextJob: Infinity };
  const next = oldestRunning('Runner.Worker', worker);
  return { listener: oldestRunning('Runner.Listener', worker), nextJob: next?.started ?? Infinity };
}
