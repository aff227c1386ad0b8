// On a hosted runner, a lockdown also closes the ways to root that GitHub's image leaves open. Such a machine serves one
// job, so it can lose what a self-hosted one would miss.
import { existsSync, lstatSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  allProcesses,
  cgroupOf,
  groupOf,
  ownerOf,
  sendSignal,
  type ProcessInfo,
} from '../../../host/proc.js';
import { mustRun, runProgram } from '../../../host/programs.js';
import { jobAround } from '../../../host/records.js';
import { failureOf, warning, type Fact } from '../../../protocol/errors.js';
import { tolerate } from '../../background.js';
import type { Job, Measure } from '../../job.js';
import { sourceOf, unmountWhere } from '../../mounts.js';
import { hierarchy } from '../cgroup/hierarchy.js';
import { closeFolders, gateOf, layerOf } from './folders.js';

/** Each kernel setting, whether its value is open, and what it becomes. */
const SETTINGS: [path: string, isOpen: (value: string) => boolean, closed: string][] = [
  ['/proc/sys/kernel/yama/ptrace_scope', (value) => value === '0', '1'],
  // A helper such as apport gets a core dump whatever the limit on its size.
  ['/proc/sys/kernel/core_pattern', (value) => /^[|@]/.test(value), 'core'],
];

const userManager = (uid: number): string => `user@${uid}.service`;

/** It starts programs outside the job's cgroup, which would have sudo again once a step has killed the worker. */
async function endUserManager(uid: number): Promise<void> {
  await mustRun('systemctl', ['mask', '--runtime', userManager(uid)]);
  // The job may have given it units that are slow to stop. This fails if it is not running.
  await runProgram('systemctl', ['kill', '--signal=SIGKILL', userManager(uid)]);
  await mustRun('systemctl', ['stop', userManager(uid)]);
}

export class Image implements Measure {
  readonly failsAs = 'lockdown-failed';
  private closed = false;

  constructor(private readonly job: Job) {}

  async tighten(): Promise<Fact[]> {
    const { job } = this;
    const { hosted, limits, uid, owner } = job.record;
    if (this.closed || !hosted || !owner.runnerDir || limits.lockdown !== 'sudo-and-containers' || uid === 0)
      return [];
    this.closed = true;
    const open = SETTINGS.filter(
      ([path, isOpen]) => existsSync(path) && isOpen(readFileSync(path, 'utf8').trim()),
    );
    const settings = Object.fromEntries(open.map(([path]) => [path, readFileSync(path, 'utf8')]));
    if (!job.record.image) job.save({ image: { settings, masked: existsSync('/run/systemd/system') } });
    // A setting that stays open is found by the step, which looks for itself.
    for (const [path, , closed] of open)
      await tolerate(`set ${path}`, writeFileSync.bind(null, path, closed), 'EROFS');
    const stopping = job.record.image?.masked ? failureOf(() => endUserManager(uid)) : [];
    const gid = groupOf(owner.pid);
    const faults = [...(await closeFolders(job.id, gid)), ...(await stopping).map(({ seen }) => seen)];
    return faults.map((seen) =>
      warning('lockdown-way-open', `Closing the image's ways to root failed in part: ${seen}.`),
    );
  }

  async release(): Promise<void> {
    const { id, record } = this.job;
    if (record.image) await this.endStrays();
    await unmountWhere(({ source }) => source === sourceOf(id));
    if (existsSync(gateOf(id))) rmdirSync(gateOf(id));
    if (lstatSync(layerOf(id), { throwIfNoEntry: false })?.uid === 0)
      rmSync(layerOf(id), { recursive: true });
    if (record.image?.masked) await mustRun('systemctl', ['unmask', '--runtime', userManager(record.uid)]);
    for (const [path, value] of Object.entries(record.image?.settings ?? {})) {
      if (readFileSync(path, 'utf8') !== value) writeFileSync(path, value);
    }
  }

  /** A service such as sshd can start the user's programs elsewhere. None may see sudo come back. */
  private async endStrays(): Promise<void> {
    const { owner, uid, cgroup } = this.job.record;
    const isStray = ({ pid, started }: ProcessInfo): boolean =>
      started >= owner.started &&
      ownerOf(pid) === uid &&
      !!cgroup &&
      join(hierarchy() ?? '', cgroupOf(pid) ?? '') !== cgroup.origin &&
      !jobAround(pid);
    while (
      allProcesses()
        .filter(isStray)
        .filter(({ pid }) => sendSignal(pid, 'SIGKILL')).length > 0
    )
      await sleep(5);
  }
}
