// What a step did to the checkouts. git runs only on the real repositories, and on one made of the step's data alone.
import { cpSync, mkdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { Folder, nameOf, textOf } from '../../host/deletion/folder.js';
import { readBounded } from '../../host/pinned.js';
import { findProgram, mustRun, runProgram } from '../../host/programs.js';
import { isWithin } from '../../protocol/places.js';
import type { Name } from '../../protocol/sweep.js';
import type { Difference } from './export.js';
import { below, Copier, withFile } from './files.js';
import type { History } from './history.js';
import type { Trees } from './layer.js';
import { entryAt } from './paths.js';

const MAX_LOG_BYTES = 64 << 20;
/** What brings in others' commits, or only moves among those that are there. */
const NOT_MADE =
  /\t(fetch|clone|checkout|reset|branch|Branch|remote|(pull|merge)[^:]*: (Fast-forward|storing|fast-forward|forced-update)|(pull|rebase)[^:]*\((start|finish|abort)\))|^[^\t]*$/;
/** A configuration's own hooks may lie in the workspace, where the step has just written. */
const NO_HOOKS = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=', '-c', 'safe.directory=*'];

type Change = Omit<History['changed'][number], 'step'>;

const gitProgram = (): string => findProgram('git') ?? '/usr/local/bin/git';

function read<T>(top: Folder, path: Name, use: (pin: string) => T): T | undefined {
  return below(
    top,
    dirname(path),
    false,
    (folder) => folder.entry(basename(path)) && withFile(folder, basename(path), use),
  );
}

function changeOf(
  { view, real: outside }: Trees,
  { path, own, real }: Difference,
): Change['change'] | undefined {
  if (!own || !real) return 'deleted';
  if (own.isFile() !== real.isFile() || own.isSymbolicLink() !== real.isSymbolicLink()) return 'type';
  const content = (top: Folder): Buffer | undefined =>
    own.isFile()
      ? read(top, path, (pin) => readFileSync(pin))
      : below(top, dirname(path), false, (folder) => readlinkSync(folder.at(basename(path)), 'buffer'));
  if (own.size !== real.size || !content(view)?.equals(content(outside) ?? Buffer.alloc(0))) return 'changed';
  return (own.mode ^ real.mode) & 0o100 ? 'mode' : undefined;
}

/** The tracked files that this step changed in its layer alone. */
export async function changedSource(
  trees: Trees,
  behind: Difference[],
  workspace: string,
): Promise<Change[]> {
  const tops = new Map<string, string | undefined>();
  function checkoutOf(folder: string): string | undefined {
    if (!tops.has(folder) && isWithin(workspace, folder))
      tops.set(folder, entryAt(`${folder}/.git`) ? folder : checkoutOf(dirname(folder)));
    return tops.get(folder);
  }
  const indexes = new Map<string, Set<Name>>();
  const changes: Change[] = [];
  for (const difference of behind) {
    const { path, real, isRecent } = difference;
    const top =
      isRecent &&
      real &&
      !real.isDirectory() &&
      !/\/\.git(\/|$)/.test(path) &&
      checkoutOf(dirname(textOf(path)));
    if (!top) continue;
    if (!indexes.has(top)) {
      const { code, bytes } = await runProgram(gitProgram(), [...NO_HOOKS, 'ls-files', '-z'], { cwd: top });
      // Where git cannot say, any file may be tracked.
      indexes.set(
        top,
        new Set(
          code === 0
            ? bytes.toString('latin1').split('\0')
            : behind.map((each) => relative(nameOf(top), each.path)),
        ),
      );
    }
    const change = indexes.get(top)?.has(relative(nameOf(top), path)) && changeOf(trees, difference);
    if (change) changes.push({ path: textOf(path), change });
  }
  return changes;
}

/** For each repository, the reflog lines of the commits and tags that were made in the layer. */
export function madeCommits(
  { view, real }: Trees,
  behind: Difference[],
  gitFolders: string[],
): [string, string][] {
  const linesAt = (top: Folder, path: Name): string[] =>
    below(top, path, false, (folder) => folder.list().flatMap((name) => linesAt(top, `${path}/${name}`))) ??
    read(top, path, (pin) => readBounded(pin, MAX_LOG_BYTES).toString().split('\n')) ??
    [];
  const paths = behind.flatMap(({ path, own }) =>
    own && /\/logs(\/(HEAD$|refs($|\/(heads|tags)))|$)/.test(path) ? path : [],
  );
  return gitFolders.flatMap((git) =>
    paths
      .filter((path) => isWithin(`${nameOf(git)}/logs`, path))
      .flatMap((path) => {
        const known = new Set(linesAt(real, path));
        return linesAt(view, path).filter(
          (line) => !known.has(line) && !NOT_MADE.test(line) && /\t(?!WIP on |On |update by push)/.test(line),
        );
      })
      .map((line): [string, string] => [git, line]),
  );
}

/** Brings a repository's branches, tags and HEAD out of the layer. `git fetch` checks each object, and takes no more. */
export async function importCommits({ view }: Trees, git: string, scratch: string): Promise<void> {
  const data = /^\/(HEAD|packed-refs|shallow|(refs|reftable)(\/.*)?|objects(\/(pack|[0-9a-f]{2})(\/.*)?)?)$/s;
  mkdirSync(`${scratch}/objects/info`, { recursive: true });
  writeFileSync(`${scratch}/objects/info/alternates`, `${git}/objects\n`);
  cpSync(`${git}/config`, `${scratch}/config`);
  // The real repository has lent its objects, and nothing but a plain file can lead git elsewhere.
  const isNew = (path: Name): boolean => !path.startsWith('/objects/') || !entryAt(git + path);
  Folder.open(scratch).within((to) => {
    const copier = new Copier(
      to,
      (path, entry) =>
        data.test(path) && (entry.isDirectory() || (entry.isFile() && path !== '/objects' && isNew(path))),
    );
    below(view, nameOf(git), false, (from) => {
      for (const name of from.list()) copier.tree(from, to, `/${name}`);
    });
  });
  const run = (folder: string, ...args: string[]): Promise<string> =>
    mustRun(gitProgram(), [...NO_HOOKS, `--git-dir=${folder}`, ...args], {
      cwd: dirname(git),
      timeoutMs: 0,
    }).then((text) => text.trim());
  const commitOf = (folder: string): Promise<string> =>
    run(folder, 'rev-parse', '-q', '--verify', 'HEAD^{commit}').catch(() => '');
  const [before, commit, branch] = await Promise.all([
    commitOf(git),
    commitOf(scratch),
    run(scratch, 'symbolic-ref', '-q', 'HEAD').catch(() => ''),
  ]);
  const options = [
    '--quiet',
    '--prune',
    '--no-tags',
    '--no-recurse-submodules',
    '--update-head-ok',
    '--update-shallow',
    '--no-auto-gc',
  ];
  const refs = ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*', ...(commit ? ['HEAD'] : [])];
  await run(git, '-c', 'fetch.fsckObjects=true', 'fetch', ...options, scratch, ...refs);
  if (branch.startsWith('refs/heads/')) await run(git, 'symbolic-ref', 'HEAD', branch);
  else if (commit) await run(git, 'update-ref', '--no-deref', 'HEAD', commit);
  if (commit && commit !== before) await run(git, 'read-tree', '--reset', 'HEAD');
}
