// The runner's user, and the files that a job can replace.
import {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { homedir, userInfo } from 'node:os';
import type { Account } from '../protocol/installed.js';
import { pinned } from './deletion/folder.js';
import { isLinux } from './system.js';

export function ownAccount(): Account {
  const [uid, gid] = [process.getuid?.() ?? -1, process.getgid?.() ?? -1];
  const groups = process.getgroups?.() ?? [];
  try {
    // The workflow can set HOME, but not the password database.
    const { username: name, homedir: home } = userInfo();
    return { name, uid, gid, groups, home };
  } catch {
    return { name: `#${uid}`, uid, gid, groups, home: homedir() };
  }
}

export function canWrite(account: Account, path: string): boolean {
  try {
    // access() answers for the real user. For root, it only tells whether the file system is read-only.
    accessSync(path, constants.W_OK);
    if (process.getuid?.() === account.uid) return true;
    const { uid, gid, mode } = statSync(path);
    return uid === account.uid || (mode & (account.groups.includes(gid) ? 0o020 : 0o002)) !== 0;
  } catch {
    return false;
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

export function groupNames({ groups }: Account): string[] {
  try {
    return readFileSync('/etc/group', 'utf8')
      .split('\n')
      .map((line) => line.split(':'))
      .flatMap(([name, , gid]) => (name && gid && groups.includes(Number(gid)) ? [name] : []));
  } catch {
    return [];
  }
}
