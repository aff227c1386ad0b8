// The delegate's part in a throwaway job: what would otherwise reach later jobs in kept folders and logs.
import { existsSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { visitCredentials, type CredentialFile } from '../host/credential-files.js';
import { CREDENTIAL_LOCATIONS } from '../host/credential-locations.js';
import { removeAsUser } from '../host/deletion/as-user.js';
import { Folder } from '../host/deletion/folder.js';
import { byName } from '../host/deletion/remove.js';
import { timeOf } from '../host/docker.js';
import { runnerIdOf } from '../host/installed/layout.js';
import { storeOf } from '../host/installed/registry.js';
import { descriptorsOf } from '../host/proc.js';
import { mustRun } from '../host/programs.js';
import type { Handlers } from '../protocol/call.js';
import type { DelegateCalls, KeptSizes } from '../protocol/children.js';
import type { InstalledRunner } from '../protocol/installed.js';
import { isWithin, stepsBelow } from '../protocol/places.js';

/** A variable such as CARGO_HOME can put these anywhere, and each holds both a cache and logins. */
const TOOL_HOMES = [[], ['.cargo'], ['.gradle'], ['.m2'], ['.composer']];

export async function sizeOf(folder: string): Promise<number> {
  return parseInt(await mustRun('du', ['-sx', '--block-size=1', folder], { timeoutMs: 0 }));
}

/** A file goes whole, so that later jobs see the admin's own, which it may have covered. */
function dropLogins(kept: Folder, runner: InstalledRunner, folder: string): boolean {
  const home = runner.account.home;
  const path = keptPathOf(runner, folder);
  let clean = !CREDENTIAL_LOCATIONS.some((location) => isWithin(`${home}/${location.path}`, path));
  const drop = ({ parent, name }: CredentialFile): void => {
    if (removeAsUser(parent, { choose: byName((entry) => entry === name) }).stuck.length > 0) clean = false;
  };
  for (const below of [stepsBelow(home, path) ?? [], ...TOOL_HOMES])
    if (visitCredentials(kept, drop, below).closed.length > 0) clean = false;
  return clean;
}

export const keepLimitOf = ({ throwaway }: InstalledRunner): number => throwaway?.keepBytes ?? 20e9;

export const keptPathOf = ({ throwaway }: InstalledRunner, folder: string): string =>
  throwaway?.keep.find((path) => runnerIdOf(path) === basename(dirname(folder))) ?? '';

export const scrubKept: Handlers<DelegateCalls>['scrubKept'] = async ({ runner, folders, known }) => {
  const sizes: KeptSizes = {};
  const limit = keepLimitOf(runner);
  let total = 0;
  for (const folder of folders.toReversed()) {
    const path = `/proc/${process.pid}/fd/4/${relative(storeOf(runner).kept, folder)}`;
    let size = known[folder];
    try {
      if (size?.used !== statSync(path).ctimeMs) {
        if (!Folder.open(path).within((kept) => dropLogins(kept, runner, folder))) continue;
        size = { used: statSync(path).ctimeMs, bytes: await sizeOf(path) };
      }
      // One that is over the limit alone takes no other with it.
      if (size.bytes <= limit && (total += size.bytes) <= limit) sizes[folder] = size;
    } catch {
      // What a job has closed to its own user could hide anything.
    }
  }
  return sizes;
};

// A worker's log holds its job's event and variables, and its upload buffers hold the steps' output.

type Stays = (stat: Stats, path: string[]) => boolean;

/** The worker needs its folders, also when they are empty. */
function removeFiles(folder: Folder, stays: Stays, above: string[] = []): void {
  const choose = (_path: string[], _parent: Folder, name: string): 'keep' | 'remove' => {
    const stat = folder.entry(name);
    const path = [...above, name];
    if (!stat?.isDirectory()) return !stat || stays(stat, path) ? 'keep' : 'remove';
    folder.open(name).within((inner) => {
      removeFiles(inner, stays, path);
    });
    return 'keep';
  };
  const [stuck] = removeAsUser(folder, { choose }).stuck;
  if (stuck) throw new Error(`${stuck.path} cannot be removed (${stuck.code})`);
}

export const removeLogs: DelegateCalls['removeLogs'] = ({ folders, worker }) => {
  // A process's start is known only to a clock tick, so the worker's log is told by the descriptor that it holds.
  const open = worker ? descriptorsOf(worker.pid).map((path) => basename(path)) : [];
  // It closes a buffer before the upload. None is as old as this margin, since .NET takes longer to start.
  const since = worker ? timeOf(worker.started, 2) : Date.now();
  const stays: Stays = ({ birthtimeMs, mtimeMs }, [top = '', ...below]) =>
    worker && below.length === 0 ? open.includes(top) : (birthtimeMs || mtimeMs) > since;
  for (const path of folders.filter(existsSync))
    Folder.open(path).within((folder) => {
      removeFiles(folder, stays);
    });
  return null;
};
