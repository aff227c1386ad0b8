// The runner's user.
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import type { Account } from '../protocol/installed.js';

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
