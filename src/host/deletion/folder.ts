// A process left by an earlier job can swap any folder for a link at any moment. On Linux every step therefore
// goes through the descriptor of a folder that is already open, and names a single entry in it.
import * as fs from 'node:fs';
import { isAbsolute, parse, resolve, sep } from 'node:path';
import { codeOf, refusal, tryTo } from '../../protocol/errors.js';
import { stepsBelow } from '../../protocol/places.js';
import type { Bounds, Name } from '../../protocol/wipe.js';
import { O_PATH, onlyRootWrites, WRITABLE_BY_OTHERS } from '../pinned.js';
import { isRoot } from '../programs.js';
import { isLinux } from '../system.js';

const FLAGS = O_PATH | fs.constants.O_DIRECTORY | fs.constants.O_NOFOLLOW;
const NOT_ASCII = /[\x80-\xff]/;

export const nameOf = (text: string): Name => Buffer.from(text).toString('latin1');
export const textOf = (name: Name): string => bytesOf(name).toString();
export const isText = (name: Name): boolean => nameOf(textOf(name)) === name;
const bytesOf = (path: Name): string | Buffer => (NOT_ASCII.test(path) ? Buffer.from(path, 'latin1') : path);

export class Folder {
  /** Undefined where the folder is reached by its path. */
  readonly descriptor: number | undefined;
  /** Leads to this folder. */
  readonly handle: Name;

  private constructor(
    /** Where the folder was when it was opened. */
    readonly path: Name,
    via: string | Buffer,
    pinned: boolean,
  ) {
    // Windows junctions count as links here.
    if (!pinned && !fs.lstatSync(via).isDirectory())
      throw Object.assign(new Error(`${textOf(path)} is not a folder`), { code: 'ENOTDIR' });
    this.descriptor = pinned ? fs.openSync(via, FLAGS) : undefined;
    this.handle = this.descriptor === undefined ? path : `/proc/self/fd/${this.descriptor}`;
  }

  /** Trusts every part of `path` but the last. */
  static open(path: string): Folder {
    return new Folder(nameOf(path), path, isLinux && fs.existsSync('/proc/self/fd'));
  }

  pathOf(name: Name): Name {
    return this.path.endsWith(sep) ? this.path + name : this.path + sep + name;
  }

  /** The path to give to `node:fs` for one entry. */
  at(name: Name): string | Buffer {
    return bytesOf(this.descriptor === undefined ? this.pathOf(name) : `${this.handle}/${name}`);
  }

  /** Throws ENOTDIR for a link. */
  open(name: Name): Folder {
    const path = name === '.' ? this.path : this.pathOf(name);
    return new Folder(path, this.at(name), this.descriptor !== undefined);
  }

  /** Gives the folder to `use`, and closes it afterwards. */
  within<T>(use: (folder: Folder) => T): T {
    try {
      return use(this);
    } finally {
      this.close();
    }
  }

  close(): void {
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor);
  }

  list(): Name[] {
    return fs.readdirSync(bytesOf(this.handle), 'latin1');
  }

  /** Undefined when it is missing or out of reach. */
  entry(name: Name): fs.Stats | undefined {
    return tryTo(() => fs.lstatSync(this.at(name), { throwIfNoEntry: false }));
  }

  /** Whether an entry is a folder of some ten thousand names or more, which is slow even to list. */
  isHuge(name: Name): boolean {
    return (this.entry(name)?.size ?? 0) > 256 * 1024;
  }

  stat(): fs.Stats {
    return this.descriptor === undefined ? fs.lstatSync(bytesOf(this.path)) : fs.fstatSync(this.descriptor);
  }

  chmod(mode: number): void {
    fs.chmodSync(bytesOf(this.handle), mode);
  }

  /** Differs across a mount point. A bind mount shares its device number, so Linux's mount id comes first. */
  mount(): string {
    const info =
      this.descriptor === undefined ? '' : fs.readFileSync(`/proc/self/fdinfo/${this.descriptor}`, 'utf8');
    return /^mnt_id:.*/m.exec(info)?.[0] ?? `device ${this.stat().dev}`;
  }
}

export const unsafePath = (seen: string): Error => refusal(seen, 'wipe-unsafe-path');

export function realPathOf(path: string): string {
  return tryTo(() => path && fs.realpathSync(path)) ?? path;
}

/** Opens `steps` below `top`, which it closes. Undefined when one of them is missing. */
export function descend(top: Folder, steps: readonly string[], followRootsLinks = false): Folder | undefined {
  const [step, ...rest] = steps;
  if (step === undefined) return top;
  return top.within(() => {
    const name = nameOf(step);
    const path = textOf(top.pathOf(name));
    try {
      if (followRootsLinks && top.entry(name)?.isSymbolicLink() && onlyRootWrites(top.stat())) {
        const target = resolve(textOf(top.path), fs.readlinkSync(top.at(name)));
        return descend(Folder.open('/'), [...target.split('/').filter(Boolean), ...rest]);
      }
      return descend(top.open(name), rest, followRootsLinks);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      if (codeOf(error) === 'ENOTDIR') throw unsafePath(`${path} is a link or a file, not a folder.`);
      throw error;
    }
  });
}

/** Opens a folder that the runner's configuration names. Undefined when it is missing. */
export function openConfigured(path: string, what: string, uid: number): Folder | undefined {
  if (!isAbsolute(path))
    throw unsafePath(`The ${what} is ${path ? `"${path}", not an absolute path` : 'not known'}.`);
  // Root has more rights than the user for whom it acts, and must not lend them to that user's links.
  const strict = isRoot() && uid !== 0;
  const full = strict ? resolve(path) : realPathOf(resolve(path));
  const { root } = parse(full);
  if (full === root) throw unsafePath(`The ${what} is ${root}, the top of the file system.`);
  const folder = descend(Folder.open(root), stepsBelow(root, full) ?? [], strict);
  if (!folder || !strict) return folder;
  // The user can give the expected name to a neighbouring folder of someone else's.
  const stat = folder.stat();
  if (stat.uid === uid || stat.mode & WRITABLE_BY_OTHERS) return folder;
  folder.close();
  throw unsafePath(`The ${what}, ${path}, does not belong to the runner's user.`);
}

const PLACES = { workFolder: 'work folder', toolCache: 'tool cache', home: 'HOME' };

/** Opens one of the folders to which a wipe is bound, or `steps` below it. */
export function openPlace(
  bounds: Bounds,
  place: keyof typeof PLACES,
  steps: string[] = [],
): Folder | undefined {
  const top = openConfigured(bounds[place], PLACES[place], bounds.uid);
  return top && descend(top, steps);
}
