// Opens the folders that a request names, or refuses them.
import { readlinkSync, realpathSync } from 'node:fs';
import { isAbsolute, parse, relative, resolve, sep } from 'node:path';
import { codeOf, FactError, fault, tryTo } from '../../protocol/errors.js';
import { isRoot } from '../programs.js';
import { Folder, nameOf, textOf } from './folder.js';

const WRITABLE_BY_OTHERS = 0o022;

export function unsafePath(seen: string): FactError {
  return new FactError([fault('wipe-unsafe-path', seen)]);
}

/** The names that lead from `parent` down to `path`: none if they are equal, undefined if it lies elsewhere. */
export function stepsBelow(parent: string, path: string): string[] | undefined {
  if (!isAbsolute(parent) || !isAbsolute(path)) return undefined;
  const rest = relative(parent, path);
  const steps = rest.split(sep).filter(Boolean);
  return isAbsolute(rest) || steps[0] === '..' ? undefined : steps;
}

export function realPathOf(path: string): string {
  return tryTo(() => path && realpathSync(path)) ?? path;
}

/** Opens `steps` below `top`, which it closes. Undefined when one of them is missing. */
export function descend(top: Folder, steps: readonly string[], followRootsLinks = false): Folder | undefined {
  const [step, ...rest] = steps;
  if (step === undefined) return top;
  return top.within(() => {
    const name = nameOf(step);
    const path = textOf(top.pathOf(name));
    try {
      if (followRootsLinks && top.entry(name)?.isSymbolicLink() && onlyRootWrites(top)) {
        const target = resolve(textOf(top.path), readlinkSync(top.at(name)));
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

function onlyRootWrites(folder: Folder): boolean {
  const { uid, mode } = folder.stat();
  return uid === 0 && !(mode & WRITABLE_BY_OTHERS);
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
