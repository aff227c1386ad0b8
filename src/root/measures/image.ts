// On a hosted runner, a lockdown also closes the ways to root that GitHub's image leaves open. Such a machine serves one
// job, so it can lose what a self-hosted one would miss.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { allProcesses, cgroupOf, groupOf, ownerOf, sendSignal, type ProcessInfo } from '../../host/proc.js';
import { mustRun, runProgram } from '../../host/programs.js';
import { jobAround } from '../../host/records.js';
import { failureOf, warning } from '../../protocol/errors.js';
import type { Fact } from '../../protocol/fact.js';
import { STATE_ROOT } from '../../protocol/places.js';
import { tolerate } from '../background.js';
import type { Job } from '../job.js';
import { at, mount, mountLine, overlay, sourceOf, unmountWhere, withDescriptors } from '../mounts.js';
import { hierarchy } from './cgroup/hierarchy.js';
import type { Measure } from './measure.js';

// GitHub's images leave /usr/share, /usr/local/bin and /opt writable by all, and root runs and reads what is there.

const LOCAL_BIN = '/usr/local/bin';
/** Before LOCAL_BIN on root's PATH. */
const LOCAL_SBIN = '/usr/local/sbin';
/** D-Bus, polkit and interpreters load from the first, containerd from the second, and cron from the third. */
const READ_ONLY = ['/usr/share', '/opt/containerd', '/var/spool/cron'];
/** What honest jobs install into, in /usr/share. Root has no use for these. */
const TOOLCHAINS = /^(dotnet|miniconda|swift|kotlinc|sbt|rust|fonts|gradle.*|apache-maven.*|az_.*)$/;

const gateOf = (id: string): string => `${dirname(STATE_ROOT)}/path-${id}`;
const layerOf = (id: string): string => `/var/tmp/${sourceOf(id)}`;

async function makeReadOnly(id: string, folder: string): Promise<void> {
  const kept =
    folder === '/usr/share'
      ? fs
          .readdirSync(folder, { withFileTypes: true })
          .filter((entry) => entry.isDirectory() && TOOLCHAINS.test(entry.name))
      : [];
  await withDescriptors(async (open) => {
    const real = at(open(folder));
    await mountLine(overlay(sourceOf(id), real, [real, `${gateOf(id)}/empty`]));
    for (const { name } of kept) await mount('--bind', `${real}/${name}`, `${folder}/${name}`);
  });
}

/**
 * The job may still install into LOCAL_BIN, so root must find each program before it looks there. LOCAL_SBIN gets a
 * symlink for every program that the machine has now. They lead through a folder that only the job's group may not
 * enter, so the job's own PATH passes them over. The job's changes go to a layer, and root keeps the originals.
 */
async function shadowPath(id: string): Promise<void> {
  const [gate, layer] = [gateOf(id), layerOf(id)];
  for (const name of ['links', 'local']) fs.mkdirSync(`${gate}/${name}`);
  for (const name of ['sbin', 'bin']) fs.symlinkSync(`/usr/${name}`, `${gate}/${name}`);
  await mount('--bind', '--read-only', '--make-private', LOCAL_BIN, `${gate}/local`);
  const programs = new Map<string, string>();
  for (const folder of ['bin', 'sbin', 'local']) {
    for (const entry of fs.readdirSync(`${gate}/${folder}`, { withFileTypes: true })) {
      // A symlink in LOCAL_BIN leads to another writable folder.
      if (folder !== 'local' || entry.isFile()) programs.set(entry.name, folder);
    }
  }
  for (const [name, folder] of programs) fs.symlinkSync(`${gate}/${folder}/${name}`, `${gate}/links/${name}`);
  await mountLine(overlay(sourceOf(id), LOCAL_SBIN, [LOCAL_SBIN, `${gate}/links`]));
  fs.mkdirSync(layer, 0o700);
  for (const name of ['upper', 'work']) fs.mkdirSync(`${layer}/${name}`);
  fs.chmodSync(`${layer}/upper`, fs.statSync(LOCAL_BIN).mode);
  await mountLine(
    overlay(sourceOf(id), LOCAL_BIN, [`${gate}/local`], { upper: `${layer}/upper`, work: `${layer}/work` }),
  );
}

/** Gives what it could not close. */
async function closeFolders(id: string, gid: number): Promise<string[]> {
  const gate = gateOf(id);
  // After a restart, all that can be done has been.
  if (fs.existsSync(gate)) return [];
  fs.mkdirSync(gate);
  const faults = await failureOf(async () => {
    await mount('--types=tmpfs', `--options=mode=701,gid=${gid}`, sourceOf(id), gate);
    fs.mkdirSync(`${gate}/empty`);
  });
  const isOpen = (path: string): boolean =>
    fs.existsSync(path) && (path === READ_ONLY[2] || (fs.lstatSync(path).mode & 0o002) !== 0);
  for (const folder of READ_ONLY.filter(isOpen))
    faults.push(...(await failureOf(() => makeReadOnly(id, folder))));
  if (isOpen(LOCAL_BIN)) faults.push(...(await failureOf(() => shadowPath(id))));
  return faults.map(({ seen }) => seen);
}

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
      ([path, isOpen]) => fs.existsSync(path) && isOpen(fs.readFileSync(path, 'utf8').trim()),
    );
    const settings = Object.fromEntries(open.map(([path]) => [path, fs.readFileSync(path, 'utf8')]));
    if (!job.record.image) job.save({ image: { settings, masked: fs.existsSync('/run/systemd/system') } });
    // A setting that stays open is found by the step, which looks for itself.
    for (const [path, , closed] of open)
      await tolerate(`set ${path}`, fs.writeFileSync.bind(null, path, closed), 'EROFS');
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
    if (fs.existsSync(gateOf(id))) fs.rmdirSync(gateOf(id));
    if (fs.lstatSync(layerOf(id), { throwIfNoEntry: false })?.uid === 0)
      fs.rmSync(layerOf(id), { recursive: true });
    if (record.image?.masked) await mustRun('systemctl', ['unmask', '--runtime', userManager(record.uid)]);
    for (const [path, value] of Object.entries(record.image?.settings ?? {})) {
      if (fs.readFileSync(path, 'utf8') !== value) fs.writeFileSync(path, value);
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
