// Plans a throwaway runner's layer, over the folders that its user can write on this machine and no fixed list's.
import { existsSync, lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { textOf } from '../../host/deletion/folder.js';
import { THROWAWAY_DIR } from '../../host/installed/layout.js';
import { mountTable } from '../../host/proc.js';
import { runProgram } from '../../host/programs.js';
import { pathsIn } from '../../host/stored.js';
import type { Policy } from '../../policy/file.js';
import type { Account, InstalledRunner, ThrowawayPlan } from '../../protocol/installed.js';
import { isWithin, outerOf, SANDBOX_HOME, stepsBelow } from '../../protocol/places.js';
import { isReserved } from '../../steps/wipe/work-folder.js';
import { assertOutOfReach } from './program.js';
import { asUser, realPath } from './survey.js';
import { dropInText, unitOf } from './throwaway.js';

/** Levels below each mount. */
const DEPTH = 4;
const LOCAL = /^(ext[234]|xfs|btrfs|zfs|f2fs|tmpfs|overlay)$/;
const NOT_FILES = ['/proc', '/sys', '/dev', '/run/user', '/run/jobguard', SANDBOX_HOME];
const ENGINES = /^\/(var\/lib|run)\/(docker|containerd|containers|kubelet)(\/|$)/;

/** Setgid programs write these for the user. */
const SPOOLS = ['/var/spool/cron', '/var/spool/at'];

const outermost = (paths: string[]): string[] => paths.filter((path) => !outerOf(path, paths));

async function writableFolders(account: Account, skip: string[]): Promise<string[]> {
  const isSkipped = (path: string): boolean =>
    ENGINES.test(path) || skip.some((other) => isWithin(other, path));
  const mounts = mountTable().map((mount) => ({ ...mount, path: textOf(mount.path) }));
  const local = mounts.filter(
    ({ path, type, readOnly }) => LOCAL.test(type) && !readOnly && !isSkipped(path),
  );
  const tops = new Set(local.map(({ path }) => path));
  const open = ['(', '-writable', '-executable', '-o', '-uid', String(account.uid), ')', '-prune', '-print0'];
  const find = asUser(account, 'find', ...tops, '-xdev', '-maxdepth', String(DEPTH), '-type', 'd', ...open);
  const { code, stdout, stderr } = await runProgram('setpriv', find, { timeoutMs: 600_000 });
  // It ends with 1 for the folders that the user may not read.
  if (code !== 0 && code !== 1)
    throw new Error(`The folders that a job can write could not be listed: ${stderr}`);
  const isLocal = (path: string): boolean => tops.has(path) || !mounts.some((mount) => mount.path === path);
  return stdout.split('\0').filter((path) => path && !isSkipped(path) && isLocal(path));
}

async function placesOf(runner: InstalledRunner): Promise<Pick<ThrowawayPlan, 'layered' | 'emptied'>> {
  const { dir, workFolder, toolCache, account } = runner;
  const emptied = ['/tmp', '/var/tmp', '/dev/shm', '/run/lock', `/run/user/${account.uid}`].map(realPath);
  const known = [account.home, ...SPOOLS.map(realPath)];
  const others = await writableFolders(account, [...known, dir, workFolder, ...emptied, ...NOT_FILES]);
  const layered = [...outermost([...known, ...others].sort()), toolCache, `${dir}/_diag`];
  return { layered: [...new Set(layered)], emptied: [...new Set(emptied)] };
}

function keptFolder(given: string, runner: InstalledRunner, places: string[]): string {
  const { dir, workFolder, toolCache, account } = runner;
  const path = given.replace(/^~/, () => account.home);
  const refuse = (cause: string): never => {
    throw new Error(`host.keep: ${given} ${cause}`);
  };
  if (realPath(path) !== path) refuse(`lies behind a symlink. If that is yours, write ${realPath(path)}.`);
  if (existsSync(path) && !lstatSync(path).isDirectory())
    refuse('is not a folder. Name the folder that holds it.');
  if (isWithin(toolCache, path)) return path;
  if (
    [dir, workFolder].some((own) => isWithin(own, path) || isWithin(path, own)) ||
    isWithin(path, account.home)
  )
    refuse(
      "is in or around the runner's own folders or HOME. Name a cache's folder, or use `wipe-keep` in the workspace.",
    );
  if (!places.some((place) => isWithin(place, path)))
    refuse(
      `is in no folder whose writes are discarded. Remove it, or make it and give it to ${account.name}.`,
    );
  return path;
}

/** The runner makes NAME/NAME for each repository. */
export const hasWorkspace = (folder: string): boolean => existsSync(join(folder, basename(folder)));

/** Only the first time: later, what the user has put there is a job's. */
function adminsEntries({ workFolder }: InstalledRunner): string[] {
  const names = pathsIn(workFolder).flatMap((path) => (hasWorkspace(path) ? [] : basename(path)));
  return names.filter((name) => !isReserved(name)).sort();
}

export async function planThrowaway(
  runner: InstalledRunner,
  { keep = [], 'keep-limit': keepBytes }: NonNullable<Policy['host']>,
  before: InstalledRunner | undefined,
): Promise<ThrowawayPlan> {
  const { dir, account, workFolder } = runner;
  if (account.uid === 0)
    throw new Error('`host.throwaway` cannot hold root. Run the runner as another user.');
  if (isWithin(dir, account.home))
    throw new Error(
      `\`host.throwaway\` makes ${dir} read-only, and ${account.name}'s HOME is there. Give the runner a folder of its own.`,
    );
  assertOutOfReach(THROWAWAY_DIR, account);
  const { layered, emptied } = await placesOf(runner);
  const places = [...layered, ...emptied];
  // In a layer, a job could rename a folder above the runner's and put another runner there.
  const holder = places.find((place) => isWithin(place, dir));
  const top = holder ? `${holder}/${stepsBelow(holder, dir)?.[0] ?? ''}` : dir;
  if (isWithin(top, account.home))
    throw new Error(
      `${account.name} can write to ${holder ?? top}, above its HOME. Make that folder root's alone.`,
    );
  const spared = before?.throwaway?.spared ?? adminsEntries(runner);
  const isLink = lstatSync(`${workFolder}/_tool`, { throwIfNoEntry: false })?.isSymbolicLink();
  const kept = [...new Set(keep.map((given) => keptFolder(given, runner, places)))];
  const plan = {
    layered,
    emptied,
    // One inside another is kept with it. As a mount point of its own, it would lie behind what jobs wrote.
    keep: outermost(kept),
    keepBytes,
    readOnly: [...new Set([top, dir])],
    spared: [...new Set([...spared, ...(isLink ? ['_tool'] : [])])],
    unit: await unitOf(runner, before?.throwaway?.unit),
  };
  // Fails now, and not half way, if the drop-in cannot be written.
  dropInText({ ...runner, throwaway: plan });
  return plan;
}
