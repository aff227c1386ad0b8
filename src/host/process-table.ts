// Processes on the systems that have no /proc: ps lists those of macOS, and PowerShell those of Windows.
import { runProgramSync } from './run.js';
import { isWindows } from './system.js';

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
