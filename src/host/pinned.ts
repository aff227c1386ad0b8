// Files that a job can replace at any moment.
import { closeSync, constants, fstatSync, openSync, readSync, statSync, type Stats } from 'node:fs';
import { isLinux } from './system.js';

/** It pins what a path leads to without opening it, which for a device could have an effect. Node does not export it. */
export const O_PATH = 0o10000000;

export const WRITABLE_BY_OTHERS = 0o022;
export const onlyRootWrites = ({ uid, mode }: Stats): boolean => uid === 0 && !(mode & WRITABLE_BY_OTHERS);

export function pinned<T>(path: string, use: (pin: string) => T): T {
  const descriptor = openSync(path, O_PATH);
  try {
    return use(`/proc/self/fd/${descriptor}`);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads an open file that must be regular and at most `limit` bytes long. */
export function readOpened(descriptor: number, path: string, limit: number): Buffer {
  const stat = fstatSync(descriptor);
  if (!stat.isFile()) throw new Error(`${path} is not a regular file`);
  if (stat.size > limit) throw new Error(`${path} is larger than ${limit} bytes`);
  const bytes = Buffer.alloc(stat.size);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, 0));
}

/** For a file that a job can replace: a FIFO does not block, and a device or a huge file is an error. */
export function readBounded(path: string, limit: number): Buffer {
  const read = (pin: string): Buffer => {
    if (!statSync(pin).isFile()) throw new Error(`${path} is not a regular file`);
    const descriptor = openSync(pin, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      return readOpened(descriptor, path, limit);
    } finally {
      closeSync(descriptor);
    }
  };
  return isLinux ? pinned(path, read) : read(path);
}
