// Root need not make the job wait for a large deletion: it moves the files where only root can go, and deletes
// them afterwards. A rename cannot cross file systems, so that place is in the work folder.
import { mkdirSync, renameSync, type Stats } from 'node:fs';
import type { Bounds, Name } from '../../protocol/sweep.js';
import { mountTable } from '../proc.js';
import type { Chooser } from './choice.js';
import type { Folder } from './folder.js';
import { removeFrom } from './remove.js';

// No repository can have this name.
const PREFIX = '_jobguard+trash-';

/** A job can give the name to a folder of root's, but not this mode. */
const MODE = 0o1700;

export const isTrash = (name: Name): boolean => name.startsWith(PREFIX);

const isOurs = ({ uid, mode }: Stats): boolean => uid === 0 && (mode & 0o7777) === MODE;

function makeTrash(work: Folder): Folder {
  const name = `${PREFIX}${process.pid}-${process.hrtime.bigint().toString(36)}`;
  mkdirSync(work.at(name), MODE);
  const folder = work.open(name);
  // The user owns the work folder, and may have put another folder under that name by now.
  if (isOurs(folder.stat()) && folder.list().length === 0) return folder;
  folder.close();
  throw new Error('The trash folder was replaced.');
}

/** Where `setAside` gives false, the entry stays, to be deleted where it is. */
export function withTrash<T>(work: Folder, use: (setAside: (parent: Folder, name: Name) => boolean) => T): T {
  const holdsMount = mountFinder();
  let trash = undefined as Folder | undefined;
  let taken = 0;
  try {
    return use((parent, name) => {
      // A rename would carry a mount along, out of sight of whoever made it.
      if (holdsMount(parent, name)) return false;
      try {
        renameSync(parent.at(name), (trash ??= makeTrash(work)).at(String(taken++)));
        return true;
      } catch {
        return false;
      }
    });
  } finally {
    trash?.close();
  }
}

/** Deletes every trash folder, those of wipes that were interrupted too. */
export function emptyTrash(work: Folder, owners: Bounds['owners']): void {
  for (const name of work.list().filter(isTrash)) {
    if (!work.entry(name)?.isDirectory()) continue;
    work.open(name).within((trash) => {
      if (isOurs(trash.stat()) && trash.mount() === work.mount())
        removeFrom(trash, { choose: () => 'remove', owners, ownsTop: true });
    });
  }
  const choose: Chooser = (_path, _parent, name) => (isTrash(name) ? 'remove' : 'keep');
  removeFrom(work, { choose, owners });
}

/** Reads Linux's mount table once, and tells whether an entry is a mount point or has one below it. */
export function mountFinder(): (parent: Folder, name: Name) => boolean {
  const points = mountTable().map(({ path }) => `${path}/`);
  return (parent, name) => {
    const path = `${parent.pathOf(name)}/`;
    return points.some((point) => point.startsWith(path));
  };
}
