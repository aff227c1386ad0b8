// Processes on the systems that have no /proc.
import { runProgramSync } from './run.js';
import { isWindows } from './system.js';

export interface ListedProcess {
  pid: number;
  parent: number;
  /** Milliseconds since 1970. */
  started: number;
  executable: string;
}

/** Nearest first. Windows keeps the id of a parent that has ended, so a "parent" younger than its child is a stranger. */
export function listedAncestors(pid: number, processes: readonly ListedProcess[]): ListedProcess[] {
  const byPid = new Map(processes.map((entry) => [entry.pid, entry]));
  const ancestors: ListedProcess[] = [];
  for (let child = byPid.get(pid); child;) {
    byPid.delete(child.pid);
    const parent = byPid.get(child.parent);
    if (!parent || parent.started > child.started) break;
    ancestors.push(parent);
    child = parent;
  }
  return ancestors;
}

// macOS has no /proc, so ps lists its processes.

const PS_LINE = /^\s*(\d+)\s+(\d+)\s+(\w{3} \w{3} [ \d]\d [\d:]{8} \d{4})\s+(.+)$/;

/** Reads `ps -o pid=,ppid=,lstart=,comm=`, run in the C locale and UTC. */
export function parsePs(text: string): ListedProcess[] {
  return text.split('\n').flatMap((line) => {
    const [, pid, parent, date, executable] = PS_LINE.exec(line) ?? [];
    const started = Date.parse(`${date ?? ''} UTC`);
    return executable && started >= 0
      ? [{ pid: Number(pid), parent: Number(parent), started, executable }]
      : [];
  });
}

function macProcesses(): ListedProcess[] {
  const columns = ['pid=', 'ppid=', 'lstart=', 'comm='].flatMap((column) => ['-o', column]);
  return parsePs(runProgramSync('/bin/ps', ['-axww', ...columns], { env: { TZ: 'UTC' } }).stdout);
}

// Windows has no /proc, so PowerShell lists its processes.

// The separator cannot occur in a Windows path. Processes of other users show no path.
const CIM_SCRIPT = [
  '[Console]::OutputEncoding = [Text.Encoding]::UTF8',
  'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {' +
    " '{0}|{1}|{2}|{3}' -f $_.ProcessId, $_.ParentProcessId," +
    ' ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.ExecutablePath }',
].join('; ');

/** Reads what CIM_SCRIPT prints. */
export function parseCim(text: string): ListedProcess[] {
  return text.split('\n').flatMap((line) => {
    const [, pid, parent, started, executable] = /^(\d+)\|(\d+)\|(\d+)\|(.*)$/.exec(line.trim()) ?? [];
    if (executable === undefined) return [];
    return [{ pid: Number(pid), parent: Number(parent), started: Number(started), executable }];
  });
}

function windowsProcesses(): ListedProcess[] {
  const powershell = `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
  const args = ['-NoProfile', '-NonInteractive', '-Command', CIM_SCRIPT];
  // PowerShell does not start without the system's own variables.
  return parseCim(runProgramSync(powershell, args, { env: process.env as Record<string, string> }).stdout);
}

/** Empty when the list cannot be had. */
export function listProcesses(): ListedProcess[] {
  return isWindows ? windowsProcesses() : macProcesses();
}
