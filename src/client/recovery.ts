import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive, sendSignal } from '../host/proc.js';
import { isRoot } from '../host/programs.js';
import { isLive, jobIds, readRecord, unlockCommand } from '../host/records.js';
import { converse, runAsRoot } from '../host/run.js';
import { isLinux } from '../host/system.js';
import { messageOf, tryTo } from '../protocol/errors.js';
import { pathsOf } from '../protocol/places.js';
import type { JobRecord } from '../protocol/supervisor.js';
import { attempt } from '../report/findings/facts.js';
import { launchSupervisor } from './launch.js';

const RELEASE_MS = 10_000;

/** Root names one that cannot be read, below. */
const recordOf = (id: string): JobRecord | undefined => tryTo(() => readRecord(id));
const endedJobs = (): string[] => jobIds().filter((id) => !isLive(id));
const hasSupervisor = (id: string): boolean => isAlive(recordOf(id)?.supervisor ?? { pid: 0, started: 0 });

/** With no supervisor left, the job's user can end the job's processes and then take its sudo back. */
async function unlock(id: string): Promise<void> {
  const { sudoers, cgroup } = pathsOf(id);
  if (isRoot() || !existsSync(sudoers)) return;
  const record = recordOf(id);
  for (const folder of [cgroup, ...(record?.sandboxes?.running.map((each) => each.cgroup) ?? [])]) {
    await attempt(async () => {
      for (const pid of readFileSync(`${folder}/cgroup.procs`, 'utf8').match(/^[1-9]\d*/gm) ?? []) {
        if (sendSignal(Number(pid), 'SIGKILL')) await sleep(20);
      }
    });
  }
  await runAsRoot(unlockCommand(id));
}

async function recoverAsRoot(): Promise<string[]> {
  return (await converse(launchSupervisor('recover'))('recover', null)).map(({ seen }) => seen);
}

/**
 * Removes what is left of jobs that have ended: it waits for a supervisor that is still releasing its job, and
 * stands in for one that was killed. A running job's measures are never touched.
 */
export async function recoverLeftovers(): Promise<{ recovered: string[]; failure?: string }> {
  if (!isLinux) return { recovered: [] };
  // An installed runner's supervisor may go on wiping for a long time, in nobody's way.
  const isReleasing = (id: string): boolean => hasSupervisor(id) && !recordOf(id)?.runner;
  const deadline = performance.now() + RELEASE_MS;
  while (endedJobs().some(isReleasing) && performance.now() < deadline) await sleep(20);
  const ids = endedJobs().filter((id) => !hasSupervisor(id) || isReleasing(id));
  if (ids.length === 0) return { recovered: [] };
  // sudo reads the rules in this order, and each one closes the way out that those before it left.
  for (const id of ids.toSorted().reverse()) await unlock(id);
  const faults = await recoverAsRoot().catch((error: unknown) => [messageOf(error)]);
  const left = endedJobs().filter((id) => ids.includes(id));
  const recovered = ids.filter((id) => !left.includes(id));
  const failures = [...faults, ...left.map((id) => `${pathsOf(id).folder} is still there.`)];
  return failures.length > 0 ? { recovered, failure: failures.join(' ') } : { recovered };
}
