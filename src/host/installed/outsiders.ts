import { statSync } from 'node:fs';
import { warning } from '../../protocol/errors.js';
import type { Fact } from '../../protocol/fact.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { allProcesses } from '../proc.js';
import { namespaceOf } from './throwaway.js';

/** /proc/PID/root shows a process's mounts to all of its user. One that is closed to them belongs to root there. */
export function outsiders({ account }: InstalledRunner, pid: number): Fact[] {
  const own = namespaceOf(pid);
  const found = allProcesses().filter(
    (other) =>
      statSync(`/proc/${other.pid}/status`, { throwIfNoEntry: false })?.uid === account.uid &&
      (namespaceOf(other.pid) ?? own) !== own,
  );
  const named = found.slice(0, 5).map((other) => `${other.name} (${other.pid})`);
  const seen = `These run as ${account.name} outside the runner's service: ${named.join(', ')}.`;
  return found.length > 0 ? [warning('throwaway-open', seen)] : [];
}
