// On a hosted runner, a lockdown also closes the ways to root that GitHub's image leaves open. Such a machine serves one
// job, so it can lose what a self-hosted one would miss. The image leaves /usr/share, /usr/local/bin and /opt writable
// by all, and root runs and reads what is there.
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { sendSignal } from '../../host/proc.js';
import { mustRun, runProgram } from '../../host/programs.js';
import { failureOf, warning, type Fact } from '../../protocol/errors.js';
import { STATE_ROOT } from '../../protocol/places.js';
import { Measure, tolerate } from '../job.js';
import { at, bind, mount, mountAll, overlay, sourceOf, unmountWhere, withDescriptors } from '../mounts.js';
import type { Line } from '../mounts.js';
import { endStrays } from './cgroup.js';

const LOCAL_BIN = '/usr/local/bin';
/** Before LOCAL_BIN on root's PATH. */
const LOCAL_SBIN = '/usr/local/sbin';
/** D-Bus, polkit and interpreters load from the first, containerd from the second, and cron from the third. */
const READ_ONLY = ['/usr/share', '/opt/containerd', '/var/spool/cron'];
/** What honest jobs install into, in /usr/share. Root has no use for these. */
const TOOLCHAINS = /^(dotnet|miniconda|swift|kotlinc|sbt|rust|fonts|gradle.*|apache-maven.*|az_.*)$/;

const gateOf = (id: string): string => `${dirname(STATE_ROOT)}/path-${id}`;
const LARGEST_COPY = 1 << 20;

function readOnly(id: string, folder: string, real: string): Line[] {
  const entries = folder === '/usr/share' ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  const kept = entries.filter((entry) => entry.isDirectory() && TOOLCHAINS.test(entry.name));
  const cover = overlay(sourceOf(id), real, [real, `${gateOf(id)}/empty`], 'ro');
  return [cover, ...kept.map(({ name }) => bind(`${real}/${name}`, `${folder}/${name}`))];
}

/**
 * LOCAL_BIN stays as it is for the job, so root must find each program before it looks there. LOCAL_SBIN gets a symlink
 * for every program that the machine has now. They lead through a process that `hidepid` shows only to root, so for
 * the job they lead nowhere (ENOENT), and a search of PATH goes on. Of what is in LOCAL_BIN, root gets a copy of each
 * small file. The rest would take too long to copy, and fails for root.
 */
function shadowPath(id: string): Line[] {
  const gate = gateOf(id);
  const programs = new Map(fs.readdirSync(LOCAL_BIN).map((name) => [name, '/usr/bin/false']));
  for (const folder of ['/usr/bin', '/usr/sbin'])
    for (const name of fs.readdirSync(folder)) programs.set(name, `${folder}/${name}`);
  for (const name of fs.readdirSync(LOCAL_BIN)) {
    const stat = fs.lstatSync(`${LOCAL_BIN}/${name}`);
    if (!stat.isFile() || stat.size > LARGEST_COPY) continue;
    fs.copyFileSync(`${LOCAL_BIN}/${name}`, `${gate}/copies/${name}`);
    programs.set(name, `${gate}/copies/${name}`);
  }
  // In a link of its own, since the runner's search of PATH takes `..` as text and would find the file.
  fs.symlinkSync('proc/1/../../../../..', `${gate}/root`);
  for (const [name, path] of programs) fs.symlinkSync(`${gate}/root${path}`, `${gate}/links/${name}`);
  return [
    [sourceOf(id), `${gate}/proc`, 'proc', 'ro,hidepid=invisible,subset=pid'],
    overlay(sourceOf(id), LOCAL_SBIN, [LOCAL_SBIN, `${gate}/links`], 'ro'),
  ];
}

async function closeFolders(id: string): Promise<void> {
  const gate = gateOf(id);
  // After a restart, all that can be done has been.
  if (fs.existsSync(gate)) return;
  fs.mkdirSync(gate);
  await mount('--types=tmpfs', '--options=mode=755', sourceOf(id), gate);
  for (const name of ['empty', 'proc', 'links']) fs.mkdirSync(`${gate}/${name}`);
  fs.mkdirSync(`${gate}/copies`, 0o700);
  const isOpen = (path: string): boolean =>
    fs.existsSync(path) && (path === READ_ONLY[2] || (fs.lstatSync(path).mode & 0o002) !== 0);
  await withDescriptors((open) =>
    mountAll(gate, [
      ...READ_ONLY.filter(isOpen).flatMap((folder) => readOnly(id, folder, at(open(folder)))),
      ...(isOpen(LOCAL_BIN) ? shadowPath(id) : []),
    ]),
  );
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
  const mask = `/run/systemd/system/${userManager(uid)}`;
  if (!fs.existsSync(mask)) fs.symlinkSync('/dev/null', mask);
  // The job may have given it units that are slow to stop. This fails if it is not running.
  await runProgram('systemctl', ['kill', '--signal=SIGKILL', userManager(uid)]);
  // A reload is slow. After this signal, systemd takes no request until it has read the mask.
  sendSignal(1, 'SIGHUP');
}

export class Image extends Measure {
  readonly failsAs = 'lockdown-failed';
  private closed = false;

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
    return [...(await failureOf(() => closeFolders(job.id))), ...(await stopping)].map(({ seen }) =>
      warning('lockdown-way-open', `Closing the image's ways to root failed in part: ${seen}.`),
    );
  }

  override async release(): Promise<void> {
    const { id, record } = this.job;
    if (record.image) await endStrays(this.job);
    await unmountWhere(({ source }) => source === sourceOf(id));
    if (fs.existsSync(gateOf(id))) fs.rmdirSync(gateOf(id));
    if (record.image?.masked) await mustRun('systemctl', ['unmask', '--runtime', userManager(record.uid)]);
    for (const [path, value] of Object.entries(record.image?.settings ?? {})) {
      if (fs.readFileSync(path, 'utf8') !== value) fs.writeFileSync(path, value);
    }
  }
}
