// The runner's user, and how root looks at that user's files without lending it root's reach.
import { closeSync, constants, fstatSync, openSync, readFileSync, readSync } from 'node:fs';

export interface Account {
  name: string;
  uid: number;
  gid: number;
  /** Every group id, the primary one included. */
  groups: number[];
  home: string;
}

/**
 * Runs `work` with the account's file permissions, so that a link planted in HOME leads only where the user could go.
 * The change holds for the whole process: `work` must be synchronous, with no file operation pending.
 */
export function asAccount<T>(account: Account, work: () => T): T {
  if (process.geteuid?.() !== 0 || account.uid === 0) return work();
  const groups = process.getgroups?.() ?? [];
  const gid = process.getegid?.() ?? 0;
  try {
    process.setgroups?.(account.groups);
    process.setegid?.(account.gid);
    process.seteuid?.(account.uid);
    return work();
  } finally {
    process.seteuid?.(0);
    process.setegid?.(gid);
    process.setgroups?.(groups);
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
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
  try {
    return readOpened(descriptor, path, limit);
  } finally {
    closeSync(descriptor);
  }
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
