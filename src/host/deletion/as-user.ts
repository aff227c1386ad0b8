// Deletion with the rights of the job's user, whom a folder's mode can stop.
import { isRoot } from '../programs.js';
import type { Removal, RemoveOptions } from './choice.js';
import type { Folder } from './folder.js';
import { removeFrom } from './remove.js';

/** Go's module cache, for one, makes its folders read-only. */
function unlock(folder: Folder): boolean {
  try {
    const { mode } = folder.stat();
    if ((mode & 0o700) === 0o700) return false;
    folder.chmod(mode | 0o700);
    return true;
  } catch {
    return false;
  }
}

export function removeAsUser(top: Folder, options: RemoveOptions): Removal {
  return removeFrom(top, options.dryRun || isRoot() ? options : { ...options, unlock });
}
