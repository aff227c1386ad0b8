// Decides what a sandboxed step sees of the machine's files.
import { constants, existsSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { textOf } from '../../host/deletion/folder.js';
import { may } from '../../host/pinned.js';
import type { MountInfo } from '../../host/proc.js';
import { isWithin, MAX_MASKED, MAX_MOUNTS } from '../../protocol/places.js';
import type { MaskEntry, Mount } from '../../protocol/sandbox.js';
import { findHeads, forSandbox, gitSettings, isRepository } from './git.js';
import { entryAt, follow, isClosed, namesIn, plantedIn, readInPlace } from './paths.js';
import { unavailable } from './say.js';
import type { Site } from './site.js';
import * as tools from './toolchains.js';
import type { Named } from './variables.js';

export interface Wanted {
  /** Absolute. They are shown whatever they are, so check a user's with `flaggedPath`. */
  reads: string[];
  writes: string[];
  /** Whether the checkouts keep their logins. */
  gitLogin?: boolean;
}

export interface View {
  mask: Mask;
  mounts: Mount[];
  /** With no symlink in them. */
  writes: string[];
  gitFolders: string[];
}

/** In RUNNER_TEMP: the runner's folders, each step's script with its secrets filled in, and actions/checkout's logins. */
const RUNNERS_OWN = /^([_.]|jobguard)|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/;

const LAYERED = /^(ext[234]|xfs|btrfs|zfs|f2fs|tmpfs|overlay)$/;
const READABLE = /^(overlay|sysfs|cgroup2?|squashfs|erofs|vfat|nfs4?|9p|virtiofs)$/;
const NOT_SHOWN = /^\/(proc|dev(?!\/shm$)|var\/lib\/(docker|containerd|kubelet))(\/|$)/;
/** A larger file is mounted, and so is read-only. */
const MAX_COPIED_BYTES = 256 << 10;

const decoded = (of: MountInfo): MountInfo => ({ ...of, path: textOf(of.path), root: textOf(of.root) });

/** Which of the machine's paths a sandbox sees, and the mounts that this takes. */
class Mask {
  readonly entries = new Map<string, MaskEntry>();
  /** The entries, and the folders that lead to them. */
  private readonly present = new Set<string>();
  private readonly files = new Set<string>();
  /** The mounts that may give files a second path. */
  private readonly shared: MountInfo[];

  constructor(private readonly table: MountInfo[]) {
    this.shared = table.filter((mount) => table.some((one) => one !== mount && one.device === mount.device));
  }

  /** Whether the real content of a path is out of sight. */
  hides(path: string): boolean {
    const kind = this.entries.get(path)?.kind;
    return kind ? kind === 'hide' : path !== '/' && !this.files.has(path) && this.hides(dirname(path));
  }

  /** Whether a real path exists inside, if only as an empty folder. */
  has(path: string): boolean {
    return this.present.has(path) || !this.hides(path);
  }

  put(entry: MaskEntry): void {
    this.entries.set(entry.path, entry);
    this.leadTo(entry.path);
  }

  show(path: string, writable = false): void {
    const entry = entryAt(path);
    if (!entry || !this.hides(path)) return;
    const isCopied = entry.isFile() && (writable || entry.size <= MAX_COPIED_BYTES);
    if (entry.isDirectory()) this.put({ path, kind: 'show' });
    else if (entry.isSymbolicLink() || (isCopied && may(path, constants.R_OK)))
      this.put({ path, kind: 'copy' });
    else {
      this.files.add(path);
      this.leadTo(path);
    }
  }

  hide(paths: string[]): void {
    for (const path of paths) {
      const entry = this.hides(path) ? undefined : entryAt(path);
      if (entry?.isDirectory()) this.put({ path, kind: 'hide' });
      else if (entry?.isFile()) this.put({ path, kind: 'copy', text: '' });
    }
  }

  replace(path: string, text: string): void {
    for (const each of [path, ...this.aliasesOf(path).filter((alias) => !this.hides(alias))])
      this.put({ path: each, kind: 'copy', text });
  }

  /** The real path, which `path` will lead to inside as well. */
  reach(path: string): string {
    const { real, links } = follow(path);
    for (const link of links) this.show(link);
    return real;
  }

  /** A bind mount gives a file a second path. These are the others that lead to `path`, or into it. */
  aliasesOf(path: string): string[] {
    // A mount in /run may be of anything, and is no secret of /run's.
    const isIn = (mount: MountInfo): boolean => isWithin(path, mount.path) && !isWithin('/run', mount.path);
    return this.shared
      .filter((mount) => isWithin(mount.path, path) || isIn(mount))
      .flatMap((mount) => {
        const inner = isWithin(mount.path, path) ? join(mount.root, relative(mount.path, path)) : mount.root;
        return this.shared.flatMap((other) => {
          if (other === mount || other.device !== mount.device) return [];
          if (isWithin(other.root, inner)) return join(other.path, relative(other.root, inner));
          return isWithin(inner, other.root) ? other.path : [];
        });
      })
      .filter((alias) => alias !== '/' && !isWithin(path, alias) && !NOT_SHOWN.test(alias));
  }

  /** An overlay shows one file system, so each of the machine's is mounted by itself. Call it last. */
  mounts(written: string[]): Mount[] {
    const all = [...this.table, { path: '/dev/shm', type: 'tmpfs', readOnly: false, root: '/', device: '' }];
    const mounts = new Map(all.map((mount) => [mount.path, mount]));
    const owner = (path: string): string => (mounts.has(path) || path === '/' ? path : owner(dirname(path)));
    // What a lockdown has mounted on itself, to make it read-only, shows through the mount around it.
    for (const { path, root, device, readOnly } of mounts.values()) {
      const outer = mounts.get(owner(dirname(path)));
      const isOnItself = outer?.device === device && join(outer.root, relative(outer.path, path)) === root;
      if (readOnly && isOnItself) mounts.delete(path);
    }
    const masked = new Set([...this.entries.keys(), ...written].map(owner));
    const shown = [...this.entries].flatMap(([path, { kind }]) => (kind === 'show' ? owner(path) : []));
    const chosen = [...mounts.values()].flatMap(({ path, type, readOnly }): Mount[] => {
      const entry = entryAt(path);
      if (path === '/' || !entry || NOT_SHOWN.test(path)) return [];
      if (this.hides(path)) {
        if (!shown.includes(path) && !(masked.has(path) && may(path, constants.W_OK))) return [];
        this.put({ path, kind: 'hide' });
      }
      if (!entry.isDirectory())
        return entry.isFile() && LAYERED.test(type) && !masked.has(path) ? [{ path, kind: 'readonly' }] : [];
      // The kernel stacks at most two overlays, and a read-only one needs no layer.
      const isLayered = LAYERED.test(type) && !(type === 'overlay' && readOnly) && !isWithin('/sys', path);
      if (isLayered || masked.has(path)) return [{ path, kind: 'layer' }];
      return LAYERED.test(type) || READABLE.test(type) ? [{ path, kind: 'readonly' }] : [];
    });
    for (const path of this.files)
      if (!this.entries.has(path) && !mounts.has(path)) chosen.push({ path, kind: 'readonly' });
    return [{ path: '/', kind: 'layer' }, ...chosen];
  }

  private leadTo(path: string): void {
    for (let each = path; !this.present.has(each); each = dirname(each)) this.present.add(each);
  }
}

const holds = (folders: string[], path: string): boolean => folders.some((folder) => isWithin(folder, path));

/** Shows what the environment names, unless that would open too much. */
function offer(site: Site, mask: Mask, path: string): void {
  if (!existsSync(path)) return;
  const { real, links } = follow(path);
  if (links.length === 0 && !mask.hides(real)) return;
  const opensTooMuch = [...site.emptied, ...site.closed].some((folder) => isWithin(real, folder));
  if (!opensTooMuch && !plantedIn(site, path)) mask.show(mask.reach(path));
}

/** A hidden folder is shown entry by entry, so that a socket, or what comes later, stays hidden. */
function showForReading(site: Site, mask: Mask, path: string): void {
  const { emptied, temp } = site;
  if (!emptied.includes(path)) mask.show(path);
  for (const name of emptied.includes(path) ? namesIn(path) : []) {
    const inner = join(path, name);
    const entry = entryAt(inner);
    const isRunners = [temp, dirname(temp)].includes(path) && RUNNERS_OWN.test(name);
    const isPrivate = isRunners || emptied.includes(inner) || isClosed(site, inner);
    if (!isPrivate && !entry?.isSocket() && !entry?.isFIFO()) mask.show(inner);
  }
}

function showForWriting({ emptied, history }: Site, mask: Mask, path: string): void {
  // A missing path is the step's to make, in the nearest folder that exists.
  let nearest = path;
  while (!entryAt(nearest)) nearest = dirname(nearest);
  if (emptied.includes(path)) {
    for (const inner of history.revealed) if (isWithin(path, inner)) mask.show(inner, true);
  } else if (nearest === path) mask.show(path, true);
  else if (!mask.has(nearest) && entryAt(nearest)?.isDirectory()) mask.put({ path: nearest, kind: 'hide' });
}

/** A program that a plain step would find must be found, or an older one further down PATH would run. */
function showPrograms(site: Site, mask: Mask, home: string): void {
  const { emptied } = site;
  const folders = new Set(tools.foldersOn(site.env));
  const partsOf = (program: string): string[] => tools.around(dirname(program), home);
  const unfollowed = new Map<string, string>();
  for (const folder of folders) {
    for (const name of emptied.includes(folder) ? namesIn(folder) : [])
      if (((entryAt(`${folder}/${name}`)?.mode ?? 0) & 0o40100) === 0o100)
        offer(site, mask, `${folder}/${name}`);
    const isPrivate = holds(emptied, follow(folder).real);
    // A link to a neighbour leads no further than that one does.
    const leadsOn = (link: string): boolean =>
      isPrivate || (readlinkSync(link).includes('/') && holds(emptied, realpathSync.native(link)));
    for (const link of tools.linkedPrograms(site, folder, leadsOn)) {
      if (plantedIn(site, link)) {
        unfollowed.set(link, mask.reach(link));
        continue;
      }
      const { real } = follow(link);
      const wasHidden = mask.hides(real);
      for (const path of wasHidden ? [...partsOf(real), link] : [link]) offer(site, mask, path);
      // A virtual environment's `python` is a link in turn.
      if (wasHidden && basename(dirname(real)) === 'bin') folders.add(dirname(real));
    }
  }
  for (const [link, real] of unfollowed)
    if (mask.hides(real))
      throw unavailable(
        `${link} is on PATH, and leads to ${real}, which is hidden. A sandboxed step could have made that symlink.`,
        `If it is yours, add \`--read ${partsOf(real).filter(entryAt).join()}\`.`,
      );
}

export async function planView(site: Site, wanted: Wanted, passes: Named): Promise<View> {
  const { env, workspace, emptied, closed } = site;
  const named = [...wanted.reads, ...wanted.writes].map((path) => follow(path).real);
  const heads = findHeads([workspace, ...named.filter((path) => !isWithin(workspace, path))]);
  // A refusal may come before it is awaited.
  heads.catch(() => undefined);
  const home = env.HOME ?? '/';
  // A lockdown leaves dozens of mounts that others cover.
  const mask = new Mask(site.mounts.map(decoded).filter(({ path }) => entryAt(path)));
  for (const path of emptied) mask.put({ path, kind: 'hide' });
  mask.hide([...closed, ...[...emptied, ...closed, workspace].flatMap((path) => mask.aliasesOf(path))]);
  for (const path of [home, env.RUNNER_TEMP, env.GITHUB_WORKSPACE]) mask.reach(path ?? '/');
  mask.show(workspace);
  const offered = ['/etc/resolv.conf', env.GITHUB_EVENT_PATH ?? '', ...tools.toolchainPaths(env, home)];
  for (const path of offered.sort()) offer(site, mask, path);
  const reads = wanted.reads.map((path) => mask.reach(path));
  const writes = wanted.writes.map((path) => mask.reach(path));
  for (const path of reads) showForReading(site, mask, path);
  for (const path of writes) showForWriting(site, mask, path);
  showPrograms(site, mask, home);
  // A flag may have shown the folder around one.
  mask.hide(closed.filter((path) => !reads.includes(path)));

  for (const path of tools.registrySettings(env, home)) {
    const { real } = follow(path);
    // In the workspace or the system, a file is in plain sight as any other is.
    const isPrivate = !isWithin(workspace, real) && holds(emptied, real);
    if (!isPrivate || [...reads, ...writes].includes(real) || plantedIn(site, path)) continue;
    const text = readInPlace(mask.reach(path));
    const given = tools.withoutLogins(text ?? '', passes);
    if (text !== undefined && (mask.hides(real) || given !== text)) mask.replace(real, given);
  }
  const gitFolders = (await heads).filter((folder) => !mask.hides(folder) && isRepository(folder));
  for (const [path, text] of gitFolders.flatMap(gitSettings)) {
    const given = forSandbox(path, text, wanted.gitLogin);
    // A file that the configuration includes shows only for its login, and only from where actions/checkout keeps it.
    if (mask.hides(path) ? wanted.gitLogin && dirname(path) === site.temp : given !== text)
      mask.replace(path, given);
  }

  const mounts = mask.mounts([workspace, ...writes]);
  if (mask.entries.size > MAX_MASKED || mounts.length > MAX_MOUNTS)
    throw unavailable(
      `The sandbox needs ${mask.entries.size} hidden or shown paths and ${mounts.length} mounts, and the limits are ${MAX_MASKED} and ${MAX_MOUNTS}. There are ${gitFolders.length} checkouts, and each takes a path.`,
      'Name fewer or smaller folders in `--read`, or check out fewer repositories.',
    );
  return { mask, mounts, writes, gitFolders };
}
