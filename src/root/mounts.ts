// Each of a job's mounts has the job's name for its source, or lies on one that has. So the kernel's own table says
// what to unmount, and release needs no record.
import { spawn, type StdioOptions } from 'node:child_process';
import * as fs from 'node:fs';
import { O_PATH } from '../host/pinned.js';
import { mountTable, type MountInfo } from '../host/proc.js';
import { CLEAN_ENV, mustRun, programPath } from '../host/programs.js';
import { tryTo } from '../protocol/errors.js';
import type { Account } from '../protocol/installed.js';
import { CGROUP_PREFIX, outerOf } from '../protocol/places.js';

/** An fstab line's source, target, type and options. */
export type Line = [string, string, string, string];

export const sourceOf = (id: string): string => CGROUP_PREFIX + id;

/** A mount names it by descriptor, so that a rename between check and use (TOCTOU) cannot redirect it. */
export const at = (descriptor: number): string => `/proc/${process.pid}/fd/${descriptor}`;

/** From util-linux 2.39, mount would use a newer system call, with other rules for such a path. */
export const mount = (...args: string[]): Promise<string> =>
  mustRun('mount', ['--no-canonicalize', '--no-mtab', ...args], { env: { LIBMOUNT_FORCE_MOUNT2: 'always' } });

/** One process for many mounts, in the mount namespace of `pid` if that is given. */
export async function mountAll(stage: string, lines: Line[], pid?: number): Promise<void> {
  fs.writeFileSync(`${stage}/fstab`, lines.map((line) => `${line.join(' ')}\n`).join(''));
  await mount('--all', '--fstab', `${stage}/fstab`, ...(pid ? [`--namespace=${pid}`] : []));
}

export function makeLike(path: string, { uid, gid, mode }: { uid: number; gid: number; mode: number }): void {
  if (!fs.mkdirSync(path, { recursive: true })) return;
  fs.chownSync(path, uid, gid);
  fs.chmodSync(path, mode & 0o7777);
}

/** A large layer must hold up no job. The process has the descriptors of `held` open until it is done. */
export function deleteLater(paths: string[], held: number[] = []): void {
  if (paths.length === 0) return;
  const stdio: StdioOptions = ['ignore', 'ignore', 'ignore', ...held];
  const args = ['-n19', 'rm', '-rf', '--one-file-system', ...paths];
  const child = spawn(programPath('nice'), args, { env: CLEAN_ENV, stdio, detached: true });
  child.on('error', () => undefined).unref();
  // Where the kernel groups processes by session, a nice value counts only within one.
  tryTo(fs.writeFileSync.bind(null, `/proc/${child.pid ?? 0}/autogroup`, '19'));
}

/** Pins an entry, a symlink too, without opening it. */
export type Open = (path: string | Buffer) => number;

export async function withDescriptors<T>(use: (open: Open) => T | Promise<T>): Promise<T> {
  const opened: number[] = [];
  try {
    return await use((path) => {
      opened.push(fs.openSync(path, O_PATH | fs.constants.O_NOFOLLOW));
      return opened.at(-1) ?? -1;
    });
  } finally {
    for (const descriptor of opened) fs.closeSync(descriptor);
  }
}

/** Follows no symlink. With an owner, folders that are missing are made. Without one, the result is then undefined. */
export function reach(path: string, open: Open, owner?: Account, root = open('/')): number | undefined {
  let found = root;
  for (const name of path.split('/').filter(Boolean)) {
    const entry = `${at(found)}/${name}`;
    const stat = fs.lstatSync(entry, { throwIfNoEntry: false });
    if (stat?.isSymbolicLink()) throw new Error(`there is a symlink on the way to ${path}`);
    if (!stat && !owner) return undefined;
    if (!stat) fs.mkdirSync(entry);
    found = open(entry);
    if (!stat && owner) fs.lchownSync(entry, owner.uid, owner.gid);
  }
  return found;
}

/** `lower` has the topmost first. */
export function overlay(source: string, target: string, lower: string[], ...options: string[]): Line {
  return [source, target, 'overlay', [...options, `lowerdir=${lower.join(':')}`].join()];
}

export const bind = (from: string, to: string, options = 'bind'): Line => [from, to, 'none', options];

/** Unmounts until the kernel's table has no such mount. A mount takes along those that lie in it. */
export async function unmountWhere(isOurs: (mount: MountInfo) => boolean): Promise<void> {
  for (let ours; (ours = mountTable().filter(isOurs)).length > 0;) {
    const paths = [...new Set(ours.map(({ path }) => path))];
    const outermost = paths.filter((path) => !outerOf(path, paths));
    await withDescriptors((open) => {
      const pins = outermost.map((path) => at(open(Buffer.from(path, 'latin1'))));
      return mustRun('umount', ['--no-canonicalize', '--no-mtab', '--lazy', ...pins]);
    });
  }
}
