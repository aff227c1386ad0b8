// Compares a checkout with one commit, submodules included.
import { hash } from 'node:crypto';
import { readdirSync, readlinkSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../../../host/deletion/folder.js';
import { isWindows } from '../../../host/system.js';
import { codeOf, messageOf } from '../../../protocol/errors.js';
import { digestOf, sparsePatterns, unexplained } from './content.js';
import { filesOf, gitFolderOf, Objects, onDisk, readTree, type Entry } from './objects.js';

export interface Change {
  path: string;
  change: 'changed' | 'deleted' | 'mode' | 'type' | 'unreadable';
}

export interface Comparison {
  commit: string;
  tracked: number;
  untracked: number;
  changes: Change[];
  /** Left out by a sparse checkout. */
  sparse: string[];
  /** Whether files count as deleted only because the sparse patterns came after the checkout. */
  lateSparse: boolean;
  emptySubmodules: string[];
}

export interface Place {
  root: string;
  scratch: string;
}

function listing(root: string, path: string): Map<string, Dirent> {
  const entries = readdirSync(onDisk(root, path), { withFileTypes: true, encoding: 'latin1' });
  return new Map(entries.filter(({ name }) => name !== '.git').map((entry) => [entry.name, entry]));
}

function countFiles(root: string, folder: string, entries: Iterable<Dirent>): number {
  let count = 0;
  for (const entry of entries) {
    const path = `${folder}/${entry.name}`;
    try {
      count += entry.isDirectory() ? countFiles(root, path, listing(root, path).values()) : 1;
    } catch {
      // A folder that a container left closed.
      count++;
    }
  }
  return count;
}

/** One pass over the disk. It follows no symlink, and opens only what a listing shows to be a file. */
class Walk {
  oldest = Infinity;
  readonly missing: Entry[] = [];
  readonly differing: Entry[] = [];
  readonly submodules: Entry[] = [];

  constructor(
    private readonly result: Comparison,
    private readonly root: string,
    private readonly prefix: string,
    private readonly algorithm: string,
  ) {}

  note({ path }: Entry, change: Change['change']): void {
    this.result.changes.push({ path: this.prefix + textOf(path), change });
  }

  folder({ path, entries = [] }: Entry): void {
    const present = listing(this.root, path);
    for (const entry of entries) {
      const found = present.get(entry.name);
      present.delete(entry.name);
      try {
        if (found) this.entry(entry, found);
        else for (const file of filesOf(entry)) this.missing.push(file);
      } catch (error) {
        if (!codeOf(error)) throw error;
        this.note(entry, 'unreadable');
      }
    }
    this.result.untracked += countFiles(this.root, path, present.values());
  }

  private entry(entry: Entry, found: Dirent): void {
    const { kind, path, id } = entry;
    if (kind === 'folder' || kind === 'submodule') {
      if (!found.isDirectory()) for (const file of filesOf(entry)) this.note(file, 'type');
      else if (kind === 'folder') this.folder(entry);
      else this.submodules.push(entry);
      return;
    }
    this.result.tracked++;
    if (kind === 'symlink' && found.isSymbolicLink()) {
      const written = readlinkSync(onDisk(this.root, path), 'latin1');
      const target = isWindows ? written.replaceAll('\\', '/') : written;
      const blob = Buffer.from(`blob ${target.length}\0${target}`, 'latin1');
      if (hash(this.algorithm, blob) !== id) this.note(entry, 'changed');
    } else if (!found.isFile() || (kind === 'symlink' && !isWindows)) {
      this.note(entry, 'type');
    } else {
      const { id: actual, stat } = digestOf(onDisk(this.root, path), this.algorithm);
      this.oldest = Math.min(this.oldest, stat.birthtimeMs || stat.ctimeMs);
      if (actual !== id) this.differing.push(entry);
      if (!isWindows && Boolean(stat.mode & 0o100) !== (kind === 'executable')) this.note(entry, 'mode');
    }
  }
}

/** Adds a checkout to `result`, under `prefix` if it is a submodule. False if none there has this commit. */
async function add(result: Comparison, place: Place, commit: string, prefix = ''): Promise<boolean> {
  const gitFolder = gitFolderOf(place.root);
  if (!gitFolder) return false;
  const objects = new Objects(gitFolder, commit, place.scratch);
  const tree = await readTree(objects, commit);
  if (!tree) return false;
  const walk = new Walk(result, place.root, prefix, objects.algorithm);
  walk.folder(tree);
  for (const entry of await unexplained(objects, place.root, walk.differing, tree))
    walk.note(entry, 'changed');

  const patterns = walk.missing.length ? sparsePatterns(gitFolder, walk.oldest) : undefined;
  for (const entry of walk.missing) {
    const leftOut = patterns?.leavesOut(textOf(entry.path)) ?? false;
    if (leftOut && !patterns?.tooNew) result.sparse.push(prefix + textOf(entry.path));
    else walk.note(entry, 'deleted');
    result.lateSparse ||= leftOut && patterns?.tooNew === true;
  }

  for (const entry of walk.submodules) {
    const path = textOf(entry.path);
    const inner = { ...place, root: join(place.root, path) };
    const failed = (error: unknown): never => {
      throw new Error(`in the submodule ${path}, ${messageOf(error)}`);
    };
    if (readdirSync(inner.root).length === 0) result.emptySubmodules.push(prefix + path);
    else if (!(await add(result, inner, entry.id, `${prefix}${path}/`).catch(failed)))
      walk.note(entry, 'changed');
  }
  return true;
}

/** Undefined if there is no checkout that has this commit. */
export async function compare(place: Place, commit: string): Promise<Comparison | undefined> {
  const result = {
    commit,
    tracked: 0,
    untracked: 0,
    changes: [],
    sparse: [],
    lateSparse: false,
    emptySubmodules: [],
  };
  return (await add(result, place, commit)) ? result : undefined;
}
