// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import type { ProcessId } from '../protocol/process.js';

export interface ProcessInfo extends ProcessId {
  parent: number;
  /** The name that the process gives itself. */
  name: string;
}

export function readProc(pid: number | 'self', file: string): string | undefined {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return undefined;
  }
}

export function readProcLink(pid: number | 'self', link: string): string | undefined {
  try {
    return readlinkSync(`/proc/${pid}/${link}`);
  } catch {
    return undefined;
  }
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

export function executableOf(pid: number): string | undefined {
  return readProcLink(pid, 'exe')?.replace(/ \(deleted\)$/, '');
}

/** The real user id. */
export function ownerOf(pid: number): number | undefined {
  const uid = /^Uid:\s+(\d+)/m.exec(readProc(pid, 'status') ?? '')?.[1];
  return uid === undefined ? undefined : Number(uid);
}

export function groupOf(pid: number): number {
  return Number(/^Gid:\s+(\d+)/m.exec(readProc(pid, 'status') ?? '')?.[1]);
}

/** The supplementary groups. */
export function groupsOf(pid: number): number[] {
  const groups = /^Groups:(.*)$/m.exec(readProc(pid, 'status') ?? '')?.[1] ?? '';
  return groups.split(/\s+/).filter(Boolean).map(Number);
}

/** Another user's executable cannot be read, so there the process's own word has to do. */
export function runs({ pid, name }: ProcessInfo, program: 'Runner.Worker' | 'Runner.Listener'): boolean {
  return executableOf(pid)?.endsWith(`/${program}`) ?? name === program;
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
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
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
