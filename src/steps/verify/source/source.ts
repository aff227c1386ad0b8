// Compares a checkout with the job's commit, submodules included.
import { hash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync, type Dirent } from 'node:fs';
import { join, posix } from 'node:path';
import { runFrom } from '../../../decide/facts/event.js';
import { compileGlob } from '../../../globs/globs.js';
import { textOf } from '../../../host/deletion/folder.js';
import { isWindows } from '../../../host/system.js';
import { codeOf, messageOf, tryTo } from '../../../protocol/errors.js';
import { FindingError, type Finding } from '../../../protocol/finding.js';
import { verifyFinding } from '../../../report/findings/verify.js';
import { counted, someOf } from '../../../report/text.js';
import type { VerifyInputs } from '../inputs.js';
import { changedInLayers } from '../job.js';
import type { Checked } from '../verify.js';
import { digestOf, unexplained } from './content.js';
import { algorithmOf, filesOf, gitFolderOf, Objects, onDisk, readTree, type Entry } from './objects.js';

export interface Change {
  path: string;
  change: 'changed' | 'deleted' | 'mode' | 'type' | 'unreadable';
  /** The sandboxed step in whose layer the file was changed. */
  step?: string;
}

export class Comparison {
  tracked = 0;
  untracked = 0;
  readonly changes: Change[] = [];
  readonly allowed: Change[] = [];
  /** Left out by a sparse checkout. */
  readonly sparse: string[] = [];
  /** Whether files count as deleted only because the sparse patterns came after the checkout. */
  lateSparse = false;
  readonly emptySubmodules: string[] = [];

  constructor(
    readonly commit: string,
    readonly scratch: string,
    private readonly isAllowed: (path: string) => boolean,
  ) {}

  note(change: Change): void {
    (this.isAllowed(change.path) ? this.allowed : this.changes).push(change);
  }
}

function listing(root: string, path: string): Map<string, Dirent> {
  const entries = readdirSync(onDisk(root, path), { withFileTypes: true, encoding: 'latin1' });
  return new Map(entries.filter(({ name }) => name !== '.git').map((entry) => [entry.name, entry]));
}

function countFiles(root: string, folder: string, entries: Iterable<Dirent>): number {
  let count = 0;
  for (const entry of entries) {
    const path = `${folder}/${entry.name}`;
    // A container may have left a folder closed.
    count += entry.isDirectory()
      ? (tryTo(() => countFiles(root, path, listing(root, path).values())) ?? 1)
      : 1;
  }
  return count;
}

const GITIGNORE = { nobrace: true, noextglob: true, nonegate: true, posix: true };

function ruleOf(line: string): { wanted: boolean; folderOnly: boolean; test: (path: string) => boolean } {
  const pattern = line.replace(/^!|\/$/g, '');
  const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
  const test = compileGlob(glob.replace(/[()|+"]/g, '\\$&') || '*', GITIGNORE);
  return { wanted: !line.startsWith('!'), folderOnly: line.endsWith('/'), test };
}

/**
 * Tells which paths the patterns leave out. A sparse checkout looks like one whose files were deleted, so they count
 * only if they are older than `oldest`, when the first tracked file was made. A step cannot set those times.
 */
function sparsePatterns(
  gitFolder: string,
  oldest: number,
): { leavesOut: (path: string) => boolean; tooNew: boolean } | undefined {
  const file = join(gitFolder, 'info/sparse-checkout');
  // A symlink could borrow the age of any file.
  const stat = lstatSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile()) return undefined;
  const lines = readFileSync(file, 'utf8').split(/ *\r?\n/);
  const rules = lines.filter((line) => line && !line.startsWith('#')).map(ruleOf);
  function isWanted(path: string, isFolder: boolean): boolean {
    if (path === '.') return false;
    const rule = rules.findLast(({ folderOnly, test }) => (isFolder || !folderOnly) && test(path));
    return rule?.wanted ?? isWanted(posix.dirname(path), true);
  }
  return {
    leavesOut: (path) => !isWanted(path, false),
    tooNew: oldest === Infinity || stat.ctimeMs > oldest,
  };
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
  ) {}

  note({ path }: Entry, change: Change['change']): void {
    this.result.note({ path: this.prefix + textOf(path), change });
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
      if (hash(algorithmOf(id), blob) !== id) this.note(entry, 'changed');
    } else if (!found.isFile() || (kind === 'symlink' && !isWindows)) {
      this.note(entry, 'type');
    } else {
      const { id: actual, stat } = digestOf(onDisk(this.root, path), algorithmOf(id));
      this.oldest = Math.min(this.oldest, stat.birthtimeMs || stat.ctimeMs);
      if (actual !== id) this.differing.push(entry);
      if (!isWindows && Boolean(stat.mode & 0o100) !== (kind === 'executable')) this.note(entry, 'mode');
    }
  }
}

