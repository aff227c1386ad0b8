// The runner's user.
import { constants, readFileSync, statSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { tryTo } from '../protocol/errors.js';
import type { Account } from '../protocol/installed.js';
import { may } from './pinned.js';

export function ownAccount(): Account {
  const uid = process.getuid?.() ?? -1;
  const gid = process.getgid?.() ?? -1;
  const groups = process.getgroups?.() ?? [];
  // The workflow can set HOME, but not the password database.
  const user = tryTo(() => userInfo());
  return { name: user?.username ?? `#${uid}`, uid, gid, groups, home: user?.homedir ?? homedir() };
}

export function canWrite(account: Account, path: string): boolean {
  // access() answers for the real user. For root, it only tells whether the file system is read-only.
  if (!may(path, constants.W_OK)) return false;
  if (process.getuid?.() === account.uid) return true;
  const { uid, gid = -1, mode = 0 } = tryTo(() => statSync(path)) ?? {};
  return uid === account.uid || (mode & (account.groups.includes(gid) ? 0o020 : 0o002)) !== 0;
}

export function groupNames({ groups }: Account): string[] {
  return (tryTo(() => readFileSync('/etc/group', 'utf8')) ?? '')
    .split('\n')
    .map((line) => line.split(':'))
    .flatMap(([name, , gid]) => (name && gid && groups.includes(Number(gid)) ? [name] : []));
}
