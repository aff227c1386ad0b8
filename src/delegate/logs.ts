// A worker's log holds its job's event and variables, and its upload buffers hold the steps' output.
import { existsSync, type Stats } from 'node:fs';
import { basename } from 'node:path';
import { removeAsUser } from '../host/deletion/as-user.js';
import { Folder } from '../host/deletion/folder.js';
import { timeOf } from '../host/docker.js';
import { descriptorsOf } from '../host/proc.js';
import type { DelegateCalls } from '../protocol/children.js';

type Stays = (stat: Stats, path: string[]) => boolean;

/** The worker needs its folders, also when they are empty. */
function removeFiles(folder: Folder, stays: Stays, above: string[] = []): void {
  const choose = (_path: string[], _parent: Folder, name: string): 'keep' | 'remove' => {
    const [stat, path] = [folder.entry(name), [...above, name]];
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