/** Adds a checkout to `result`, under `prefix` if it is a submodule. False if none there has this commit. */
async function add(result: Comparison, root: string, commit: string, prefix = ''): Promise<boolean> {
  const gitFolder = gitFolderOf(root);
  if (!gitFolder) return false;
  const objects = new Objects(gitFolder, commit, result.scratch);
  const tree = await readTree(objects, commit);
  if (!tree) return false;
  const walk = new Walk(result, root, prefix);
  walk.folder(tree);
  for (const entry of await unexplained(objects, root, walk.differing, tree)) walk.note(entry, 'changed');

  const patterns = walk.missing.length ? sparsePatterns(gitFolder, walk.oldest) : undefined;
  for (const entry of walk.missing) {
    const leftOut = patterns?.leavesOut(textOf(entry.path)) ?? false;
    if (leftOut && !patterns?.tooNew) result.sparse.push(prefix + textOf(entry.path));
    else walk.note(entry, 'deleted');
    result.lateSparse ||= leftOut && patterns?.tooNew === true;
  }

  for (const entry of walk.submodules) {
    const path = textOf(entry.path);
    const inner = join(root, path);
    const failed = (error: unknown): never => {
      throw new Error(`in the submodule ${path}, ${messageOf(error)}`);
    };
    if (readdirSync(inner).length === 0) result.emptySubmodules.push(prefix + path);
    else if (!(await add(result, inner, entry.id, `${prefix}${path}/`).catch(failed)))
      walk.note(entry, 'changed');
  }
  return true;
}

const WORDS: Record<Change['change'], string> = {
  changed: 'was changed',
  deleted: 'was deleted',
  mode: 'had its executable bit changed',
  type: 'was replaced by another kind of file',
  unreadable: 'cannot be read',
};
const LATE_SPARSE =
  'The sparse-checkout patterns were written after the files, which is how a build would hide a deletion. Use the `sparse-checkout` input of actions/checkout in a clean workspace, or list the missing files in `allow-changes`.';

const unverified = (seen: string): FindingError =>
  new FindingError([verifyFinding('verify-source-unverified', seen)]);

/** The checkout against whichever of `commits` it is closest to. */
async function closest(commits: string[], inputs: VerifyInputs, scratch: string): Promise<Comparison> {
  const root = inputs.checkout;
  if (commits.length === 0) throw unverified('GITHUB_SHA does not name a commit.');
  if (!gitFolderOf(root)) throw unverified(`There is no .git in ${root}.`);
  const all: Comparison[] = [];
  for (const commit of commits) {
    const result = new Comparison(commit, scratch, inputs.allowsChange);
    const isThere = await add(result, root, commit).catch((error: unknown) => {
      throw unverified(`${root} cannot be compared with ${commit}: ${messageOf(error)}.`);
    });
    if (isThere && result.changes.length + result.allowed.length === 0) return result;
    if (isThere) all.push(result);
  }
  const [best] = all.sort(
    (a, b) => a.changes.length - b.changes.length || a.allowed.length - b.allowed.length,
  );
  if (!best) throw unverified(`The checkout in ${root} does not have ${commits.join(' or ')}.`);
  return best;
}

export async function checkSource(step: Checked, inputs: VerifyInputs, scratch: string): Promise<Finding[]> {
  const commits = [...new Set([runFrom(step.env).sha, step.terms.headSha])].filter(Boolean);
  const source = await closest(commits, inputs, scratch);
  for (const change of changedInLayers(step.env, inputs.checkout)) source.note(change);
  const { commit, changes, sparse, lateSparse } = (step.source = source);
  const findings = changes.map(({ path, change, step: inLayer }) => {
    const what = `${path} ${WORDS[change]}`;
    if (inLayer !== undefined)
      return verifyFinding('verify-source-changed', `${what} in the layer of the sandboxed step ${inLayer}.`);
    const detail = lateSparse && change === 'deleted' ? { fix: LATE_SPARSE } : {};
    return verifyFinding('verify-source-changed', `${what}, compared with ${commit.slice(0, 12)}.`, detail);
  });
  if (sparse.length === 0) return findings;
  const seen = `The checkout is sparse, and lacks ${counted(sparse.length, 'tracked file')}: ${someOf(sparse)}.`;
  return [...findings, verifyFinding('verify-source-sparse', seen)];
}
