// Builds a sandbox's file tree, in its monitor's mount namespace, from a description that any step can write.
//
// Root lends only the right to mount. Each path is looked up with the job's uid, a source is named by descriptor, and
// a folder of the mask has the real one's owner and mode. So the tree shows no more than the user can reach. Root never
// runs a program from it.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { onlyRootWrites, pinned, readBounded } from '../../host/pinned.js';
import { pathsIn } from '../../host/stored.js';
import type { User } from '../../protocol/installed.js';
import { EXCHANGE, holderOf } from '../../protocol/places.js';
import type { MaskEntry, Tree } from '../../protocol/sandbox.js';
import { at, bind, deleteLater, makeLike, mountAll, overlay, reach } from '../mounts.js';
import type { Line, Open } from '../mounts.js';
import type { Member, Part, Site } from './description.js';

const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'];
const DEVICE_LINKS = { fd: '/proc/self/fd', stdin: 'fd/0', stdout: 'fd/1', stderr: 'fd/2', ptmx: 'pts/ptmx' };
/** xino's inode numbers are too large for JavaScript, whose tools would take two files for one. */
const OVERLAY = 'nosuid,nodev,metacopy=off,xino=off';
const READ_ONLY = `${OVERLAY},ro,redirect_dir=nofollow,X-mount.mkdir`;
/** With an index, a file that changes keeps its other names. Without `volatile`, an unmount would sync the disk. */
const WRITABLE = `${OVERLAY},index=on,redirect_dir=on,volatile`;
/** Their names must fit a page of mount options. */
const MOST_LAYERS = 150;
const MAX_COPIED_MIB = 64;
const [FUSE, BTRFS] = [0x65735546, 0x9123683e];
const OPAQUE = { overlay: { opaque: 'y' } } as const;

/** Where a path of an overlay lies in each of its layers. */
const placeIn = (part: Part, path: string): string => join(part.key, part.top, relative(part.path, path));
const keyOf = (name: string): string => createHash('sha256').update(name).digest('hex').slice(0, 32);
const hasEntries = (folder: string): boolean => pathsIn(folder).length > 0;

/** `work` must be synchronous: the whole process has the user's rights meanwhile. It has the groups already. */
function asUser<T>({ uid, gid }: User, work: () => T): T {
  const own = process as Required<NodeJS.Process>;
  try {
    own.setegid(gid);
    own.seteuid(uid);
    return work();
  } finally {
    own.seteuid(0);
    own.setegid(0);
  }
}

/** Whether only root can change where a folder's names lead. A FUSE server could claim any owner. */
function isRoots(folder: string): boolean {
  if (folder !== '/' && !isRoots(dirname(folder))) return false;
  return onlyRootWrites(fs.lstatSync(folder)) && fs.statfsSync(folder).type !== FUSE;
}

/** `mask/` lies under the steps' writes. `points/` lies over them, so that no step's symlink can redirect a mount. */
function membersOf(parts: Map<string, Part>, mask: MaskEntry[], user: User): Map<string, Member> {
  const members = new Map<string, Member>();
  function add(side: string, part: Part | undefined, path: string, member?: Partial<Member>): void {
    if (!part?.key) return;
    const name = join(side, placeIn(part, path));
    const known = members.get(name);
    // tar would write through a symlink of the mask's own.
    if (known && (known.content ?? member?.content) !== undefined)
      throw new Error(`${path} is in the mask twice`);
    if (!known && path !== part.path) add(side, part, dirname(path));
    const like = member?.like ?? known?.like ?? fs.lstatSync(path);
    if (member?.content === undefined && (like.mode & fs.constants.S_IFMT) !== fs.constants.S_IFDIR)
      throw new Error(`${path} is no folder, or lies behind a symlink`);
    members.set(name, { ...known, ...member, like });
  }
  let room = MAX_COPIED_MIB << 20;
  for (const { path, kind, text } of mask) {
    const part = parts.get(path) ?? holderOf(parts, path);
    if (kind === 'hide') add('mask', part, path, OPAQUE);
    else if (kind === 'copy') {
      // A symlink in the place of a layer's root would lead the mount elsewhere.
      if (parts.has(path)) throw new Error(`${path} is in the mask twice`);
      const stat = fs.lstatSync(path);
      const size = text?.length ?? stat.size;
      if (size > room) throw new Error(`the hidden files that it is given have over ${MAX_COPIED_MIB} MiB`);
      const bytes = (): Buffer => (text === undefined ? readBounded(path, room) : Buffer.from(text));
      const content = stat.isSymbolicLink() ? fs.readlinkSync(path) : bytes();
      room -= content.length;
      add('mask', part, path, { content, like: { ...user, mode: stat.mode, mtimeMs: stat.mtimeMs } });
    } else if (part?.path !== path)
      add('mask', part, path, { overlay: { redirect: `/${relative(part?.path ?? '/', path)}` } });
  }
  for (const { path, source } of parts.values()) {
    const point = fs.fstatSync(source).isDirectory() ? OPAQUE : { content: Buffer.alloc(0) };
    add('points', holderOf(parts, path), path, point);
  }
  return members;
}

