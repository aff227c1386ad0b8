// How root looks at the runner's files without lending its reach to their owner.
import { readlinkSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { readBounded } from '../../host/account.js';
import { pinned } from '../../host/deletion/folder.js';
import { isLinux } from '../../host/system.js';
import type { Account } from '../../protocol/installed.js';

const [READ, SEARCH] = [4, 1];

function allows({ uid, groups }: Account, path: string, right: number): boolean {
  const stat = statSync(path);
  return stat.uid === uid || (stat.mode & (groups.includes(stat.gid) ? right << 3 : right)) !== 0;
}

function canEnter(account: Account, folder: string): boolean {
  return allows(account, folder, SEARCH) && (folder === '/' || canEnter(account, dirname(folder)));
}

/**
 * Gives `use` a path to what `path` leads to, if the account could read that itself. A link planted in HOME then takes
 * root nowhere new. seteuid would do the same, but a Node that is built against the system's libuv refuses it.
 */
function asSeenBy<T>(account: Account, path: string, use: (pin: string) => T): T {
  if (!isLinux || process.getuid?.() === account.uid) return use(path);
  return pinned(path, (pin) => {
    const own = statSync(pin).uid === account.uid;
    if (own || (allows(account, pin, READ) && canEnter(account, dirname(readlinkSync(pin))))) return use(pin);
    throw Object.assign(new Error(`${account.name} may not read ${path}`), { code: 'OUT_OF_REACH' });
  });
}

/** A file that a job can replace, as far as the account could read it itself. */
export function readAs(account: Account, path: string, limit: number): Buffer {
  return asSeenBy(account, path, (pin) => readBounded(pin, limit));
}
