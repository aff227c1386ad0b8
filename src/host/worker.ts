// Finds the runner's worker. Where there is no /proc, ps lists the processes of macOS, and PowerShell those of Windows.
import { posix, win32 } from 'node:path';
import type { Owner } from '../protocol/process.js';
import { idOfProcess, isAlive, linuxWorker, readProc } from './proc.js';
import { runProgramSync } from './run.js';
import { isLinux, isWindows, SYSTEM } from './system.js';

export interface ListedProcess {
  pid: number;
  parent: number;
  /** Milliseconds since 1970. */
  started: number;
  executable: string;
}

type Child = Omit<ListedProcess, 'executable'>;

/** Nearest first. Windows keeps the id of a parent that has ended, so a "parent" younger than its child is a stranger. */
export function listedAncestors<T extends Child>(pid: number, processes: readonly T[]): T[] {
  const byPid = new Map(processes.map((entry) => [entry.pid, entry]));
  const ancestors: T[] = [];
  for (let child = byPid.get(pid); child;) {
    byPid.delete(child.pid);
    const parent = byPid.get(child.parent);
    if (!parent || parent.started > child.started) break;
    ancestors.push(parent);
    child = parent;
  }
  return ancestors;
}

/** `line` captures the id, the parent's id, the start and the program. */
function parse(text: string, line: RegExp, timeOf: (start: string) => number): ListedProcess[] {
  return text.split('\n').flatMap((row) => {
    const [, pid, parent, start, executable = ''] = line.exec(row) ?? [];
    const started = start ? timeOf(start) : NaN;
    return started >= 0 ? [{ pid: Number(pid), parent: Number(parent), started, executable }] : [];
  });
}

const PS_LINE = /^\s*(\d+)\s+(\d+)\s+(\w{3} \w{3} [ \d]\d [\d:]{8} \d{4})\s+(.+)$/;

/** Reads `ps -o pid=,ppid=,lstart=,comm=`, run in the C locale and UTC. */
export const parsePs = (text: string): ListedProcess[] =>
  parse(text, PS_LINE, (date) => Date.parse(`${date} UTC`));

// The separator cannot occur in a Windows path. Processes of other users show no path.
const CIM_SCRIPT = [
  '[Console]::OutputEncoding = [Text.Encoding]::UTF8',
  'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {' +
    " '{0}|{1}|{2}|{3}' -f $_.ProcessId, $_.ParentProcessId," +
    ' ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.ExecutablePath }',
].join('; ');

const CIM_LINE = /^\s*(\d+)\|(\d+)\|(\d+)\|(.*?)\s*$/;

/** Reads what CIM_SCRIPT prints. */
export const parseCim = (text: string): ListedProcess[] => parse(text, CIM_LINE, Number);

/** Empty when the list cannot be had. */
export function listProcesses(): ListedProcess[] {
  if (!isWindows) {
    const columns = ['pid=', 'ppid=', 'lstart=', 'comm='].flatMap((column) => ['-o', column]);
    return parsePs(runProgramSync('/bin/ps', ['-axww', ...columns], { env: { TZ: 'UTC' } }).stdout);
  }
  const powershell = `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
  const args = ['-NoProfile', '-NonInteractive', '-Command', CIM_SCRIPT];
  // PowerShell does not start without the system's own variables.
  return parseCim(runProgramSync(powershell, args, { env: process.env as Record<string, string> }).stdout);
}

/** The runner's process for this one job. Its folder holds `.runner`, `.env` and `bin`. */
export type Worker = Required<Owner>;

export function workerAmong(
  ancestors: readonly Omit<ListedProcess, 'parent'>[],
  platform: NodeJS.Platform,
): Worker | undefined {
  const path = platform === 'win32' ? win32 : posix;
  const name = platform === 'win32' ? /^Runner\.Worker\.exe$/i : /^Runner\.Worker$/;
  const found = ancestors.find(({ executable }) => name.test(path.basename(executable)));
  if (!found) return undefined;
  return { pid: found.pid, started: found.started, runnerDir: path.dirname(path.dirname(found.executable)) };
}

/** Only an ancestor counts: another process of that name runs someone else's job. */
export function findWorker(pid = process.pid): Worker | undefined {
  return isLinux ? linuxWorker(pid) : workerAmong(listedAncestors(pid, listProcesses()), SYSTEM);
}

/** False once the process has ended, even if its id is in use again. */
export function isRunning(worker: Worker): boolean {
  if (isLinux) return isAlive(worker);
  return listProcesses().some(({ pid, started }) => pid === worker.pid && started === worker.started);
}

/** The environment with which a process started. Undefined when it may not be read. */
export function environmentOf(pid: number): Map<string, string> | undefined {
  const pairs = readProc(pid, 'environ')?.split('\0');
  return (
    pairs && new Map(pairs.map((pair) => [pair.split('=', 1)[0] ?? '', pair.slice(pair.indexOf('=') + 1)]))
  );
}

export const ownerFor = (worker: Worker | undefined): Owner => worker ?? idOfProcess(process.ppid);
