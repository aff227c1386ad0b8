// macOS and Windows have no /proc, so their processes are listed by a system program.
import { execFileSync } from 'node:child_process';
import { CLEAN_ENV } from './programs.js';

export interface ListedProcess {
  pid: number;
  parent: number;
  /** Milliseconds since 1970. */
  started: number;
  executable: string;
}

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

/** Empty when the list cannot be had. */
export function listProcesses(): ListedProcess[] {
  const options = { encoding: 'utf8', stdio: 'pipe', timeout: 30_000, maxBuffer: 1 << 26 } as const;
  try {
    if (process.platform === 'win32') {
      const windows = process.env.SystemRoot ?? 'C:\\Windows';
      const powershell = `${windows}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
      return parseCim(
        execFileSync(powershell, ['-NoProfile', '-NonInteractive', '-Command', CIM_SCRIPT], options),
      );
    }
    const columns = ['pid=', 'ppid=', 'lstart=', 'comm='].flatMap((column) => ['-o', column]);
    return parsePs(
      execFileSync('/bin/ps', ['-axww', ...columns], { ...options, env: { ...CLEAN_ENV, TZ: 'UTC' } }),
    );
  } catch {
    return [];
  }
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
