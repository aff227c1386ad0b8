// Deletes what a scope chooses in one folder, and lists it again until nothing chosen is left.
import { constants, mkdirSync, renameSync, rmdirSync, unlinkSync, type Stats } from 'node:fs';
import { codeOf, tryTo } from '../../protocol/errors.js';
import type { Bounds, Name, Stuck } from '../../protocol/wipe.js';
import { denialOf, may } from '../pinned.js';
import { mountTable } from '../proc.js';
import { isAmong } from '../programs.js';
import { isLinux } from '../system.js';
import type { Chooser, Removal, RemoveOptions } from './choice.js';
import { openPlace, textOf, type Folder } from './folder.js';

const PASSES = 4;
const MAX_STUCK = 1000;
// Below this, a folder is first moved to the top. That bounds the stack, open descriptors and path lengths.
export const MAX_DEPTH = 200;
const MAX_PATH_GROWTH = 400;
const HOISTED = '.jobguard-';

export const isDenied = (code: string): boolean => code === 'EACCES' || code === 'EPERM';

export function byName(goes: (name: Name) => boolean): Chooser {
  return (_path, _parent, name) => (goes(name) ? 'remove' : 'keep');
}

class Remover {
  readonly stuck: Stuck[] = [];
  private readonly mount: string;
  private readonly hoisted: Name[] = [];
  private failures = 0;
  budget: number;

  constructor(
    private readonly top: Folder,
    private readonly options: RemoveOptions,
  ) {
    this.mount = top.mount();
    this.budget = options.budget ?? Infinity;
  }

  /** Gives the top-level names under which something went. */
  pass(): Name[] {
    this.stuck.length = 0;
    const changed = this.sift(this.top, []);
    for (let name; (name = this.hoisted.pop());) this.remove(this.top, name, 0);
    return changed;
  }

  private sift(folder: Folder, above: string[]): Name[] {
    return this.list(folder).filter((name) => {
      const path = [...above, textOf(name)];
      const choice = this.options.choose(path, folder, name);
      if (choice === 'keep' || this.budget < 0) return false;
      if (choice === 'look' && path.length < MAX_DEPTH && folder.entry(name)?.isDirectory()) {
        return this.look(folder, name, path);
      }
      const movable = this.options.setAside && this.isOwned(folder.entry(name));
      return (movable && this.options.setAside?.(folder, name)) || this.remove(folder, name, 0);
    });
  }

  private look(parent: Folder, name: Name, path: string[]): boolean {
    const failures = this.failures;
    const inside = this.enter(parent, name, (folder) => ({
      changed: this.sift(folder, path).length > 0,
      empty: this.failures === failures && this.list(folder).length === 0,
    }));
    if (!inside) return false;
    return (inside.empty && this.remove(parent, name, 0)) || inside.changed;
  }

  private remove(parent: Folder, name: Name, depth: number): boolean {
    if (this.options.dryRun) return this.foresee(parent, name, depth);
    // Most entries are files, and an unlink never follows a link, so it is tried before any look at the type.
    const code = this.change(parent, name, unlinkSync);
    if (code === undefined) return true;
    if (code !== 'EISDIR' && !parent.entry(name)?.isDirectory()) return this.fail(parent.pathOf(name), code);
    const failures = this.failures;
    if (this.isTooDeep(parent, depth)) return this.hoist(parent, name);
    if (this.budget < Infinity && parent.isHuge(name)) this.budget = -1;
    if (this.budget < 0) return false;
    this.enter(parent, name, (folder) => {
      for (const entry of this.list(folder)) if (this.budget >= 0) this.remove(folder, entry, depth + 1);
    });
    if (this.failures > failures || this.budget < 0) return false;
    const last = this.change(parent, name, rmdirSync);
    // Where something was put there meanwhile, the next pass finds it.
    if (last === undefined || last === 'ENOTEMPTY' || last === 'ENOTDIR') return true;
    return this.fail(parent.pathOf(name), last);
  }

  private foresee(parent: Folder, name: Name, depth: number): boolean {
    const failures = this.failures;
    const stat = parent.entry(name);
    if (depth === 0 && !mayEmpty(parent)) return this.fail(parent.pathOf(name), 'EACCES');
    if (!stat?.isSymbolicLink() && isImmutable(parent.at(name)))
      return this.fail(parent.pathOf(name), 'EPERM');
    if (!stat?.isDirectory() || this.isTooDeep(parent, depth)) return true;
    this.enter(parent, name, (folder) => {
      const entries = this.list(folder);
      if (entries.length > 0 && !mayEmpty(folder)) this.fail(folder.path, 'EACCES');
      else for (const entry of entries) if (this.budget >= 0) this.foresee(folder, entry, depth + 1);
    });
    return this.failures === failures;
  }

  private isTooDeep(parent: Folder, depth: number): boolean {
    if (parent.descriptor !== undefined) return depth >= MAX_DEPTH;
    return depth > 0 && parent.path.length - this.top.path.length > MAX_PATH_GROWTH;
  }

