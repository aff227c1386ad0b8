// The version 2 cgroup hierarchy, and the job's place in it.
import * as fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { SWEEP_TITLE } from '../../host/bundles.js';
import { onlyRootWrites } from '../../host/pinned.js';
import * as proc from '../../host/proc.js';
import { isAmong, uidsOf } from '../../host/programs.js';
import { jobAround } from '../../host/records.js';
import { messageOf, tryTo } from '../../protocol/errors.js';
import { CGROUP_PREFIX } from '../../protocol/places.js';
import type { Owner } from '../../protocol/process.js';
import type { JobCgroup } from '../../protocol/supervisor.js';
import { BEAT_MS, Measure, pause, type Job } from '../job.js';
import type { CgroupMatch } from './firewall/description.js';

const NFT_ROOT = '/sys/fs/cgroup';
const EMPTY_WITHIN_MS = 5000;

/** nft has no escape for a quote, and reads systemd's backslashes as they are. */
const NAMEABLE = /^[\w.@:+\\/-]+$/;

export function matchOf(folder: string): CgroupMatch {
  const level = relative(proc.cgroupMount() ?? '', folder).match(/[^/]+/g)?.length ?? 0;
  return { level, path: relative(NFT_ROOT, folder) };
}

export function moveTo(folder: string, pid: number): void {
  tryTo(fs.writeFileSync.bind(null, `${folder}/cgroup.procs`, String(pid)), 'ESRCH');
}

export function pidsIn(folder: string): number[] {
  const pids = fs.readFileSync(`${folder}/cgroup.procs`, 'utf8').split('\n').map(Number);
  // A process outside this PID namespace shows as 0, and a signal to 0 would hit our own group.
  return pids.filter((pid) => pid > 0);
}

/** Deepest first. */
function foldersOf(folder: string): string[] {
  const children = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [...children.flatMap(({ name }) => foldersOf(join(folder, name))), folder];
}

export function membersOf(folder: string): number[] {
  return foldersOf(folder).flatMap(pidsIn);
}

async function retried(work: () => void): Promise<void> {
  const deadline = performance.now() + EMPTY_WITHIN_MS;
  for (;;) {
    try {
      work();
      return;
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await pause(1);
    }
  }
}

export function killMembers(folder: string): Promise<void> {
  return retried(() => {
    if (!fs.existsSync(folder) || fs.readFileSync(`${folder}/cgroup.events`, 'utf8').includes('populated 0'))
      return;
    // The kernel's own kill cannot be outrun by forking.
    if (fs.existsSync(`${folder}/cgroup.kill`)) fs.writeFileSync(`${folder}/cgroup.kill`, '1');
    else for (const pid of membersOf(folder)) proc.sendSignal(pid, 'SIGKILL');
    throw new Error(`processes in ${folder} do not end`);
  });
}

/** Moves its members to one of `homes`, tried in turn, since a service's cgroup goes with the service. */
export function dissolve(folder: string, homes: string[]): Promise<void> {
  let tries = 0;
  return retried(() => {
    if (!fs.existsSync(folder)) return;
    const home = homes[tries++ % homes.length] ?? '';
    for (const pid of membersOf(folder)) moveTo(home, pid);
    for (const each of foldersOf(folder)) fs.rmdirSync(each);
  });
}

// The runner's processes share one user and one cgroup. A cgroup of the job's own is what tells them apart.

/** Each takes in one generation. The timer goes on from there. */
const MOST_ROUNDS = 20;

/** The supervisor's own, where the limits of the runner's service do not reach, nor a job that may write its cgroup. */
const supervisorFolder = (mount: string, id: string): string =>
  join(mount, `${CGROUP_PREFIX}${id}-supervisor`);

const isListener = (pid: number): boolean => !!proc.executableOf(pid)?.endsWith('/Runner.Listener');

