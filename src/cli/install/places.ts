// Finds the folders in which the runner's user can write, so that a layer covers this machine's and no fixed list's.
import { readFileSync } from 'node:fs';
import { nameOf } from '../../host/deletion/folder.js';
import { mountTable } from '../../host/proc.js';
import { programPath, runProgram } from '../../host/programs.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { isWithin, SANDBOX_HOME } from '../../protocol/places.js';
import { realPath } from './survey.js';

/** Levels below each mount. */
const DEPTH = 4;
const LOCAL = /^(ext[234]|xfs|btrfs|zfs|f2fs|tmpfs|overlay)$/;
const NOT_FILES = ['/proc', '/sys', '/dev', '/run/user', '/run/jobguard', SANDBOX_HOME];
const ENGINES = /^\/(var\/lib|run)\/(docker|containerd|containers|kubelet)(\/|$)/;

/** Setgid programs write these for the user. */
const SPOOLS = ['/var/spool/cron', '/var/spool/at'];

export function outermost(paths: string[]): string[] {
  return paths.filter((path) => !paths.some((other) => other !== path && isWithin(other, path)));
}

export function emptiedPlaces({ account }: InstalledRunner): string[] {
  return [
    ...new Set(['/tmp', '/var/tmp', '/dev/shm', '/run/lock', `/run/user/${account.uid}`].map(realPath)),
  ];
}

function localMounts(): string[] {
  const unescape = (_: string, octal: string): string => String.fromCharCode(parseInt(octal, 8));
  return readFileSync('/proc/self/mounts', 'utf8')
    .split('\n')
    .map((line) => line.split(' '))
    .flatMap(([, path = '', type = '', options = '']) =>
      LOCAL.test(type) && options.startsWith('rw') ? path.replace(/\\([0-7]{3})/g, unescape) : [],
    );
}

async function writableFolders(
  { account: { uid, gid, groups } }: InstalledRunner,
  skip: string[],
): Promise<string[]> {
  const isSkipped = (path: string): boolean =>
    ENGINES.test(path) || skip.some((other) => isWithin(other, path));
  const mounts = [...new Set(localMounts())].filter((path) => !isSkipped(path));
  const user = [`--reuid=${uid}`, `--regid=${gid}`, `--groups=${groups.join()}`];
  const open = ['(', '-writable', '-executable', '-o', '-uid', String(uid), ')'];
  const find = [programPath('find'), ...mounts, '-xdev', '-maxdepth', String(DEPTH), '-type', 'd', ...open];
  // It ends with 1 for the folders that the user may not read.
  const { code, stdout, stderr } = await runProgram('setpriv', [...user, ...find, '-prune', '-print0'], {
    timeoutMs: 600_000,
  });
  if (code !== 0 && code !== 1)
    throw new Error(`The folders that a job can write could not be listed: ${stderr}`);
  const isLocal = (path: string): boolean => !isSkipped(path) && (!isMount(path) || mounts.includes(path));
  return stdout.split('\0').filter((path) => path && isLocal(path));
}

const isMount = (path: string): boolean => mountTable().some((mount) => mount.path === nameOf(path));

export async function layeredPlaces(runner: InstalledRunner): Promise<string[]> {
  const { dir, workFolder, toolCache, account } = runner;
  const known = [account.home, ...SPOOLS.map(realPath)];
  const skip = [...known, dir, workFolder, ...emptiedPlaces(runner), ...NOT_FILES];
  const found = [...new Set([...known, ...(await writableFolders(runner, skip))])].sort();
  return [...new Set([...outermost(found), toolCache, `${dir}/_diag`])];
}
