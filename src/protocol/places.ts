// The names, paths and uids on which root and the steps agree.
import { isAbsolute, relative, sep } from 'node:path';
import type { ProcessId } from './process.js';

export const STATE_ROOT = '/run/jobguard/egress';
export const SUDO_RULES = `${STATE_ROOT}/sudoers`;
export const CGROUP_PREFIX = 'jobguard-';

/** In a range that neither distributions nor systemd hand out. */
export const RELAY_UID = 60999;
export const DECIDER_UID = 60998;

/** The relay answers this name at this address, which shows that the job's packets meet the rules. */
export const PROBE = { address: '127.0.53.53', name: 'probe.jobguard.invalid', answer: 'jobguard' };

/** In the runner's `_temp`, which a job's container sees. Hidden, so that a step that packs or empties it does not. */
export const CONTAINER_SOCKET = '.jobguard.sock';
export const SANDBOX_HOME = '/var/lib/jobguard';
export const LOGINS_DIR = `${SANDBOX_HOME}/logins`;
export const LAUNCHER = `${SANDBOX_HOME}/sandbox`;
/** Where a step finds the one real folder that it has. `init` in it becomes process 1. */
export const EXCHANGE = '/dev/jobguard';
/** The most paths of each kind in a sandbox's tree. */
export const MAX_MOUNTS = 512;
export const MAX_MASKED = 4000;

/** In the job's cgroup. What runs below it has a filter of its own. */
export const SANDBOXES_CGROUP = 'sandboxes';

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}

/** The names that lead from `parent` down to `path`: none if they are equal, undefined if it lies elsewhere. */
export function stepsBelow(parent: string, path: string): string[] | undefined {
  if (!isAbsolute(parent) || !isAbsolute(path)) return undefined;
  const rest = relative(parent, path);
  const steps = rest.split(sep).filter(Boolean);
  return isAbsolute(rest) || steps[0] === '..' ? undefined : steps;
}

export function outerOf(path: string, among: Iterable<string>): string | undefined {
  return [...among]
    .filter((other) => other !== path && isWithin(other, path))
    .sort((a, b) => b.length - a.length)[0];
}

/** What is known of the nearest folder that holds `path`. */
export function holderOf<T>(folders: Map<string, T>, path: string): T | undefined {
  return folders.get(outerOf(path, folders.keys()) ?? '');
}

export function idOf({ pid, started }: ProcessId): string {
  return `${pid}-${started}`;
}

export function ownerNamedBy(id: string): ProcessId {
  const [pid = 0, started = 0] = id.split('-').map(Number);
  return { pid, started };
}

export function pathsOf(
  id: string,
): Record<'folder' | 'record' | 'socket' | 'lock' | 'cgroup' | 'sudoers', string> {
  const folder = `${STATE_ROOT}/${id}`;
  return {
    folder,
    record: `${folder}/state.json`,
    socket: `${folder}/control.sock`,
    lock: `${folder}/supervisor.lock`,
    cgroup: `${folder}/cgroup`,
    sudoers: `${SUDO_RULES}/${id}`,
  };
}
