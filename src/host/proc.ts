// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { tryTo } from '../protocol/errors.js';
import type { Owner, ProcessId } from '../protocol/process.js';

export interface ProcessInfo extends ProcessId {
  parent: number;
  /** The name that the process gives itself. */
  name: string;
}

export function readProc(pid: number | 'self', file: string): string | undefined {
  return tryTo(() => readFileSync(`/proc/${pid}/${file}`, 'utf8'));
}

export function readProcLink(pid: number | 'self', link: string): string | undefined {
  return tryTo(() => readlinkSync(`/proc/${pid}/${link}`));
}

/** Undefined for a process that has ended, zombies included. */
export function processInfo(pid: number): ProcessInfo | undefined {
  const stat = readProc(pid, 'stat');
  if (!stat) return undefined;
  const close = stat.lastIndexOf(')');
  const fields = stat.slice(close + 2).split(' ');
  // A leader that exited before its other threads also shows as a zombie.
  if (fields[0] === 'Z' && fields[17] === '1') return undefined;
  const name = stat.slice(stat.indexOf('(') + 1, close);
  return { pid, parent: Number(fields[1]), started: Number(fields[19]), name };
}

export function isAlive({ pid, started }: ProcessId): boolean {
  return processInfo(pid)?.started === started;
}

export function allProcesses(): ProcessInfo[] {
  return readdirSync('/proc').flatMap((entry) => (/^\d+$/.test(entry) && processInfo(Number(entry))) || []);
}

/** Nearest first. */
export function ancestorsOf(pid: number): ProcessInfo[] {
  const parent = processInfo(processInfo(pid)?.parent ?? 0);
  return parent ? [parent, ...ancestorsOf(parent.pid)] : [];
}

export function descendantsOf(pid: number, processes = allProcesses()): ProcessInfo[] {
  return processes
    .filter((child) => child.parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, processes)]);
}

export function descriptorsOf(pid: number): string[] {
  return (tryTo(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => readProcLink(pid, `fd/${fd}`) ?? '');
}

/** A path to the log that a worker writes, which has the job's message. */
export function workerLogOf(pid: number): string | undefined {
  const isLog = (fd: string): boolean =>
    /\/_diag\/Worker_[^/]*\.log$/.test(readProcLink(pid, `fd/${fd}`) ?? '');
  const open = tryTo(() => readdirSync(`/proc/${pid}/fd`))?.find(isLog);
  return open && `/proc/${pid}/fd/${open}`;
}

export function executableOf(pid: number): string | undefined {
  return readProcLink(pid, 'exe')?.replace(/ \(deleted\)$/, '');
}

function idsOf(pid: number, field: 'Uid' | 'Gid' | 'Groups'): number[] {
  const ids = new RegExp(`^${field}:.*`, 'm').exec(readProc(pid, 'status') ?? '')?.[0].match(/\d+/g);
  return ids?.map(Number) ?? [];
}

/** The real ids, and the supplementary groups. */
export const ownerOf = (pid: number): number | undefined => idsOf(pid, 'Uid')[0];
export const groupOf = (pid: number): number => idsOf(pid, 'Gid')[0] ?? NaN;
export const groupsOf = (pid: number): number[] => idsOf(pid, 'Groups');

type Program = 'Runner.Worker' | 'Runner.Listener';

/** Another user's executable cannot be read, so there the process's own word has to do. */
export function runs({ pid, name }: ProcessInfo, program: Program): boolean {
  return executableOf(pid)?.endsWith(`/${program}`) ?? name === program;
}

/** With no readable program, an ancestor is no worker. */
export function linuxWorker(pid: number): Required<Owner> | undefined {
  for (const ancestor of ancestorsOf(pid)) {
    const executable = executableOf(ancestor.pid) ?? '';
    if (basename(executable) === 'Runner.Worker')
      return { pid: ancestor.pid, started: ancestor.started, runnerDir: dirname(dirname(executable)) };
  }
  return undefined;
}

/** Of the processes that run from this worker's folder. */
export function oldestRunning(program: Program, { runnerDir }: Owner): ProcessInfo | undefined {
  return allProcesses()
    .filter((found) => runs(found, program) && dirname(dirname(executableOf(found.pid) ?? '')) === runnerDir)
    .sort((one, other) => one.started - other.started)[0];
}

/** The worker of the runner's next job, if that has begun. */
export function nextWorker(worker: Owner): ProcessInfo | undefined {
  return isAlive(worker) ? undefined : oldestRunning('Runner.Worker', worker);
}

/** Where the version 2 hierarchy is mounted, in the tree below `root`. */
export function cgroupMount(root = ''): string | undefined {
  return [`${root}/sys/fs/cgroup`, `${root}/sys/fs/cgroup/unified`].find((path) =>
    existsSync(`${path}/cgroup.procs`),
  );
}

/** The path in the version 2 hierarchy, where there is one. */
export function cgroupOf(pid: number): string | undefined {
  return /^0::(.*)$/m.exec(readProc(pid, 'cgroup') ?? '')?.[1];
}

/** The short id of the container that holds a process. */
export function containerOf(pid: number): string | undefined {
  return /\b([0-9a-f]{12})[0-9a-f]{52}\b/.exec(readProc(pid, 'cgroup') ?? '')?.[1];
}

export function idOfProcess(pid: number): ProcessId {
  return { pid, started: processInfo(pid)?.started ?? 0 };
}

/** False for a process that has ended, or that this user may not signal. */
export function sendSignal(pid: number, name: NodeJS.Signals | 0): boolean {
  return tryTo(() => process.kill(pid, name)) ?? false;
}

export interface MountInfo {
  /** These two have one character for each byte. `root` is the folder of the file system that is mounted. */
  path: string;
  root: string;
  source: string;
  device: string;
  type: string;
  readOnly: boolean;
}

/** Oldest first. */
export function mountTable(pid: number | 'self' = 'self'): MountInfo[] {
  const unescaped = (text: string): string =>
    text.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)));
  const lines = readFileSync(`/proc/${pid}/mountinfo`, 'latin1').matchAll(
    /^[^ \n]+ [^ \n]+ ([^ \n]+) ([^ \n]+) ([^ \n]+) (r.).*? - ([^ \n]+) ([^ \n]*)/gm,
  );
  return [...lines].map(([, device = '', root = '', path = '', access, type = '', source = '']) => {
    return { path: unescaped(path), root: unescaped(root), source, device, type, readOnly: access === 'ro' };
  });
}
