// Reads the jobs' state records. Only a supervisor writes them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { codeOf, messageOf, tryTo } from '../protocol/errors.js';
import { CGROUP_PREFIX, idOf, ownerNamedBy, pathsOf, STATE_ROOT } from '../protocol/places.js';
import type { JobRecord } from '../protocol/supervisor.js';
import { cgroupOf, isAlive } from './proc.js';
import { programPath } from './programs.js';

/** The last supervisor to end removes the folder, which can happen between any two looks at it. */
export function jobIds(): string[] {
  return (tryTo(() => readdirSync(STATE_ROOT), 'ENOENT') ?? []).filter((name) => /^\d+-\d+$/.test(name));
}

/** Undefined when there is none. One that cannot be read is an error that names the file. */
export function readRecord(id: string): JobRecord | undefined {
  const path = pathsOf(id).record;
  try {
    const record = JSON.parse(readFileSync(path, 'utf8')) as JobRecord;
    if (idOf(record.owner) !== id) throw new Error("it is another job's");
    return record;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new Error(`${path} cannot be read (${messageOf(error)})`, { cause: error });
  }
}

export function isLive(id: string): boolean {
  return isAlive(ownerNamedBy(id));
}

/** The jobs that are running, but for one. */
export function liveJobs(except?: string): JobRecord[] {
  return jobIds().flatMap((id) => (id !== except && isLive(id) && readRecord(id)) || []);
}

/** The job whose cgroup a process is in, whatever it says its worker is. */
export function jobAround(pid: number): string | undefined {
  return new RegExp(`/${CGROUP_PREFIX}(\\d+-\\d+)(/|$)`).exec(cgroupOf(pid) ?? '')?.[1];
}

/**
 * The one command that a lockdown leaves to the job's user, for when no supervisor is left to give sudo back. It goes
 * by the kernel: the worker must be gone and the job's cgroup empty. A test that cannot run deletes nothing.
 */
export function unlockCommand(id: string): [string, ...string[]] {
  const { lock, cgroup, sudoers } = pathsOf(id);
  const [flock, find] = [programPath('flock'), programPath('find')];
  const isGone = ['-exec', programPath('test'), '!', '-e', `/proc/${ownerNamedBy(id).pid}`, ';'];
  const isEmpty = ['-exec', programPath('grep'), '-qx', 'populated.0', `${cgroup}/cgroup.events`, ';'];
  return [flock, '-n', lock, find, sudoers, ...isGone, ...(existsSync(cgroup) ? isEmpty : []), '-delete'];
}
