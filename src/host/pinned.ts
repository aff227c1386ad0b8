// Files that a job can replace at any moment.
import * as fs from 'node:fs';
import { codeOf, tryTo } from '../protocol/errors.js';
import { isLinux } from './system.js';

/** It pins what a path leads to without opening it, which for a device could have an effect. Node does not export it. */
export const O_PATH = 0o10000000;

export const WRITABLE_BY_OTHERS = 0o022;
export const onlyRootWrites = ({ uid, mode }: fs.Stats): boolean => uid === 0 && !(mode & WRITABLE_BY_OTHERS);

type Use<T> = (descriptor: number) => T;

export function withOpenFile<T>(path: fs.PathLike, flags: fs.OpenMode, use: Use<T>, mode?: number): T {
  const descriptor = fs.openSync(path, flags, mode);
  try {
    return use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function pinned<T>(path: string, use: (pin: string) => T): T {
  return withOpenFile(path, O_PATH, (descriptor) => use(`/proc/self/fd/${descriptor}`));
}

/** The errno with which access(2) refuses, if it does. */
export function denialOf(path: string | Buffer, mode: number): string | undefined {
  try {
    fs.accessSync(path, mode);
    return undefined;
  } catch (error) {
    return codeOf(error) ?? 'EINVAL';
  }
}

export const may = (path: string | Buffer, mode: number): boolean => !denialOf(path, mode);

/** Reads an open file that must be regular and at most `limit` bytes long. */
export function readOpened(descriptor: number, path: string, limit: number): Buffer {
  const stat = fs.fstatSync(descriptor);
  if (!stat.isFile()) throw new Error(`${path} is not a regular file`);
  if (stat.size > limit) throw new Error(`${path} is larger than ${limit} bytes`);
  const bytes = Buffer.alloc(stat.size);
  return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, 0));
}

/** For a file that a job can replace: a FIFO does not block, and a device or a huge file is an error. */
export function readBounded(path: string, limit: number): Buffer {
  const read = (pin: string): Buffer => {
    if (!fs.statSync(pin).isFile()) throw new Error(`${path} is not a regular file`);
    const flags = fs.constants.O_RDONLY | fs.constants.O_NONBLOCK;
    return withOpenFile(pin, flags, (descriptor) => readOpened(descriptor, path, limit));
  };
  return isLinux ? pinned(path, read) : read(path);
}

/** Only into a pipe that the job's user owns: a step chooses what its descriptors lead to. */
export function openPipe(pid: number, descriptor: number, uid: number): number | undefined {
  const open = (pin: string): number | undefined => {
    const stat = fs.statSync(pin);
    if (!stat.isFIFO() || stat.uid !== uid) return undefined;
    return fs.openSync(pin, fs.constants.O_WRONLY | fs.constants.O_NONBLOCK);
  };
  // The pipe may be closed.
  return tryTo(() => pinned(`/proc/${pid}/fd/${descriptor}`, open));
}

/** Closes the pipe too. False if it is full or has no reader. */
export function say(pipe: number | undefined, line: string): boolean {
  if (pipe === undefined) return false;
  const written = tryTo(() => fs.writeSync(pipe, line));
  fs.closeSync(pipe);
  return !!written;
}