function devices(folder: string): Line[] {
  for (const name of ['pts', 'shm', basename(EXCHANGE)])
    fs.mkdirSync(`${folder}/${name}`, { recursive: true });
  for (const [name, target] of Object.entries(DEVICE_LINKS)) fs.symlinkSync(target, `${folder}/${name}`);
  for (const name of DEVICES) fs.writeFileSync(`${folder}/${name}`, '');
  return [
    ...DEVICES.map((name) => bind(`/dev/${name}`, `${folder}/${name}`)),
    ['devpts', `${folder}/pts`, 'devpts', 'newinstance,ptmxmode=666'],
  ];
}

/** The lines that show a part at its `view`. `named` gives a folder a name that is short enough for the options. */
function linesOf(site: Site, part: Part, named: (path: string) => string): Line[] {
  const { stage, own, earlier } = site;
  const { path, source, view, key, top } = part;
  const stat = fs.fstatSync(source);
  if (stat.isDirectory()) fs.mkdirSync(view, { recursive: true });
  else fs.writeFileSync(view, '');
  if (path === '/dev') return devices(view);
  if (!key) return [bind(at(source), view, 'bind,ro,nosuid,nodev')];
  // An overlay reads with root's capabilities, which the kernel's own file systems go by.
  const { blocks, type } = fs.statfsSync(at(source));
  if (blocks === 0) throw new Error(`${path} is on a file system that takes no layer`);
  const [upper, work, base] = [`${own}/${key}`, `${stage}/open/work/${key}`, `${stage}/base/${key}`];
  const [points, mask] = [`${stage}/points/${key}`, `${stage}/mask/${key}`];
  fs.mkdirSync(work, { recursive: true });
  // The launcher may list it, and reach nothing in it.
  fs.mkdirSync(`${work}/index`, 0o744);
  makeLike(upper, stat);
  // The kernel refuses a lower layer that lies in another. Seen through an overlay of its own, it does not.
  const overlaps = stat.dev === fs.statSync(stage).dev || type === BTRFS;
  const written = earlier.map((step) => `${step}/${key}`).filter(hasEntries);
  const lower = [points, ...written.map(named), mask, overlaps ? `${base}/view` : at(source)];
  // An index needs file handles, which a disk with no UUID has only under an upper layer. `mount` makes each folder.
  const unused = `upperdir=${base}/upper,workdir=${base}/work,index=on,nfs_export=on`;
  const through = overlay('sandbox', `${base}/upper/../work/../view`, [at(source)], READ_ONLY, unused);
  return [
    ...(overlaps ? [through] : []),
    overlay('sandbox', view, lower, WRITABLE, `upperdir=${upper}`, `workdir=${work}`),
    ...(top ? [bind(`${view}/${top}`, view)] : []),
  ];
}

/** Drops an exported path from an earlier step's writes. That step chose the way to it, so no symlink is followed. */
function forget(path: string, trash: string): void {
  if (!fs.existsSync(dirname(path))) return;
  pinned(dirname(path), (parent) => {
    const entry = `${parent}/${basename(path)}`;
    if (fs.readlinkSync(parent) !== dirname(path) || !fs.statSync(parent).isDirectory()) return;
    if (fs.lstatSync(entry, { throwIfNoEntry: false }))
      fs.renameSync(entry, `${fs.mkdtempSync(`${trash}/`)}/entry`);
  });
}

