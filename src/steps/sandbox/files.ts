// Copies between a sandbox's files and the real ones, as the job's user. Either side can hold a sandbox's symlinks,
// so each step goes through an open folder, and follows none.
import * as fs from 'node:fs';
import { basename } from 'node:path';
import type { Folder } from '../../host/deletion/folder.js';
import { may, O_PATH, withOpenFile } from '../../host/pinned.js';
import type { Name } from '../../protocol/wipe.js';

export const READ = 0o500;
export const WRITE = 0o700;
export const UID = process.getuid?.();
const { COPYFILE_EXCL, COPYFILE_FICLONE, R_OK, X_OK } = fs.constants;

/** A build may leave its own files closed, as Go does its modules. They are opened for as long as it takes. */
function opened<T>(handle: string, { uid, mode }: fs.Stats, need: number, use: () => T): T {
  if (uid !== UID || (mode & need) === need) return use();
  fs.chmodSync(handle, mode | need);
  try {
    return use();
  } finally {
    fs.chmodSync(handle, mode);
  }
}

export function inside<T>(parent: Folder, name: Name, need: number, use: (folder: Folder) => T): T {
  return parent.open(name).within((folder) => opened(folder.handle, folder.stat(), need, () => use(folder)));
}

/** Calls `use` with the folder at `path` below `top`, if there is one. With `make`, there will be. */
export function below<T>(top: Folder, path: Name, make: boolean, use: (folder: Folder) => T): T | undefined {
  const [, name, rest = ''] = /^\/*([^/]+)(.*)$/s.exec(path) ?? [];
  if (name === undefined) return use(top);
  if (make) makeFolder(top, name);
  return top.entry(name)?.isDirectory()
    ? inside(top, name, make ? WRITE : READ, (folder) => below(folder, rest, make, use))
    : undefined;
}

type UseFile<T> = (pin: string, mode: number) => T;

/** Calls `use` with a path that leads to that very file, if it is a regular one. */
export function withFile<T>(parent: Folder, name: Name, use: UseFile<T>): T | undefined {
  return withOpenFile(parent.at(name), O_PATH | fs.constants.O_NOFOLLOW, (descriptor) => {
    const pin = `/proc/self/fd/${descriptor}`;
    const stat = fs.fstatSync(descriptor);
    return stat.isFile() ? opened(pin, stat, 0o400, () => use(pin, stat.mode)) : undefined;
  });
}

export const isOpen = (parent: Folder, name: Name, mode = R_OK | X_OK): boolean => may(parent.at(name), mode);

/** Nothing for another owner's closed folder, where a step can have done nothing either. */
export const listed = (folder?: Folder): Name[] => (folder && isOpen(folder, '.') ? folder.list() : []);

/** Gives whether there was anything to remove. */
export function remove(parent: Folder, name: Name): boolean {
  const entry = parent.entry(name);
  if (entry?.isDirectory()) {
    inside(parent, name, WRITE, (folder) => folder.list().map((inner) => remove(folder, inner)));
    fs.rmdirSync(parent.at(name));
  } else if (entry) fs.unlinkSync(parent.at(name));
  return !!entry;
}

export function makeFolder(parent: Folder, name: Name): void {
  if (parent.entry(name)?.isDirectory()) return;
  remove(parent, name);
  fs.mkdirSync(parent.at(name));
}

function setTimes(parent: Folder, name: Name, { atimeMs, mtimeMs }: fs.Stats): void {
  fs.lutimesSync(parent.at(name), new Date(atimeMs), mtimeMs < 0 ? new Date(mtimeMs) : mtimeMs / 1000);
}

/** Gives a folder another's mode and times. */
export function makeAlike(parent: Folder, name: Name, like: fs.Stats): void {
  parent.open(name).within((folder) => {
    const { uid, mode } = folder.stat();
    if (uid !== UID) return;
    if (mode !== like.mode) folder.chmod(like.mode);
    setTimes(parent, name, like);
  });
}

function copyFile(to: string | Buffer, from: string, mode: number): void {
  const copyInto = (descriptor: number): void => {
    fs.copyFileSync(from, `/proc/self/fd/${descriptor}`);
    fs.fchmodSync(descriptor, mode & 0o777);
  };
  // It gives the copy its source's present mode, whatever that is.
  if ((mode & 0o6400) === 0o400) fs.copyFileSync(from, to, COPYFILE_EXCL | COPYFILE_FICLONE);
  else withOpenFile(to, 'wx', copyInto, 0o600);
}

/** Can leave a path out, or give a file's text. */
type Choose = (path: Name, entry: fs.Stats) => boolean | string;

/** Copies to paths below `top`. Two names of one file stay so, and setuid and setgid go. */
export class Copier {
  private readonly linked = new Map<string, { path: Buffer; source: number; copy?: number }[]>();

  constructor(
    private readonly top: Folder,
    private readonly choose: Choose = () => true,
  ) {}

  /** Copies an entry over what is there, and a folder into it. */
  tree(from: Folder, to: Folder, path: Name): void {
    const name = basename(path);
    const entry = from.entry(name);
    const choice = entry && this.choose(path, entry);
    if (!entry || choice === false) return;
    if (entry.isDirectory()) {
      makeFolder(to, name);
      inside(from, name, READ, (source) => {
        inside(to, name, WRITE, (target) => {
          for (const inner of listed(source)) this.tree(source, target, `${path}/${inner}`);
        });
      });
      makeAlike(to, name, entry);
      return;
    }
    remove(to, name);
    if (choice === true) this.file(from, to, path, entry);
    else fs.writeFileSync(to.at(name), choice ?? '', { flag: 'wx', mode: entry.mode & 0o777 });
  }

  /** Copies a file or a symlink to a free name. */
  file(from: Folder, to: Folder, path: Name, entry: fs.Stats): void {
    const name = basename(path);
    if (!entry.isFile() && !entry.isSymbolicLink()) return;
    // Overlayfs can give the names of a file that it has copied up different inode numbers.
    const key = [entry.nlink, entry.size, entry.mode, entry.birthtimeMs, entry.mtimeMs].join();
    const alike = this.linked.get(key) ?? [];
    const hasBytesOf = (other: Buffer): unknown =>
      may(other, R_OK) && withFile(from, name, (pin) => fs.readFileSync(pin).equals(fs.readFileSync(other)));
    const first = alike.find((other) => other.source === entry.ino || hasBytesOf(other.path));
    if (first) {
      fs.linkSync(first.path, to.at(name));
      // That path is not pinned, and another sandbox's export could have put a symlink in it.
      if (to.entry(name)?.ino === first.copy) return;
      fs.unlinkSync(to.at(name));
    }
    if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from.at(name), 'buffer'), to.at(name));
    else withFile(from, name, copyFile.bind(null, to.at(name)));
    setTimes(to, name, entry);
    if (entry.nlink === 1) return;
    const made = Buffer.from(this.top.handle + path, 'latin1');
    this.linked.set(key, [...alike, { path: made, source: entry.ino, copy: to.entry(name)?.ino }]);
  }
}
