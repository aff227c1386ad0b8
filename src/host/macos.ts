// macOS has no /proc, so ps lists its processes.
import type { ListedProcess } from './process-table.js';
import { runProgramSync } from './run.js';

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

export function macProcesses(): ListedProcess[] {
  const columns = ['pid=', 'ppid=', 'lstart=', 'comm='].flatMap((column) => ['-o', column]);
  return parsePs(runProgramSync('/bin/ps', ['-axww', ...columns], { env: { TZ: 'UTC' } }).stdout);
}
