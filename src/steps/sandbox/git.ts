// Finds the repositories whose logins must be hidden, and afterwards what a step did to them. git runs only on the real
// ones, and on one made of the step's data alone.
import { cpSync, mkdirSync, readlinkSync, writeFileSync, type Stats } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, relative, resolve } from 'node:path';
import { Folder, nameOf, textOf } from '../../host/deletion/folder.js';
import { readBounded } from '../../host/pinned.js';
import { findProgram, mustRun, runProgram } from '../../host/programs.js';
import { isWithin } from '../../protocol/places.js';
import type { Name } from '../../protocol/wipe.js';
import { below, Copier, withFile } from './files.js';
import type { Difference, Trees } from './layer.js';
import { entryAt, readInPlace } from './paths.js';
import { unavailable } from './say.js';
import type { History } from './site.js';
import { LOGIN_IN_URL } from './toolchains.js';

const MAX_LOG_BYTES = 64 << 20;
const MAX_PATH_BYTES = 4000;
const REFLOG = /\/logs(\/(HEAD$|refs($|\/(heads|tags)))|$)/;
/** What brings in others' commits, or only moves among those that are there. */
const NOT_MADE =
  /\t(fetch|clone|checkout|reset|branch|Branch|remote|WIP on |On |update by push|(pull|merge)[^:]*: (Fast-forward|storing|fast-forward|forced-update)|(pull|rebase)[^:]*\((start|finish|abort)\))|^[^\t]*$/;
/** A configuration's own hooks may lie in the workspace, where the step has just written. */
const NO_HOOKS = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=', '-c', 'safe.directory=*'];
const FETCH =
  '--quiet --prune --no-tags --no-recurse-submodules --update-head-ok --update-shallow --no-auto-gc';
const GIT_LOGIN =
  /^([ \t]*(?:\[[^\]\n]*\])?)[ \t]*(?:extraheader|helper|askpass|[\w-]*(?:token|pass(?:word)?|secret))[ \t]*=(?:.*\\\r?\n)*.*/gim;
/** What this user cannot read, the step cannot either. A loop leads to a folder that is being searched. */
const HARMLESS = /^$|: (Permission denied|No such file or directory|Not a directory)$|File system loop/;

type Change = History['changed'][number];

const gitProgram = (): string => findProgram('git') ?? '/usr/local/bin/git';

/** Every folder under these that has a `HEAD`, however deep. It is find's work, since that goes on beside the launcher's. */
export async function findHeads(tops: string[]): Promise<string[]> {
  // Two links mean no subfolder, and so no repository. Most files are in such folders.
  const search = ['-type', 'd', '-links', '2', '-prune', '-o', '-name', 'HEAD', '-printf', '%h\\0'];
  const { code, stdout, stderr } = await runProgram('find', [...tops, ...search], { timeoutMs: 0 });
  const fault = stderr.split('\n').find((line) => !HARMLESS.test(line));
  if (fault ?? code < 0) throw new Error(`The search for repositories failed: ${fault ?? 'find was killed'}`);
  return [...new Set(stdout.split('\0').filter(Boolean))];
}

/** Whether a folder with a `HEAD` is a repository's own: `.git`, a submodule's, or a bare clone. */
export function isRepository(folder: string): boolean {
  if (folder.includes('\uFFFD') || Buffer.byteLength(folder) > MAX_PATH_BYTES)
    throw unavailable(
      `${folder.slice(0, 300)} may be a repository, whose login cannot be hidden: its path is not UTF-8, or has over ${MAX_PATH_BYTES} bytes.`,
      'Rename or remove it in a plain step.',
    );
  return !!entryAt(`${folder}/objects`) && !!entryAt(`${folder}/refs`);
}

/** A repository's files that can hold a login, those that its configuration includes among them, with their texts. */
export function gitSettings(git: string): [path: string, text: string][] {
  const files: [string, string][] = [];
  const paths = new Set(['config', 'config.worktree', 'FETCH_HEAD'].map((name) => `${git}/${name}`));
  for (const path of paths) {
    const text = readInPlace(path);
    if (text !== undefined) files.push([path, text]);
    for (const [, named = ''] of text?.matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gim) ?? [])
      paths.add(resolve(dirname(path), named.replace(/^~(?=\/)/, homedir())));
  }
  return files;
}

/** What a step gets of one. git logs no tag by default, and the reflog must tell a tag that was made from a fetched one. */
export function forSandbox(path: string, text: string, keepsLogin = false): string {
  const given = keepsLogin ? text : text.replace(GIT_LOGIN, '$1').replace(LOGIN_IN_URL, '$1');
  return path.endsWith('/config') ? given.replace(/^(\s*logallrefupdates\s*=\s*)true$/im, '$1always') : given;
}

/** A file's bytes, or a symlink's target. */
function contentAt(top: Folder, path: Name, limit = Infinity): Buffer | undefined {
  const name = basename(path);
  return below(top, dirname(path), false, (folder) => {
    const entry = folder.entry(name);
    if (entry?.isSymbolicLink()) return readlinkSync(folder.at(name), 'buffer');
    return entry && withFile(folder, name, (pin) => readBounded(pin, limit));
  });
}

