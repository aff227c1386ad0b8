// Compares a checkout with one commit, submodules included.
import { hash } from 'node:crypto';
import { readdirSync, readlinkSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { isWindows } from '../../../host/system.js';
import { codeOf, messageOf } from '../../../protocol/errors.js';
import { digestOf, unexplained } from './content.js';
import { filesOf, gitFolderOf, Objects, onDisk, readTree, textOf, type Entry } from './objects.js';
import { sparsePatterns } from './sparse.js';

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
  tracked = 0;
  untracked = 0;
  oldest = Infinity;
  readonly changes: Change[] = [];
  readonly missing: Entry[] = [];
  readonly differing: Entry[] = [];
  readonly submodules: Entry[] = [];

  constructor(
    private readonly root: string,
    private readonly algorithm: string,
  ) {}

  note({ path }: Entry, change: Change['change']): void {
    this.changes.push({ path: textOf(path), change });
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
    this.untracked += countFiles(this.root, path, present.values());
  }

  private entry(entry: Entry, found: Dirent): void {
    const { kind, path, id } = entry;
    if (kind === 'folder' || kind === 'submodule') {
      if (!found.isDirectory()) for (const file of filesOf(entry)) this.note(file, 'type');
      else if (kind === 'folder') this.folder(entry);
      else this.submodules.push(entry);
      return;
    }
    this.tracked++;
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

async function addSubmodule(result: Comparison, { root, scratch }: Place, entry: Entry): Promise<void> {
  const path = textOf(entry.path);
  if (readdirSync(join(root, path)).length === 0) {
    result.emptySubmodules.push(path);
    return;
  }
  const inner = await compare({ root: join(root, path), scratch }, entry.id).catch((error: unknown) => {
    throw new Error(`in the submodule ${path}, ${messageOf(error)}`);
  });
  if (!inner) {
    result.changes.push({ path, change: 'changed' });
    return;
  }
  const below = (name: string): string => `${path}/${name}`;
  result.tracked += inner.tracked;
  result.untracked += inner.untracked;
  result.lateSparse ||= inner.lateSparse;
  result.changes = result.changes.concat(inner.changes.map((one) => ({ ...one, path: below(one.path) })));
  result.sparse = result.sparse.concat(inner.sparse.map(below));
  result.emptySubmodules.push(...inner.emptySubmodules.map(below));
}

/** Undefined if there is no checkout that has this commit. */
export async function compare(place: Place, commit: string): Promise<Comparison | undefined> {
  const gitFolder = gitFolderOf(place.root);
  if (!gitFolder) return undefined;
  const objects = new Objects(gitFolder, commit, place.scratch);
  const tree = await readTree(objects, commit);
  if (!tree) return undefined;
  const walk = new Walk(place.root, objects.algorithm);
  walk.folder(tree);

  const attributes = walk.differing.length
    ? filesOf(tree).filter(({ name, kind }) => name === '.gitattributes' && kind !== 'symlink')
    : [];
  for (const entry of await unexplained(objects, place.root, walk.differing, attributes))
    walk.note(entry, 'changed');

  const { tracked, untracked, changes } = walk;
  const result: Comparison = {
    commit,
    tracked,
    untracked,
    changes,
    sparse: [],
    lateSparse: false,
    emptySubmodules: [],
  };
  const patterns = walk.missing.length ? sparsePatterns(gitFolder, walk.oldest) : undefined;
  for (const entry of walk.missing) {
    const leftOut = patterns?.leavesOut(textOf(entry.path)) ?? false;
    if (leftOut && !patterns?.tooNew) result.sparse.push(textOf(entry.path));
    else walk.note(entry, 'deleted');
    result.lateSparse ||= leftOut && patterns?.tooNew === true;
  }
  for (const entry of walk.submodules) await addSubmodule(result, place, entry);
  return result;
}
