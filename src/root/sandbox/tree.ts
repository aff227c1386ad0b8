// Builds a sandbox's file tree from a list that any step can write.
//
// Root lends only the right to mount. Each source is opened, and each mount point made, with the job's uid, and both
// are named by descriptor, so no symlink or rename can redirect a mount. Root never runs a program from the tree.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { mountTable } from '../../host/proc.js';
import { codeOf, messageOf } from '../../protocol/errors.js';
import type { Account } from '../../protocol/installed.js';
import { isWithin } from '../../protocol/places.js';
import type { Mount } from '../../protocol/sandbox.js';
import { at, makeLike, mountAll, overlay, withDescriptors, type Line, type Open } from '../mounts.js';

export type User = Pick<Account, 'uid' | 'gid' | 'groups'>;

export interface Site {
  /** Where this step's mounts are put together. */
  stage: string;
  /** Where the writes are kept. */
  layer: string;
  user: User;
}

const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'];
const DEVICE_LINKS = { fd: '/proc/self/fd', stdin: 'fd/0', stdout: 'fd/1', stderr: 'fd/2', ptmx: 'pts/ptmx' };
/**
 * With redirects, a step could rename a folder and so find, in the next step, what a mount hid in it. Without
 * `volatile`, each unmount would sync the whole disk.
 */
const OVERLAY = 'nosuid,nodev,index=off,metacopy=off,redirect_dir=nofollow,volatile';

/** `work` must be synchronous: the whole process has the user's rights meanwhile. */
function asUser<T>({ uid, gid, groups }: User, work: () => T): T {
  const own = process as Required<NodeJS.Process>;
  const before = { gid: own.getegid(), groups: own.getgroups() };
  try {
    own.setgroups(groups);
    own.setegid(gid);
    own.seteuid(uid);
    return work();
  } finally {
    own.seteuid(0);
    own.setegid(before.gid);
    own.setgroups(before.groups);
  }
}

/** The line that shows a mount's content in a place of root's. */
function viewOf({ stage, layer, user }: Site, mount: Mount, source: number, mounted: string[]): Line {
  const { path, kind, version } = mount;
  const stat = fs.fstatSync(source);
  // Writes belong to one real folder. Over another, a step's own folders would open root's of the same name.
  const identity = kind === 'empty' ? [] : [stat.dev, stat.ino, stat.birthtimeMs, version];
  const key = createHash('sha256')
    .update(JSON.stringify([layer, path, kind, ...identity]))
    .digest('hex')
    .slice(0, 24);
  const [view, upper] = [`${stage}/${key}`, `${layer}/${key}`];
  if (stat.isDirectory()) fs.mkdirSync(view);
  else fs.writeFileSync(view, '');
  if (kind === 'empty') {
    makeLike(upper, { ...user, mode: stat.mode | 0o700 });
    return [upper, view, 'none', 'bind,private'];
  }
  // Recursive, so that what a lockdown made read-only stays so. Private, so that nothing propagates back.
  if (kind === 'real') return [at(source), view, 'none', 'rbind,rprivate'];
  if (kind === 'readonly') return [at(source), view, 'none', 'bind,ro,nosuid,nodev,private'];
  // An overlay reads with root's capabilities, which the kernel's own file systems go by.
  if (fs.statfsSync(at(source)).blocks === 0)
    throw new Error(`${path} is on a file system that takes no layer`);
  // Steps that run at once share one overlay. Otherwise it is mounted anew, and shows what plain steps have changed.
  const shared = mounted.find((other) => other.endsWith(`/${key}`));
  if (shared) return [shared, view, 'none', 'bind'];
  makeLike(upper, stat);
  // A volatile overlay's work folder serves once.
  const work = fs.mkdtempSync(`${upper}.`);
  return overlay('sandbox', view, [at(source)], { upper, work }, OVERLAY);
}

function devices(folder: string): Line[] {
  for (const name of ['pts', 'shm']) fs.mkdirSync(`${folder}/${name}`, { recursive: true });
  for (const [name, target] of Object.entries(DEVICE_LINKS)) fs.symlinkSync(target, `${folder}/${name}`);
  for (const name of DEVICES) fs.writeFileSync(`${folder}/${name}`, '');
  return [
    ...DEVICES.map((name): Line => [`/dev/${name}`, `${folder}/${name}`, 'none', 'bind,private']),
    ['devpts', `${folder}/pts`, 'devpts', 'newinstance,ptmxmode=666'],
  ];
}

/** Follows no symlink: earlier sandboxed steps wrote the layer. */
function mountPoint(
  outer: { path: string; top: number },
  { path, isFolder }: { path: string; isFolder: boolean },
  open: Open,
): number {
  return path
    .slice(outer.path.length)
    .split('/')
    .filter(Boolean)
    .reduce((parent, name, index, names) => {
      const entry = `/proc/self/fd/${parent}/${name}`;
      try {
        if (isFolder || index < names.length - 1) fs.mkdirSync(entry);
        else fs.writeFileSync(entry, '', { flag: 'wx' });
      } catch (error) {
        if (codeOf(error) !== 'EEXIST')
          throw new Error(`${path} has no place inside (${codeOf(error)})`, { cause: error });
      }
      const opened = open(entry);
      if (fs.fstatSync(opened).isSymbolicLink())
        throw new Error(`a sandboxed step left a symlink on the way to ${path}`);
      return opened;
    }, outer.top);
}

/** The tree's root is then `root` in the stage. Unmounting the stage undoes it, whole or in part. */
export async function buildTree(site: Site, mounts: Mount[]): Promise<void> {
  const { stage, user } = site;
  await withDescriptors(async (open) => {
    const sources = asUser(user, () =>
      mounts.map((mount) => {
        const source = open(mount.path);
        const stat = fs.fstatSync(source);
        if (stat.isSymbolicLink() || fs.readlinkSync(`/proc/self/fd/${source}`) !== mount.path)
          throw new Error(`${mount.path} lies behind a symlink`);
        return { mount, source, isFolder: stat.isDirectory() };
      }),
    );
    const lines: Line[] = [[stage, stage, 'none', 'bind,private'], ...devices(`${stage}/dev`)];
    const mounted = mountTable().map(({ path }) => path);
    const parts = sources.map(({ mount, source, isFolder }) => {
      const line = viewOf(site, mount, source, mounted);
      lines.push(line);
      return { path: mount.path, view: line[1], isFolder };
    });
    fs.symlinkSync(parts[0]?.view ?? '', `${stage}/root`);
    await mountAll(stage, lines);
    // Each goes into the nearest that holds it, the deepest first, and takes along what it holds itself.
    const nested = [...parts, { path: '/dev', view: `${stage}/dev`, isFolder: true }]
      .sort((a, b) => b.path.length - a.path.length)
      .map((part) => ({ ...part, top: open(part.view) }));
    const joins = asUser(user, () =>
      nested.flatMap((part): Line[] => {
        const outer = nested.find(({ path }) => path !== part.path && isWithin(path, part.path));
        return outer ? [[part.view, at(mountPoint(outer, part, open)), 'none', 'rbind']] : [];
      }),
    );
    await mountAll(stage, joins);
  }).catch((error: unknown) => {
    throw new Error(`its files could not be mounted: ${messageOf(error)}`, { cause: error });
  });
}