  private hoist(parent: Folder, name: Name): boolean {
    const target = `${HOISTED}${process.hrtime.bigint().toString(36)}`;
    // Moving a folder rewrites its `..` entry, so it must be writable.
    if (this.enter(parent, name, (folder) => this.options.unlock?.(folder) ?? false) === undefined)
      return false;
    const code = this.change(parent, name, (path) => {
      renameSync(path, this.top.at(target));
    });
    if (code !== undefined) return this.fail(parent.pathOf(name), code);
    this.hoisted.push(target);
    return true;
  }

  private enter<T>(parent: Folder, name: Name, visit: (folder: Folder) => T): T | undefined {
    let folder: Folder | undefined;
    const code = this.change(parent, name, () => (folder = parent.open(name)));
    if (code !== undefined && code !== 'ENOTDIR') this.fail(parent.pathOf(name), code);
    return folder?.within((opened) => {
      if (opened.mount() === this.mount) return visit(opened);
      this.fail(opened.path, 'MOUNT');
      return undefined;
    });
  }

  private list(folder: Folder): Name[] {
    let names: Name[] = [];
    const code = this.change(folder, '.', () => (names = folder.list()));
    const exempt = folder === this.top && this.options.ownsTop;
    if (names.length > 0 && !exempt && !this.isOwned(folder.stat())) {
      this.fail(folder.path, 'EACCES');
      return [];
    }
    // A dry run changes no mode, so it cannot look into a folder that the real run would unlock.
    if (code !== undefined && !(this.options.dryRun && mayEmpty(folder))) this.fail(folder.path, code);
    this.budget -= names.length;
    return names;
  }

  /** A job can move or rename a folder that it cannot empty, so its place does not show that a job made it. */
  private isOwned(stat: Stats | undefined): boolean {
    return isAmong(this.options.owners, stat?.uid);
  }

  /** Gives the error's code, if any. An entry that is already gone is no error. */
  private change(parent: Folder, name: Name, act: (path: string | Buffer) => unknown): string | undefined {
    for (let retried = false; ; retried = true) {
      try {
        act(parent.at(name));
        return undefined;
      } catch (error) {
        const code = codeOf(error);
        if (code === undefined) throw error;
        if (code === 'ENOENT') return undefined;
        if (retried || !isDenied(code) || !this.options.unlock?.(parent)) return code;
      }
    }
  }

  private fail(path: Name, code: string): false {
    this.failures++;
    const mounted = code === 'EBUSY' && isLinux;
    if (this.stuck.length < MAX_STUCK)
      this.stuck.push({ path: textOf(path), code: mounted ? 'MOUNT' : code });
    return false;
  }
}

function mayEmpty(folder: Folder): boolean {
  const isOwn = tryTo(() => folder.stat().uid) === process.getuid?.();
  return isOwn || may(folder.at('.'), constants.W_OK | constants.X_OK);
}

/** Linux answers EPERM for that, and EACCES for a mere mode. */
const isImmutable = (path: string | Buffer): boolean => isLinux && denialOf(path, constants.W_OK) === 'EPERM';

export function removeFrom(top: Folder, options: RemoveOptions): Removal {
  const remover = new Remover(top, options);
  const removed = new Set<Name>();
  for (let pass = 1; ; pass++) {
    const changed = remover.pass();
    for (const name of changed) if (!name.startsWith(HOISTED)) removed.add(name);
    const result = { removed: removed.size, stuck: remover.stuck, finished: remover.budget >= 0 };
    if (changed.length === 0 || options.dryRun || !result.finished) return result;
    if (pass < PASSES) continue;
    const returning = changed.map((name) => ({ path: textOf(top.pathOf(name)), code: 'RETURNS' }));
    return { ...result, stuck: [...result.stuck, ...returning] };
  }
}

/** About as many entries as can be deleted in the time that it takes to start another process. */
export const SMALL = 1000;

// Root need not make the job wait for a large deletion: it moves the files where only root can go, and deletes
// them afterwards. A rename cannot cross file systems, so that place is in the work folder.

// No repository can have this name.
const TRASH = '_jobguard+trash-';

/** A job can give the name to a folder of root's, but not this mode. */
const TRASH_MODE = 0o1700;

export const isTrash = (name: Name): boolean => name.startsWith(TRASH);

const isOurs = ({ uid, mode }: Stats): boolean => uid === 0 && (mode & 0o7777) === TRASH_MODE;

function makeTrash(work: Folder): Folder {
  const name = `${TRASH}${process.pid}-${process.hrtime.bigint().toString(36)}`;
  mkdirSync(work.at(name), TRASH_MODE);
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
export function emptyTrash(bounds: Bounds): void {
  const { owners } = bounds;
  openPlace(bounds, 'workFolder')?.within((work) => {
    for (const name of work.list().filter((name) => isTrash(name) && work.entry(name)?.isDirectory())) {
      work.open(name).within((trash) => {
        if (isOurs(trash.stat()) && trash.mount() === work.mount())
          removeFrom(trash, { choose: () => 'remove', owners, ownsTop: true });
      });
    }
    removeFrom(work, { choose: byName(isTrash), owners });
  });
}

/** Reads Linux's mount table once, and tells whether an entry is a mount point or has one below it. */
export function mountFinder(): (parent: Folder, name: Name) => boolean {
  const points = mountTable().map(({ path }) => `${path}/`);
  return (parent, name) => {
    const path = `${parent.pathOf(name)}/`;
    return points.some((point) => point.startsWith(path));
  };
}
