// A container engine's socket is root by another name. A lockdown takes it from its group, and an ACL gives it back to
// each other user. An entry that denied the job's user would not hold against a subordinate uid, which keeps the group.
import * as fs from 'node:fs';
import { basename } from 'node:path';
import { CONTAINER_SOCKETS } from '../../host/docker.js';
import { allProcesses, groupOf, groupsOf, ownerOf, runs } from '../../host/proc.js';
import { findProgram, isAmong, mustRun, runProgram, uidsOf } from '../../host/programs.js';
import { jobIds, liveJobs, readRecord } from '../../host/records.js';
import { fault } from '../../protocol/errors.js';
import type { Fact } from '../../protocol/fact.js';
import type { JobRecord } from '../../protocol/supervisor.js';
import { tolerate } from '../background.js';
import type { Job } from '../job.js';
import type { Measure } from './measure.js';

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
export class Sockets implements Measure {
  readonly failsAs = 'lockdown-failed';
  private closed = false;

  constructor(private readonly job: Job) {}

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

  check(): Fact[] {
    const paths = allSockets().flatMap((one) => (this.closed && isOpen(one) ? one.path : []));
    return paths.length > 0 ? [fault('lockdown-lifted', `Open again: ${paths.join(', ')}.`)] : [];
  }

  async release(): Promise<void> {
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