function changeOf(trees: Trees, { path, own, real }: Difference): Change['change'] | undefined {
  if (!own || !real) return 'deleted';
  if (own.isFile() !== real.isFile() || own.isSymbolicLink() !== real.isSymbolicLink()) return 'type';
  const outside = own.size === real.size && contentAt(trees.real, path);
  if (!outside || !contentAt(trees.view, path)?.equals(outside)) return 'changed';
  return (own.mode ^ real.mode) & 0o100 ? 'mode' : undefined;
}

/** Where git cannot say, any file may be tracked. */
async function trackedIn(checkout: string): Promise<(path: Name) => boolean> {
  const { code, bytes } = await runProgram(gitProgram(), [...NO_HOOKS, 'ls-files', '-z'], { cwd: checkout });
  const tracked = new Set(bytes.toString('latin1').split('\0'));
  return (path) => code !== 0 || tracked.has(relative(nameOf(checkout), path));
}

/** The tracked files that this step changed in its layer alone. */
export async function changedSource(trees: Trees, behind: Difference[]): Promise<Change[]> {
  function checkoutOf(folder: string): string | undefined {
    if (!isWithin(trees.site.workspace, folder)) return undefined;
    return entryAt(`${folder}/.git`) ? folder : checkoutOf(dirname(folder));
  }
  const indexes = new Map<string, (path: Name) => boolean>();
  const changes: Change[] = [];
  for (const difference of behind) {
    const { path, real, isRecent } = difference;
    if (!isRecent || !real || real.isDirectory() || /\/\.git(\/|$)/.test(path)) continue;
    const checkout = checkoutOf(dirname(textOf(path)));
    if (!checkout) continue;
    if (!indexes.has(checkout)) indexes.set(checkout, await trackedIn(checkout));
    const change = indexes.get(checkout)?.(path) && changeOf(trees, difference);
    if (change) changes.push({ path: textOf(path), change, step: trees.step });
  }
  return changes;
}

/** For each repository, the reflog lines of the commits and tags that were made in the layer. */
export function madeCommits({ view, real, gitFolders }: Trees, behind: Difference[]): [string, string][] {
  const linesAt = (top: Folder, path: Name): string[] =>
    below(top, path, false, (folder) => folder.list().flatMap((name) => linesAt(top, `${path}/${name}`))) ??
    contentAt(top, path, MAX_LOG_BYTES)?.toString().split('\n') ??
    [];
  return behind.flatMap(({ path, own }) => {
    const git = own && REFLOG.test(path) && gitFolders.find((each) => isWithin(`${nameOf(each)}/logs`, path));
    if (!git) return [];
    const known = new Set(linesAt(real, path));
    return linesAt(view, path)
      .filter((line) => !known.has(line) && !NOT_MADE.test(line))
      .map((line): [string, string] => [git, line]);
  });
}

/** Brings a repository's branches, tags and HEAD out of the layer. `git fetch` checks each object, and takes no more. */
export async function importCommits({ view }: Trees, git: string, scratch: string): Promise<void> {
  const data = /^\/(HEAD|packed-refs|shallow|(refs|reftable)(\/.*)?|objects(\/(pack|[0-9a-f]{2})(\/.*)?)?)$/s;
  mkdirSync(`${scratch}/objects/info`, { recursive: true });
  writeFileSync(`${scratch}/objects/info/alternates`, `${git}/objects\n`);
  cpSync(`${git}/config`, `${scratch}/config`);
  // The real repository has lent its objects, and nothing but a plain file can lead git elsewhere.
  const isNew = (path: Name): boolean => !path.startsWith('/objects/') || !entryAt(git + path);
  const isWanted = (path: Name, entry: Stats): boolean =>
    data.test(path) && (entry.isDirectory() || (entry.isFile() && path !== '/objects' && isNew(path)));
  Folder.open(scratch).within((to) => {
    const copier = new Copier(to, isWanted);
    below(view, nameOf(git), false, (from) => {
      for (const name of from.list()) copier.tree(from, to, `/${name}`);
    });
  });
  const options = { cwd: dirname(git), timeoutMs: 0 };
  const run = async (folder: string, ...args: string[]): Promise<string> =>
    (await mustRun(gitProgram(), [...NO_HOOKS, `--git-dir=${folder}`, ...args], options)).trim();
  const commitOf = (folder: string): Promise<string> =>
    run(folder, 'rev-parse', '-q', '--verify', 'HEAD^{commit}').catch(() => '');
  const before = await commitOf(git);
  const commit = await commitOf(scratch);
  const branch = await run(scratch, 'symbolic-ref', '-q', 'HEAD').catch(() => '');
  const refs = ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*', ...(commit ? ['HEAD'] : [])];
  await run(git, '-c', 'fetch.fsckObjects=true', 'fetch', ...FETCH.split(' '), scratch, ...refs);
  if (branch.startsWith('refs/heads/')) await run(git, 'symbolic-ref', 'HEAD', branch);
  else if (commit) await run(git, 'update-ref', '--no-deref', 'HEAD', commit);
  if (commit && commit !== before) await run(git, 'read-tree', '--reset', 'HEAD');
}
