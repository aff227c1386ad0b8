// Where paths lead, and those that `--read` and `--write` name.
import { lstatSync, readdirSync, readlinkSync, realpathSync, type Stats } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pinned, readBounded } from '../../host/pinned.js';
import { messageOf, tryTo } from '../../protocol/errors.js';
import { isWithin } from '../../protocol/places.js';
import { wrongFlag } from './say.js';
import type { Site } from './site.js';

const MOST_LINKS = 40;
const MAX_SETTINGS_BYTES = 64 << 20;

export const entryAt = (path: string | Buffer): Stats | undefined =>
  tryTo(() => lstatSync(path, { throwIfNoEntry: false }));

export const namesIn = (folder: string): string[] => tryTo(() => readdirSync(folder)) ?? [];

/** The text goes into the sandbox, so no symlink may lead the read to another file. */
export function readInPlace(path: string): string | undefined {
  const read = (pin: string): string | undefined =>
    readlinkSync(pin) === path ? readBounded(pin, MAX_SETTINGS_BYTES).toString() : undefined;
  return entryAt(path)?.isFile() ? tryTo(() => pinned(path, read), 'EACCES') : undefined;
}

/** The path as realpath gives it, though it need not exist, and the symlinks on the way. `root` is a sandbox's `/`. */
export function follow(path: string, root = ''): { real: string; links: string[] } {
  if (!root && tryTo(() => realpathSync.native(path)) === path) return { real: path, links: [] };
  const names = path.split('/');
  const links: string[] = [];
  let real = '/';
  for (let name; (name = names.shift()) !== undefined;) {
    const next = join(real, name);
    if (!entryAt(root + next)?.isSymbolicLink()) real = next;
    else if (links.push(next) > MOST_LINKS) throw new Error('it lies behind too many symlinks');
    else {
      const target = readlinkSync(root + next);
      names.unshift(...target.split('/'));
      if (target.startsWith('/')) real = '/';
    }
  }
  return { real, links };
}

/** Such a symlink could show a later step whatever its maker chose. */
export function plantedIn({ workspace, history }: Site, path: string): string | undefined {
  const written = [workspace, ...history.runs.flatMap(({ writes }) => writes)];
  return follow(path).links.find((link) => written.some((folder) => isWithin(folder, link)));
}

export function isClosed({ closed, temp }: Site, path: string): boolean {
  const work = dirname(temp);
  return closed.some((folder) => isWithin(folder, path) && !(isWithin(folder, work) && isWithin(work, path)));
}

/** The runner expands nothing in `shell:`. */
function expand(path: string, { env }: Site): string {
  return path.replace(/^~(?=\/|$)/, '$HOME').replace(/\$\{?(\w+)\}?/g, (_, name: string) => {
    if (!env[name]) throw new Error(`$${name} is not set`);
    return env[name];
  });
}

/** The absolute path that an entry of `--read` or `--write` stands for. It throws a finding for one that cannot be. */
export function flaggedPath(site: Site, flag: 'read' | 'write', given: string, mayLack = false): string {
  const { workspace, temp } = site;
  try {
    const path = resolve(workspace, expand(given, site));
    const [{ real }, planted] = [follow(path), plantedIn(site, path)];
    if (planted)
      throw new Error(
        `${planted} is a symlink in a folder that sandboxed steps can write. Name the path that it leads to`,
      );
    if (!entryAt(real) && /[*?]/.test(given)) throw new Error('it takes no globs. Name the folder');
    if (real === '/' || /^\/(proc|sys)(\/|$)|^\/dev($|\/(?!shm(\/|$)))/.test(real))
      throw new Error('the sandbox has its own');
    if (isClosed(site, real)) throw new Error("no flag opens a runner's own files, or jobguard's");
    if (flag === 'read' && !mayLack && !entryAt(real)) throw new Error(`${real} does not exist`);
    if (flag === 'read') return path;
    if (isWithin(join(temp, '../_actions'), real)) throw new Error("the job's actions cannot be written");
    const inner = isWithin(workspace, real) ? real.slice(workspace.length) : '';
    if (/\/\.git\//i.test(inner))
      throw new Error('of a repository, only commits, branches and tags can be written, with `--write .git`');
    if (/^\/\.github(\/|$)/i.test(inner))
      throw new Error('writes to .github always go to the layer. Make them in a plain step');
    return path;
  } catch (error) {
    throw wrongFlag(`\`--${flag} ${given}\`: ${messageOf(error)}.`);
  }
}
