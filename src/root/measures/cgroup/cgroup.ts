// The runner's processes share one user and one cgroup. A cgroup of the job's own is what tells them apart.
import { existsSync, mkdirSync, readlinkSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SWEEP_TITLE } from '../../../host/bundles.js';
import * as proc from '../../../host/proc.js';
import { cgroupMount, type ProcessInfo } from '../../../host/proc.js';
import { isAmong, uidsOf } from '../../../host/programs.js';
import { messageOf } from '../../../protocol/errors.js';
import { CGROUP_PREFIX } from '../../../protocol/places.js';
import type { Owner } from '../../../protocol/process.js';
import type { JobCgroup } from '../../../protocol/supervisor.js';
import type { Job } from '../../job.js';
import type { Measure } from '../measure.js';
import { dissolve, killMembers, membersOf, moveTo, NAMEABLE, pidsIn } from './hierarchy.js';

const ADOPT_MS = 50;
/** Each takes in one generation. The timer goes on from there. */
const MOST_ROUNDS = 20;

/** The supervisor's own, where the limits of the runner's service do not reach, nor a job that may write its cgroup. */
const supervisorFolder = (mount: string, id: string): string =>
  join(mount, `${CGROUP_PREFIX}${id}-supervisor`);

const isListener = (pid: number): boolean => !!proc.executableOf(pid)?.endsWith('/Runner.Listener');

function onlyRootWrites(folder: string): boolean {
  const { uid, mode } = statSync(`${folder}/cgroup.procs`);
  return uid === 0 && (mode & 0o022) === 0;
}

/** Below the worker's own cgroup, so that its limits still hold, unless the job could move itself back there. */
async function plan({ id, record }: Job, mount: string, path: string): Promise<JobCgroup> {
  const { owner, uid } = record;
  const origin = join(mount, path);
  let parent = mount;
  for (const part of path.split('/').filter(Boolean)) {
    if (!NAMEABLE.test(part) || !onlyRootWrites(join(parent, part))) break;
    parent = join(parent, part);
  }
  const own = proc.ancestorsOf(owner.pid).map(({ pid }) => pid);
  // A step can start the listener's program too, but only after its worker.
  const isOtherRunner = (pid: number): boolean =>
    !own.includes(pid) &&
    proc.ownerOf(pid) === uid &&
    isListener(pid) &&
    proc.idOfProcess(pid).started < owner.started;
  const shared = pidsIn(origin).some(isOtherRunner);
  const isService = owner.runnerDir !== undefined && uid !== 0 && NAMEABLE.test(path) && !shared;
  const serviceUids = isService ? await uidsOf(uid) : undefined;
  return { job: join(parent, CGROUP_PREFIX + id), origin, serviceUids };
}

/** Without a record, the link in the job's folder still leads there. */
function folderOf({ record, paths }: Job): string | undefined {
  return record.cgroup?.job ?? (existsSync(paths.cgroup) ? readlinkSync(paths.cgroup) : undefined);
}

const ownProcesses = (): number[] => [process.pid, ...proc.descendantsOf(process.pid).map(({ pid }) => pid)];

export function processesOf(job: Job): number[] {
  const folder = folderOf(job);
  if (folder) return membersOf(folder);
  const own = ownProcesses();
  return proc.descendantsOf(job.record.owner.pid).flatMap(({ pid }) => (own.includes(pid) ? [] : pid));
}

/** Resolves once the kernel says that the job has no process left, where its limits promise that. */
export async function endProcesses(job: Job): Promise<void> {
  const folder = folderOf(job);
  if (folder && job.record.endLeftovers) await killMembers(folder);
}

// What the job started before it had a cgroup, or has the listener start for it, is still in the runner's cgroup.

const ADOPTS_ORPHANS = /^(systemd|tini|dumb-init)$/;

/**
 * Gives a function that moves those processes to the job's cgroup, and says whether it found any. A runner that was
 * started by hand shares its cgroup with a login, whose processes have a shell for a parent.
 */
function adopter(owner: Owner, { job, origin, serviceUids }: JobCgroup): () => boolean {
  // The listener and its wrapper, and whatever takes in orphans.
  const isParent = ({ pid, name }: ProcessInfo, index: number): boolean =>
    (index < 2 && isAmong(serviceUids, proc.ownerOf(pid))) || ADOPTS_ORPHANS.test(name);
  const above = proc.ancestorsOf(owner.pid).filter(isParent);
  const parents = serviceUids ? [1, ...above.map(({ pid }) => pid)] : [];
  const isJobs = ({ pid, parent, started, name }: proc.ProcessInfo): boolean => {
    // Root's sweep goes on deleting after the job, and has nothing of the job's in it.
    if (started < owner.started || (name === SWEEP_TITLE && proc.ownerOf(pid) === 0)) return false;
    if (proc.cgroupOf(parent) === proc.cgroupOf(owner.pid)) return true;
    return parents.includes(parent) && isAmong(serviceUids, proc.ownerOf(pid)) && !isListener(pid);
  };
  let passedOver = new Set<number>();
  return () => {
    const pids = proc.isAlive(owner) ? pidsIn(origin) : [];
    // After the worker's end, what appears there is the runner's next job.
    if (!proc.isAlive(owner)) return false;
    const fresh = pids.flatMap((pid) => (passedOver.has(pid) ? [] : (proc.processInfo(pid) ?? [])));
    const found = fresh.filter(isJobs);
    for (const { pid } of found) moveTo(job, pid);
    // A child is looked at again once its parent has moved.
    passedOver = new Set(found.length > 0 ? [] : pids);
    return found.length > 0;
  };
}

export class Cgroup implements Measure {
  readonly failsAs = 'egress-scope-unavailable';
  private entered = false;

  constructor(private readonly job: Job) {}

  async tighten(): Promise<undefined> {
    const { job } = this;
    if (this.entered || job.cgroupFault) return;
    try {
      await this.enter();
    } catch (error) {
      // As in a pod, where the hierarchy is read-only.
      job.cgroupFault = messageOf(error);
      await this.release();
      job.save({ cgroup: undefined });
    }
  }

  async release(): Promise<void> {
    const [mount, folder] = [cgroupMount(), folderOf(this.job)];
    if (!mount) return;
    const origin = this.job.record.cgroup?.origin ?? dirname(folder ?? mount);
    if (folder) await dissolve(folder, [origin, origin, dirname(folder), mount]);
    await dissolve(supervisorFolder(mount, this.job.id), [mount, origin]);
    rmSync(this.job.paths.cgroup, { force: true });
  }

  private async enter(): Promise<void> {
    const { job } = this;
    const { owner } = job.record;
    const [mount, path] = [cgroupMount(), proc.cgroupOf(owner.pid)];
    if (!mount || !path) throw new Error('cgroup v2 is not mounted');
    const cgroup = job.record.cgroup ?? (await plan(job, mount, path));
    const own = supervisorFolder(mount, job.id);
    // The link is made last, so a restart that finds it has nothing to enter.
    if (!existsSync(job.paths.cgroup)) {
      job.save({ cgroup });
      for (const folder of [cgroup.job, own]) mkdirSync(folder, { recursive: true });
      for (const pid of ownProcesses()) moveTo(own, pid);
      moveTo(cgroup.job, owner.pid);
      symlinkSync(cgroup.job, job.paths.cgroup);
    }
    const adopt = adopter(owner, cgroup);
    for (let round = 0; round < MOST_ROUNDS && adopt(); round++);
    this.entered = true;
    job.repeat("take in the job's processes", ADOPT_MS, adopt);
  }
}
