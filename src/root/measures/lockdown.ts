// A lockdown takes root from the job's user: sudo, and the container engines' sockets.
import * as fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { CONTAINER_SOCKETS } from '../../host/docker.js';
import { SUDOERS } from '../../host/installed/layout.js';
import { allProcesses, groupOf, groupsOf, ownerOf, runs } from '../../host/proc.js';
import { findProgram, isAmong, mustRun, runProgram, uidsOf, userName } from '../../host/programs.js';
import { jobIds, liveJobs, readRecord, unlockCommand } from '../../host/records.js';
import { removeDrafts, writeWhole } from '../../host/stored.js';
import { failureOf, fault, type Fact } from '../../protocol/errors.js';
import { SUDO_RULES } from '../../protocol/places.js';
import type { JobRecord } from '../../protocol/supervisor.js';
import { Measure, tolerate, type Job } from '../job.js';

// sudo obeys the last rule that matches. The rule lives under /run, so a reboot gives sudo back.

const MAIN = '/etc/sudoers';
const DROP_IN = '/etc/sudoers.d/zzzz-jobguard';
const INCLUDE = `#includedir ${SUDO_RULES}\n`;

/** Whether sudo's own listing ends with our rule, so that nothing after it gives anything back. */
async function isLastWord(uid: number): Promise<boolean> {
  const { stdout } = await runProgram('sudo', ['-n', '-l', '-U', await userName(uid)]);
  const last = stdout.split(/^\s+\(/m).at(-1) ?? '';
  return last.includes(`${SUDO_RULES}/`);
}

function replace(path: string, text: string): void {
  writeWhole(path, text, fs.statSync(path, { throwIfNoEntry: false })?.mode ?? 0o440);
}

export const sudoMarkOf = ({ paths }: Job): string => `${paths.sudoers}-mark`;

/** An empty file of rules, which sudo reads at each start. */
export function addSudoMark(job: Job): void {
  if (!fs.existsSync(dirname(DROP_IN)) || fs.existsSync(sudoMarkOf(job))) return;
  fs.mkdirSync(SUDO_RULES, { recursive: true });
  replace(sudoMarkOf(job), '');
  if (!fs.existsSync(job.paths.sudoers)) replace(DROP_IN, INCLUDE);
}

async function disable({ id, paths, record: { uid } }: Job): Promise<void> {
  if (uid === 0) throw new Error('the job runs as root');
  if (!findProgram('sudo')) return;
  // After a restart the rule is there already, and the disk may be full.
  if (fs.existsSync(paths.sudoers) && (await isLastWord(uid))) return;
  fs.mkdirSync(SUDO_RULES, { recursive: true });
  const helper = fs.existsSync(SUDOERS) ? fs.readFileSync(SUDOERS, 'utf8') : '';
  const unlock = unlockCommand(id).join(' ');
  const rule = `#${uid} ALL=(ALL:ALL) NOPASSWD: !ALL\n${helper}\n#${uid} ALL=(root) NOPASSWD: ${unlock}\n`;
  replace(paths.sudoers, rule);
  if (fs.existsSync(dirname(DROP_IN))) replace(DROP_IN, INCLUDE);
  if (await isLastWord(uid)) return;
  // Some images leave sudoers.d out, or put rules after it.
  const rules = fs.readFileSync(MAIN, 'utf8');
  fs.rmSync(DROP_IN, { force: true });
  if (!rules.includes(INCLUDE)) replace(MAIN, `${rules}\n${INCLUDE}`);
  if (!(await isLastWord(uid)))
    throw new Error('sudo still grants rights after the rule that takes them away');
}

export class Sudo extends Measure {
  readonly failsAs = 'lockdown-failed';
  private disabled = false;

  async tighten(): Promise<Fact[]> {
    if (this.disabled || this.job.record.limits.lockdown === 'none') return [];
    const faults = await failureOf(() => disable(this.job));
    this.disabled = faults.length === 0;
    return faults.map(({ seen }) => fault(this.failsAs, `Root could not be taken away: ${seen}.`));
  }

  override check(): Fact[] {
    const lifted = this.disabled && findProgram('sudo') && !fs.existsSync(this.job.paths.sudoers);
    return lifted ? [fault('lockdown-lifted', 'Open again: sudo.')] : [];
  }

  override release(): void {
    const { sudoers } = this.job.paths;
    for (const path of [sudoers, sudoMarkOf(this.job)]) fs.rmSync(path, { force: true });
    for (const path of [sudoers, sudoMarkOf(this.job), DROP_IN, MAIN]) removeDrafts(path);
    // Another job's lockdown needs the include.
    if (fs.existsSync(SUDO_RULES) && fs.readdirSync(SUDO_RULES).length > 0) return;
    for (const path of [SUDO_RULES, DROP_IN]) fs.rmSync(path, { recursive: true, force: true });
    const rules = fs.existsSync(MAIN) ? fs.readFileSync(MAIN, 'utf8') : '';
    if (rules.includes(INCLUDE)) replace(MAIN, rules.replace(`\n${INCLUDE}`, ''));
  }
}

// A container engine's socket is root by another name. A lockdown takes it from its group, and an ACL gives it back to
// each other user. An entry that denied the job's user would not hold against a subordinate uid, which keeps the group.

type Socket = JobRecord['sockets'][number];

/** While Docker's socket is closed, a symlink stands in its place, whose access time shows that a step tried it. */
export const [LINKED, BEHIND_LINK] = ['/run/docker.sock', '/run/docker.sock.jobguard'];

function allSockets(): Socket[] {
  return CONTAINER_SOCKETS.filter(fs.existsSync).map((path) => {
    const { uid, gid, mode } = fs.statSync(path);
    return { path, uid, gid, mode: mode & 0o7777 };
  });
}

const isOpen = ({ uid, gid, mode }: Socket): boolean => uid !== 0 || (mode & (gid ? 0o022 : 0o002)) !== 0;

export const closedSockets = (): string[] => allSockets().flatMap((one) => (one.gid === 0 ? one.path : []));

/** Who can use the socket as it was: by its ACL, by the groups' members, and by the processes that have those groups. */
async function usersOf({ uid, gid, mode, acl = '' }: Socket, locked: number[]): Promise<number[]> {
  const named = (kind: string): number[] =>
    (acl.match(new RegExp(`(?<=${kind}:)\\d+(?=:.w)`, 'g')) ?? []).map(Number);
  const groups = [gid, ...named('group')];
  const { stdout } = await runProgram('getent', ['group', ...groups.map(String)]);
  const members = stdout.match(/[^:,\n]+(?=[^:\n]*$)/gm);
  const uids = members ? (await runProgram('id', ['-u', '--', ...members])).stdout.match(/\d+/g) : [];
  const running = allProcesses()
    .filter(({ pid }) => mode & 0o002 || [groupOf(pid), ...groupsOf(pid)].some((id) => groups.includes(id)))
    .map(({ pid }) => ownerOf(pid) ?? 0);
  const closed = (await Promise.all(locked.map(uidsOf))).flat();
  const all = new Set([uid, ...named('user'), ...(uids ?? []).map(Number), ...running]);
  return [...all].filter((user) => user !== 0 && !isAmong(closed, user));
}

/** Each change is one that the other users do not notice. */
async function close(socket: Socket, locked: number[]): Promise<void> {
  const { path, acl } = socket;
  const others = isOpen(socket) ? await usersOf(socket, locked) : [];
  const entries = ['u::rw,g::-,o::-', ...others.map((uid) => `u:${uid}:rw`)];
  if (acl) await mustRun('setfacl', ['--set', entries.join(), path]);
  else if (
    allProcesses().some((one) => others.includes(ownerOf(one.pid) ?? 0) && runs(one, 'Runner.Listener'))
  )
    throw new Error(`Another user's runner can keep ${path} only with setfacl, of the package acl.`);
  else fs.chmodSync(path, 0o600);
  fs.chownSync(path, 0, 0);
  if (path !== LINKED || !fs.lstatSync(path).isSocket() || fs.existsSync(BEHIND_LINK)) return;
  // A socket that is itself a mount cannot be linked.
  if (!(await tolerate("watch Docker's socket", fs.linkSync.bind(null, LINKED, BEHIND_LINK), 'EXDEV')))
    return;
  fs.symlinkSync(basename(BEHIND_LINK), `${BEHIND_LINK}.new`);
  fs.renameSync(`${BEHIND_LINK}.new`, LINKED);
}

async function open({ path, uid, gid, mode, acl }: Socket): Promise<void> {
  fs.chownSync(path, uid, gid);
  if (acl) await mustRun('setfacl', ['--set', acl, path]);
  else fs.chmodSync(path, mode);
}

/** Of two jobs that close a socket, the one that ends last opens it. */
export class Sockets extends Measure {
  readonly failsAs = 'lockdown-failed';
  private closed = false;

  async tighten(): Promise<undefined> {
    const { job } = this;
    if (this.closed || job.record.limits.lockdown !== 'sudo-and-containers') return;
    // Another job's record knows a socket as it was, and may come or go while this one looks.
    const recorded = (): Socket[] => jobIds().flatMap((id) => readRecord(id)?.sockets ?? []);
    const [before, found] = [recorded(), allSockets().filter((one) => isOpen(one) || one.mode & 0o020)];
    for (const socket of findProgram('setfacl') ? found.filter(isOpen) : [])
      socket.acl = (await mustRun('getfacl', ['-cnpE', socket.path])).trim().replaceAll('\n', ',');
    const sockets = [...new Map([...found, ...before, ...recorded()].map((one) => [one.path, one])).values()];
    if (JSON.stringify(sockets) !== JSON.stringify(job.record.sockets)) job.save({ sockets });
    await this.settle([job.record]);
    this.closed = true;
  }

  override check(): Fact[] {
    const paths = allSockets().flatMap((one) => (this.closed && isOpen(one) ? one.path : []));
    return paths.length > 0 ? [fault('lockdown-lifted', `Open again: ${paths.join(', ')}.`)] : [];
  }

  override async release(): Promise<void> {
    if (this.job.record.sockets[0]) await this.settle([]);
    if (!fs.existsSync(BEHIND_LINK) || liveJobs(this.job.id).some(({ sockets }) => sockets[0])) return;
    // An engine that was restarted has a new socket there.
    if (fs.lstatSync(LINKED, { throwIfNoEntry: false })?.isSymbolicLink()) fs.renameSync(BEHIND_LINK, LINKED);
    for (const path of [BEHIND_LINK, `${BEHIND_LINK}.new`]) fs.rmSync(path, { force: true });
  }

  /** Two supervisors may do this at once, so each does it again if a job has come or gone meanwhile. */
  private async settle(own: JobRecord[]): Promise<void> {
    const { id, record } = this.job;
    const lockedNow = (): number[] =>
      [...own, ...liveJobs(id)].flatMap((one) => (one.sockets[0] ? one.uid : []));
    for (let done, locked; (locked = lockedNow()).join() !== done; done = locked.join())
      for (const socket of record.sockets.filter(({ path }) => fs.existsSync(path)))
        await (locked.length > 0 ? close(socket, locked) : open(socket));
  }
}
