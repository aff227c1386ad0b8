// All of a job's measures, in their order.
import { closeSync, existsSync, rmdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Relay } from '../host/child.js';
import { fieldsOfJob, logOnHost } from '../host/log.js';
import { nextWorker } from '../host/proc.js';
import { isLive, jobIds, readRecord } from '../host/records.js';
import { failureOf, messageOf, tryTo, warning, type Fact } from '../protocol/errors.js';
import type { Caller } from '../protocol/installed.js';
import { ownerNamedBy, pathsOf, STATE_ROOT } from '../protocol/places.js';
import type { WipeResult } from '../protocol/wipe.js';
import { blankRecord, Job, setbacks, type Measure } from './job.js';
import { Cgroup, endProcesses } from './measures/cgroup.js';
import { containers } from './measures/containers.js';
import { Drift, guardNodes } from './measures/drift.js';
import { Firewall } from './measures/firewall/firewall.js';
import { Image } from './measures/image.js';
import { closedSockets, Sockets, Sudo } from './measures/lockdown.js';
import { ReadOnlyFiles } from './measures/read-only-files.js';
import { Steps } from './measures/steps.js';
import { releaseFromInside, Throwaway } from './measures/throwaway/throwaway.js';
import { Logins, Wipe } from './measures/wipe.js';
import { takeLock } from './own-process.js';
import { Sandboxes } from './sandbox/sandboxes.js';

/** In the order of tightening. Release runs them backwards. */
export interface Measures extends Record<string, Omit<Measure, 'job'>> {
  wipe: Wipe;
  firewall: Firewall;
  sandboxes: Sandboxes;
  steps: Steps;
}

/** These need nothing of each other, and mostly wait for small programs. They are tightened together. */
export const TOGETHER = ['firewall', 'sudo', 'sockets', 'logins', 'files', 'image'];

/** `relay` is one that has booted while the order was being made. */
export function measuresFor(job: Job, relay?: Relay): Measures {
  const firewall = new Firewall(job, relay);
  const throwaway = new Throwaway(job);
  return {
    drift: new Drift(job),
    wipe: new Wipe(job),
    cgroup: new Cgroup(job),
    // Before any measure that may fail and still let the job run.
    layer: { failsAs: throwaway.failsAs, tighten: () => throwaway.tighten() },
    firewall,
    sudo: new Sudo(job),
    sockets: new Sockets(job),
    // It goes as early as it can, since the runner may be about to start its next job.
    throwaway,
    containers: containers(job),
    logins: new Logins(job),
    // The runner's next job starts by deleting these, so nothing slow is released before them.
    files: new ReadOnlyFiles(job),
    image: new Image(job),
    sandboxes: new Sandboxes(job, firewall),
    steps: new Steps(job, firewall),
  };
}

// The one way in which they end: after the job, after a crash, and in `recover`.

const EARLIER_JOB_S = 600;

/** With a record that cannot be read, all that the job's id leads to is still released. */
export function jobFromRecord(id: string): { job: Job; fault?: string } {
  const blank = blankRecord(ownerNamedBy(id));
  try {
    return { job: new Job(readRecord(id) ?? blank, true) };
  } catch (error) {
    const closed = closedSockets().join(', ');
    const fault = `${messageOf(error)}. The job's rules, mounts and cgroup are gone without it, and sudo is back. Its wipe was not repeated${closed && `, and ${closed} may need their mode back`}`;
    return { job: new Job({ ...blank, endLeftovers: true, filtering: true }, true), fault };
  }
}

/** Every measure is tried. False if the runner's next job has begun, and must finish the wipe. */
export async function release(job: Job, measures: Measures): Promise<boolean> {
  job.state = 'ending';
  job.released.abort();
  // First, so that a step cannot kill its worker and then use sudo or the open network.
  await endProcesses(job);
  const result: WipeResult = { findings: await failureOf(() => guardNodes(job)), wiped: [] };
  const failures: string[] = [];
  for (const [name, measure] of Object.entries<Measures[string]>(measures).reverse()) {
    const faults = await failureOf(() => measure.release?.(result));
    failures.push(...faults.map(({ seen }) => `${name}: ${seen}`));
  }
  await job.dismissDelegate();
  const { runner, owner, hook } = job.record;
  if (failures.length > 0) result.findings.push(warning('leftovers-remain', failures.join('; ')));
  if (runner && hook) {
    result.findings.push(...setbacks.values());
    const ending = { late: job.successor && true, stopped: job.record.stopped };
    logOnHost({ type: 'clean-up', ...fieldsOfJob(job.record), job: hook.job, ...ending, ...result });
  }
  if (failures.length > 0) throw new Error(failures.join('; '));
  return !runner || !hook || !!job.successor || !nextWorker(owner);
}

export function removeFolder({ paths }: Job): void {
  rmSync(paths.folder, { recursive: true, force: true });
  // This fails while another job is running.
  for (const folder of [STATE_ROOT, dirname(STATE_ROOT)]) tryTo(rmdirSync.bind(null, folder));
}

async function releaseAbandoned(id: string, waitSeconds: number, next?: Caller): Promise<string | undefined> {
  const { record } = jobFromRecord(id).job;
  await releaseFromInside(id);
  const precedes = next !== undefined && record.runner?.id === next.runner.id;
  const seconds = precedes ? EARLIER_JOB_S : waitSeconds;
  const lock = await takeLock(pathsOf(id).lock, seconds).catch((error: unknown) => {
    if (existsSync(pathsOf(id).folder)) throw error;
    return undefined;
  });
  try {
    if (!existsSync(pathsOf(id).folder)) return undefined;
    if (lock === undefined && precedes)
      throw new Error("The clean-up after the runner's last job has not ended.");
    if (lock === undefined) return undefined;
    const { job, fault } = jobFromRecord(id);
    if (precedes) job.successor = next.worker;
    const [failure] = await failureOf(async () => {
      if (await release(job, measuresFor(job))) removeFolder(job);
    });
    return failure ? `the job of process ${record.owner.pid}: ${failure.seen}` : fault;
  } finally {
    if (lock !== undefined) closeSync(lock);
  }
}

/** Releases the jobs that have ended with no supervisor to do it. `next` waits for its runner's last job. */
export async function releaseEndedJobs(next?: Caller, waitSeconds = 0): Promise<Fact[]> {
  const left: Fact[] = [];
  for (const id of jobIds()) {
    const seen = !isLive(id) && (await releaseAbandoned(id, waitSeconds, next));
    if (seen) left.push(warning('leftovers-remain', `${seen}.`));
  }
  return left;
}
