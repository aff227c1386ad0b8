// A job that registers a runner of its own keeps a way in that no wipe of this runner closes.
import { lstatSync, opendirSync, statSync, type Dirent } from 'node:fs';
import { dirname, join } from 'node:path';
import { tryTo, warning, type Fact } from '../../protocol/errors.js';
import type { Account, InstalledRunner } from '../../protocol/installed.js';
import type { ProcessId } from '../../protocol/process.js';
import { allProcesses, executableOf, ownerOf, runs } from '../proc.js';
import { installedRunners } from './layout.js';
import { namespaceOf } from './registry.js';

const DEPTH = 3;
/** For each starting point. The search is in every job's way, so it gives up on the deepest level first. */
const MAX_FOLDERS = 3000;
const MAX_ENTRIES = 10_000;

/** At most `limit` entries, however many a job has made. */
export function listFolder(path: string, limit: number): Dirent[] {
  const folder = opendirSync(path);
  const entries: Dirent[] = [];
  try {
    for (let entry; entries.length < limit && (entry = folder.readSync());) entries.push(entry);
    return entries;
  } finally {
    folder.closeSync();
  }
}

function subfolders(path: string): string[] {
  const entries = tryTo(() => listFolder(path, MAX_ENTRIES)) ?? [];
  return entries.flatMap((entry) => (entry.isDirectory() ? join(path, entry.name) : []));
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

/** The directories of the account's running listeners, with each one's process id. */
function listenersOf({ uid }: Account): (ProcessId & { dir: string })[] {
  return allProcesses()
    .filter((found) => runs(found, 'Runner.Listener') && ownerOf(found.pid) === uid)
    .flatMap(({ pid, started }) => {
      const executable = executableOf(pid);
      return executable ? { pid, started, dir: dirname(dirname(executable)) } : [];
    });
}

export function listenersIn(runnerDir: string, account: Account): ProcessId[] {
  return listenersOf(account).flatMap(({ dir, ...listener }) => (dir === runnerDir ? listener : []));
}

/** The directories of the user's runners that jobguard is not installed for. */
export function unknownRunners(runner: InstalledRunner): string[] {
  const { dir, account } = runner;
  const installed = [runner, ...installedRunners()];
  // A checkout may have a `.runner` of its own.
  const skip = installed.flatMap(({ workFolder, toolCache }) => [workFolder, toolCache]);
  const roots = [...new Set([account.home, dir, '/tmp', '/var/tmp', '/dev/shm'])];
  const folders = [...roots.flatMap((root) => foldersUnder(root, skip)), ...subfolders(dirname(dir))];
  const registered = folders.filter((folder) => {
    const file = tryTo(() => lstatSync(join(folder, '.runner'), { throwIfNoEntry: false }));
    return file?.uid === account.uid && !file.isDirectory();
  });
  const found = new Set([...registered, ...listenersOf(account).map((listener) => listener.dir)]);
  return [...found].filter((other) => !installed.some((known) => known.dir === other)).sort();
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