/** Below the worker's own cgroup, so that its limits still hold, unless the job could move itself back there. */
async function plan({ id, record }: Job, mount: string, path: string): Promise<JobCgroup> {
  const { owner, uid } = record;
  const origin = join(mount, path);
  let parent = mount;
  for (const part of path.split('/').filter(Boolean)) {
    if (!NAMEABLE.test(part) || !onlyRootWrites(fs.statSync(join(parent, part, 'cgroup.procs')))) break;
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
  return record.cgroup?.job ?? (fs.existsSync(paths.cgroup) ? fs.readlinkSync(paths.cgroup) : undefined);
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

/** A service such as sshd can start the user's programs elsewhere. None may see sudo come back. */
export async function endStrays({ record: { owner, uid, cgroup } }: Job): Promise<void> {
  const isStray = ({ pid, started }: proc.ProcessInfo): boolean =>
    started >= owner.started &&
    proc.ownerOf(pid) === uid &&
    !!cgroup &&
    join(proc.cgroupMount() ?? '', proc.cgroupOf(pid) ?? '') !== cgroup.origin &&
    !jobAround(pid);
  while (proc.allProcesses().filter((one) => isStray(one) && proc.sendSignal(one.pid, 'SIGKILL')).length)
    await pause(5);
}

// What the job started before it had a cgroup, or has the listener start for it, is still in the runner's cgroup.

const ADOPTS_ORPHANS = /^(systemd|tini|dumb-init)$/;

/**
 * Gives a function that moves those processes to the job's cgroup, and says whether it found any. A runner that was
 * started by hand shares its cgroup with a login, whose processes have a shell for a parent.
 */
function adopter(owner: Owner, { job, origin, serviceUids }: JobCgroup): () => boolean {
  // The listener and its wrapper, and whatever takes in orphans.
  const isParent = ({ pid, name }: proc.ProcessInfo, index: number): boolean =>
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
    const pids = tryTo(() => pidsIn(origin), 'ENOENT') ?? [];
    const fresh = pids.flatMap((pid) => (passedOver.has(pid) ? [] : (proc.processInfo(pid) ?? [])));
    // After the worker's end, what appears there is the runner's next job.
    if (fresh.length > 0 && !proc.isAlive(owner)) return false;
    const found = fresh.filter(isJobs);
    for (const { pid } of found) moveTo(job, pid);
    // A child is looked at again once its parent has moved.
    passedOver = new Set(found.length > 0 ? [] : pids);
    return found.length > 0;
  };
}

export class Cgroup extends Measure {
  readonly failsAs = 'egress-scope-unavailable';
  private entered = false;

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

  override async release(): Promise<void> {
    const [mount, folder] = [proc.cgroupMount(), folderOf(this.job)];
    if (!mount) return;
    const origin = this.job.record.cgroup?.origin ?? dirname(folder ?? mount);
    if (folder) await dissolve(folder, [origin, origin, dirname(folder), mount]);
    await dissolve(supervisorFolder(mount, this.job.id), [mount, origin]);
    fs.rmSync(this.job.paths.cgroup, { force: true });
  }

  private async enter(): Promise<void> {
    const { job } = this;
    const { owner } = job.record;
    const [mount, path] = [proc.cgroupMount(), proc.cgroupOf(owner.pid)];
    if (!mount || !path) throw new Error('cgroup v2 is not mounted');
    const cgroup = job.record.cgroup ?? (await plan(job, mount, path));
    const own = supervisorFolder(mount, job.id);
    // The link is made last, so a restart that finds it has nothing to enter.
    if (!fs.existsSync(job.paths.cgroup)) {
      job.save({ cgroup });
      for (const folder of [cgroup.job, own]) fs.mkdirSync(folder, { recursive: true });
      for (const pid of ownProcesses()) moveTo(own, pid);
      moveTo(cgroup.job, owner.pid);
      fs.symlinkSync(cgroup.job, job.paths.cgroup);
    }
    const adopt = adopter(owner, cgroup);
    for (let round = 0; round < MOST_ROUNDS && adopt(); round++);
    this.entered = true;
    job.repeat("take in the job's processes", BEAT_MS, adopt);
  }
}
