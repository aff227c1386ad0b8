// A job that registers a runner of its own keeps a way in that no wipe of this runner closes.
import { lstatSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { warning } from '../../protocol/errors.js';
import type { Fact } from '../../protocol/fact.js';
import type { Account, InstalledRunner } from '../../protocol/installed.js';
import type { ProcessId } from '../../protocol/process.js';
import { allProcesses, executableOf, ownerOf, runs } from '../proc.js';
import { listFolder } from './fingerprints.js';
import { namespaceOf } from './throwaway.js';

const DEPTH = 3;
/** For each starting point. The search is in every job's way, so it gives up on the deepest level first. */
const MAX_FOLDERS = 3000;
const MAX_ENTRIES = 10_000;

function subfolders(path: string): string[] {
  try {
    return listFolder(path, MAX_ENTRIES).flatMap((entry) =>
      entry.isDirectory() ? join(path, entry.name) : [],
    );
  } catch {
    return [];
  }
}

function foldersUnder(root: string, skip: string[]): string[] {
  const found = [root];
  let level = [root];
  for (let depth = 0; depth < DEPTH; depth++) {
    const next: string[] = [];
    for (const folder of level) {
      if (found.length + next.length < MAX_FOLDERS && !skip.includes(folder))
        next.push(...subfolders(folder));
    }
    found.push(...next);
    level = next;
  }
  return found;
}

function isRegistered(folder: string, { uid }: Account): boolean {
  try {
    const file = lstatSync(join(folder, '.runner'), { throwIfNoEntry: false });
    return file?.uid === uid && !file.isDirectory();
  } catch {
    return false;
  }
}

/** The directories of the account's running listeners, with each one's process id. */
export function listenersOf({ uid }: Account): (ProcessId & { dir: string })[] {
  return allProcesses()
    .filter((found) => runs(found, 'Runner.Listener') && ownerOf(found.pid) === uid)
    .flatMap(({ pid, started }) => {
      const executable = executableOf(pid);
      return executable ? { pid, started, dir: dirname(dirname(executable)) } : [];
    });
}

/** `skip` holds the work folders, where a checkout may have a `.runner` of its own. */
export function registeredFolders(runnerDir: string, account: Account, skip: string[]): string[] {
  const roots = new Set([account.home, runnerDir, '/tmp', '/var/tmp', '/dev/shm']);
  const folders = [
    ...[...roots].flatMap((root) => foldersUnder(root, skip)),
    ...subfolders(dirname(runnerDir)),
  ];
  return folders.filter((folder) => isRegistered(folder, account));
}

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
