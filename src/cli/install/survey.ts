// What `install` learns from a runner's directory. It is read once, with the admin watching, and then recorded.
import { existsSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { namedToolCache } from '../../host/env.js';
import { pinned, readBounded } from '../../host/pinned.js';
import { runProgram } from '../../host/programs.js';
import { gitHubUrlIn, readRunner } from '../../host/runner.js';
import { isLinux } from '../../host/system.js';
import type { Account, InstalledRunner, Runner } from '../../protocol/installed.js';

const [READ, SEARCH] = [4, 1];

function allows({ uid, groups }: Account, path: string, right: number): boolean {
  const stat = statSync(path);
  return stat.uid === uid || (stat.mode & (groups.includes(stat.gid) ? right << 3 : right)) !== 0;
}

function canEnter(account: Account, folder: string): boolean {
  return allows(account, folder, SEARCH) && (folder === '/' || canEnter(account, dirname(folder)));
}

/**
 * Reads a file that a job can replace, if the account could read it itself. A link planted in HOME then takes root
 * nowhere new. seteuid would do the same, but a Node that is built against the system's libuv refuses it.
 */
export function readAs(account: Account, path: string, limit: number): Buffer {
  if (!isLinux || process.getuid?.() === account.uid) return readBounded(path, limit);
  return pinned(path, (pin) => {
    const own = statSync(pin).uid === account.uid;
    if (own || (allows(account, pin, READ) && canEnter(account, dirname(readlinkSync(pin)))))
      return readBounded(pin, limit);
    throw Object.assign(new Error(`${account.name} may not read ${path}`), { code: 'OUT_OF_REACH' });
  });
}

export async function accountOf(user: string): Promise<Account> {
  const [entry, groups] = await Promise.all([
    runProgram('getent', ['passwd', '--', user]),
    runProgram('id', ['-G', '--', user]),
  ]);
  const [name, , uid, gid, , home] = entry.stdout.trim().split(':');
  if (!name || !home || groups.code !== 0)
    throw new Error(`There is no user ${user}. Name the runner's user with --user.`);
  const ids = groups.stdout.trim().split(' ').map(Number);
  return { name, uid: Number(uid), gid: Number(gid), groups: ids, home: realPath(home) };
}

/** In a hardened directory root owns the programs, and the user only what the runner writes. */
export function ownerOfRunner(dir: string): string {
  const owners = ['.', '.runner', '_diag', '_work'].map(
    (name) => statSync(join(dir, name), { throwIfNoEntry: false })?.uid,
  );
  return String(owners.find(Boolean) ?? 0);
}

function textOf(path: string, account: Account): string {
  return readAs(account, path, 65_536).toString();
}

export function registrationOf(dir: string, account: Account): Runner | undefined {
  return readRunner(dir, (path) => textOf(path, account));
}

export function gitHubUrlOf(dir: string, account: Account): string | undefined {
  return gitHubUrlIn(dir, (path) => textOf(path, account));
}

export function apiUrlFor(serverUrl: string): string {
  const { hostname, origin } = new URL(serverUrl);
  const host = hostname.replace(/^www\.(?=github\.com$)/, '');
  return host === 'github.com' || host.endsWith('.ghe.com') ? `https://api.${host}` : `${origin}/api/v3`;
}

/** For a runner that is not registered yet, as in an image. */
export function serverUrlFor(apiUrl: string | undefined): string | undefined {
  const match = /^https:\/\/(?:([^/]+)\/api\/v3|api\.(github\.com|[^/]+\.ghe\.com))$/.exec(apiUrl ?? '');
  return match ? `https://${match[1] ?? match[2] ?? ''}` : undefined;
}

/** Resolves the part of the path that exists. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

/** Root deletes under these folders, and the files that name them are the user's to write. */
function deletable(path: string, what: string, dir: string, account: Account): string {
  const real = realPath(path);
  const holds = (inner: string): boolean => `${inner}/`.startsWith(real === '/' ? real : `${real}/`);
  if (holds(dir) || holds(account.home)) {
    throw new Error(
      `The runner's ${what} is ${real}, which holds the runner or its HOME. Give it a folder of its own.`,
    );
  }
  return real;
}

export function surveyFolders(
  dir: string,
  account: Account,
  env: Map<string, string>,
): Pick<InstalledRunner, 'workFolder' | 'toolCache' | 'registration'> {
  const registration = registrationOf(dir, account);
  const workFolder = deletable(registration?.workFolder ?? join(dir, '_work'), 'work folder', dir, account);
  const toolCache = resolve(workFolder, namedToolCache(env) ?? '_tool');
  return { registration, workFolder, toolCache: deletable(toolCache, 'tool cache', dir, account) };
}
