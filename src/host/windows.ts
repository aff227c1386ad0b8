// Windows has no /proc, so PowerShell lists its processes.
import type { ListedProcess } from './process-table.js';
import { runProgramSync } from './run.js';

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

export function windowsProcesses(): ListedProcess[] {
  const powershell = `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
  const args = ['-NoProfile', '-NonInteractive', '-Command', CIM_SCRIPT];
  // PowerShell does not start without the system's own variables.
  return parseCim(runProgramSync(powershell, args, { env: process.env as Record<string, string> }).stdout);
}
