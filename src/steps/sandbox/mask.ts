// Which of the machine's paths a sandbox sees, and the mounts that this takes.
import { constants } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { textOf } from '../../host/deletion/folder.js';
import { mountTable } from '../../host/proc.js';
import { isWithin } from '../../protocol/places.js';
import type { MaskEntry, Mount } from '../../protocol/sandbox.js';
import { entryAt, follow, may } from './paths.js';

const LAYERED = /^(ext[234]|xfs|btrfs|zfs|f2fs|tmpfs|overlay)$/;
const READABLE = /^(overlay|sysfs|cgroup2?|squashfs|erofs|vfat|nfs4?|9p|virtiofs)$/;
const NOT_SHOWN = /^\/(proc|dev(?!\/shm$)|var\/lib\/(docker|containerd|kubelet))(\/|$)/;
/** A larger file is mounted, and so is read-only. */
const MAX_COPIED_BYTES = 256 << 10;

export class Mask {
  readonly entries = new Map<string, MaskEntry>();
  /** The entries, and the folders that lead to them. */
  private readonly present = new Set<string>();
  private readonly files = new Set<string>();
  private readonly table = mountTable().map((mount) => ({
    ...mount,
    path: textOf(mount.path),
    root: textOf(mount.root),
  }));
  /** The mounts of a file system that has several. */
  private readonly shared = this.table.filter((mount) =>
    this.table.some((other) => other !== mount && other.device === mount.device),
  );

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
    const isIn = (mount: { path: string }): boolean =>
      isWithin(path, mount.path) && !isWithin('/run', mount.path) && !!entryAt(mount.path);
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
    const all = [...this.table, { path: '/dev/shm', type: 'tmpfs', readOnly: false }];
    const mounts = new Map(all.map((mount) => [mount.path, mount]));
    const owner = (path: string): string => (mounts.has(path) || path === '/' ? path : owner(dirname(path)));
    const masked = new Set([...this.entries.keys(), ...written].map(owner));
    const shown = new Set(
      [...this.entries].flatMap(([path, { kind }]) => (kind === 'show' ? owner(path) : [])),
    );
    const chosen = [...mounts.values()].flatMap(({ path, type, readOnly }): Mount[] => {
      const entry = entryAt(path);
      if (path === '/' || !entry || NOT_SHOWN.test(path)) return [];
      if (this.hides(path)) {
        if (!shown.has(path) && !(masked.has(path) && may(path, constants.W_OK))) return [];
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
