// The repositories in the workspace. Their `.git` can hold a token, and runs code in any later step that calls git.
import { lstatSync, opendirSync, readlinkSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { readBounded } from '../../host/account.js';
import { pinned } from '../../host/deletion/folder.js';
import { isWithin } from '../../protocol/places.js';

const DEEPEST = 3;
/** However large the workspace is, a step's start reads no more than this. */
const MOST_ENTRIES = 1000;
const MAX_BYTES = 64 << 20;

export function entryAt(path: string): ReturnType<typeof lstatSync> {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Breadth first, and into no symlink. `visit` says whether to look inside a folder. */
function search(top: string, deepest: number, visit: (folder: string) => boolean): void {
  let left = MOST_ENTRIES;
  const queue: [string, number][] = [[top, 1]];
  for (const [folder, depth] of queue) {
    if (left <= 0) return;
    try {
      const entries = opendirSync(folder);
      for (let entry; left-- > 0 && (entry = entries.readSync());) {
        const path = `${folder}/${entry.name}`;
        if (entry.isDirectory() && visit(path) && depth < deepest) queue.push([path, depth + 1]);
      }
      entries.closeSync();
    } catch {
      // What this user cannot read, the step cannot either.
    }
  }
}

const isCheckout = (folder: string): boolean => entryAt(`${folder}/.git`) !== undefined;

/** The workspace, its submodules, and what `actions/checkout` put under a `path`. `hints` are paths that may lie in one. */
export function findCheckouts(workspace: string, hints: string[]): string[] {
  const found = new Set([workspace]);
  search(workspace, DEEPEST, (folder) => {
    if (/\/(\.git|node_modules)$/.test(folder)) return false;
    if (isCheckout(folder)) found.add(folder);
    return true;
  });
  for (let folder of hints)
    for (; isWithin(workspace, folder); folder = dirname(folder)) if (isCheckout(folder)) found.add(folder);
  return [...found];
}

/** Changes when a plain step moves the checkout on, after which the layer's copy of the index would mislead. */
export function versionOf(git: string): string {
  return ['config', 'HEAD', 'logs/HEAD'].map((name) => entryAt(`${git}/${name}`)?.mtimeMs).join();
}

/** What a build has cloned for itself stays its own to change and delete. `times` are those of sandboxed steps. */
export function isBuildsOwn(checkout: string, times: [number, number][]): boolean {
  const git = `${checkout}/.git`;
  const changed = Number((entryAt(`${git}/config`) ?? entryAt(git))?.ctimeMs);
  return times.some(([from, to]) => from <= changed && changed <= to) && cleanedFiles(git).length === 0;
}

export function withoutTokens(text: string): string {
  return text.replace(/^[ \t]*extraheader[ \t]*=.*\n?/gim, '').replace(/(https?:\/\/)[^\s/"]+@/gi, '$1');
}

/** The text goes into the sandbox, so no symlink may lead the read to another file. */
function readInPlace(path: string): string {
  return pinned(path, (pin) => (readlinkSync(pin) === path ? readBounded(pin, MAX_BYTES).toString() : ''));
}

/** The files in a `.git` folder that hold a token, each with the text that the sandbox gets. */
export function cleanedFiles(git: string): [string, string][] {
  const folders = [git];
  search(`${git}/modules`, 8, (folder) => {
    if (entryAt(`${folder}/HEAD`) && entryAt(`${folder}/config`)) folders.push(folder);
    return !folders.includes(dirname(folder)) || relative(dirname(folder), folder) === 'modules';
  });
  return folders
    .flatMap((folder) => ['config', 'config.worktree', 'FETCH_HEAD'].map((name) => `${folder}/${name}`))
    .flatMap((path): [string, string][] => {
      const text = entryAt(path)?.isFile() ? readInPlace(path) : '';
      return withoutTokens(text) === text ? [] : [[path, withoutTokens(text)]];
    });
}