/** Gives `RunningSandbox.writes`. The mounts go with the namespace, so there is nothing to undo. */
export async function buildTree(site: Site, tree: Tree, open: Open): Promise<string[]> {
  const { stage, user, monitor, own } = site;
  const { mounts, mask, exported, exchange } = tree;
  const earlier = site.earlier.filter((step) => pathsIn(step).some(hasEntries));
  if (earlier.length > MOST_LAYERS)
    throw new Error(`a layer takes the writes of at most ${MOST_LAYERS} steps`);
  const inside = open(`/proc/${monitor}/root/.`);
  const pin = (path: string): number => reach(path, open, undefined, inside) ?? open(at(inside) + path);
  const parts = new Map<string, Part>();
  const [members, real, forgotten] = asUser(user, () => {
    for (const { path, kind } of [...mounts, { path: '/dev' }, { path: '/proc' }]) {
      // The root of a layer cannot be opaque, so a hidden file system's overlay is mounted from one folder down.
      const isHidden = kind === 'layer' && mask.some((entry) => entry.path === path && entry.kind === 'hide');
      const top = isHidden ? 'hidden' : '';
      const key = kind === 'layer' ? keyOf(top + path) : '';
      const view = path === '/' ? `${stage}/open/tree` : `${stage}/view-${parts.size}`;
      parts.set(path, { path, source: pin(path), view, key, top });
    }
    // Where the layer has forgotten a folder, what a step made of it would open another owner's folder of that name.
    const isOwn = (path: string): boolean =>
      (fs.lstatSync(path, { throwIfNoEntry: false }) ?? user).uid === user.uid;
    return [membersOf(parts, mask, user), pin(exchange), exported.filter(isOwn)] as const;
  });
  // Before tar has the members, since it fails if a folder appears just as it would make that.
  for (const { key } of parts.values())
    for (const side of ['mask', 'points']) fs.mkdirSync(join(stage, side, key), { recursive: true });
  const unpacked = site.unpack([...members]);
  for (const name of ['base', 'empty', 'trash']) fs.mkdirSync(`${stage}/${name}`, { recursive: true });
  for (const path of forgotten) {
    const part = holderOf(parts, path);
    if (part?.key) for (const step of earlier) forget(join(step, placeIn(part, path)), `${stage}/trash`);
  }
  if (forgotten.length > 0) deleteLater([`${stage}/trash`]);

  const named = (path: string): string => at(open(at(inside) + path));
  const ordered = [...parts.values()]
    .filter(({ path }) => path !== '/proc')
    .sort((a, b) => b.path.length - a.path.length);
  const layers = [own, ...earlier.map(named), `${stage}/empty`];
  const lines: Line[] = [
    ['sandbox', `${stage}/base`, 'tmpfs', 'defaults'],
    ...ordered.flatMap((part) => linesOf(site, part, named)),
    bind(at(real), `${parts.get('/dev')?.view ?? ''}/${basename(EXCHANGE)}`, 'bind,nosuid,nodev'),
    // For the launcher, outside the tree.
    ...['writes', 'again'].map((name) => overlay('sandbox', `${stage}/open/${name}`, layers, READ_ONLY)),
  ];
  const fault = await unpacked;
  if (fault) throw new Error(fault.split('\n')[0]);
  // Each goes into the nearest that holds it, the deepest first, and takes along what it holds itself.
  for (const { path, view } of ordered) {
    const outer = holderOf(parts, path);
    if (!outer) continue;
    const target = join(outer.view, relative(outer.path, path));
    // A mount point in a user's real folder could be swapped for a symlink, so it is pinned once that is mounted.
    const isDirectlyOn = fs.statSync(dirname(path)).dev === fs.fstatSync(outer.source).dev;
    const isFixed = outer.key || (isDirectlyOn && isRoots(dirname(path)));
    if (!isFixed) await mountAll(stage, lines.splice(0), monitor);
    lines.push(bind(view, isFixed ? target : at(pin(target)), 'rbind'));
  }
  await mountAll(stage, lines, monitor);
  return mounts.map(({ path }) => join(parts.get(path)?.key ?? '', parts.get(path)?.top ?? ''));
}
