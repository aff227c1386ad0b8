// Sets a runner up for `host.throwaway`: plans its layer over the folders that its user can write on this machine, and
// gives it a systemd drop-in for a mount namespace of its own.
import { existsSync, lstatSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { recoverLeftovers } from '../../client/recovery.js';
import { textOf } from '../../host/deletion/folder.js';
import { runnerIdOf, THROWAWAY_DIR } from '../../host/installed/layout.js';
import { listenersIn } from '../../host/installed/registrations.js';
import { boundPaths, storeOf } from '../../host/installed/registry.js';
import { cgroupOf, mountTable } from '../../host/proc.js';
import { mustRun, runProgram } from '../../host/programs.js';
import { makeFolder, pathsIn, removeTrees, writeWhole } from '../../host/stored.js';
import type { Policy } from '../../policy/file.js';
import type { Account, InstalledRunner, ThrowawayPlan } from '../../protocol/installed.js';
import { isWithin, outerOf, SANDBOX_HOME, stepsBelow } from '../../protocol/places.js';
import { isReserved } from '../../steps/wipe/work-folder.js';
import { assertOutOfReach, removeIfEmpty } from './program.js';
import { asUser, readAs, realPath } from './survey.js';

/** Levels below each mount. */
const DEPTH = 4;
const LOCAL = /^(ext[234]|xfs|btrfs|zfs|f2fs|tmpfs|overlay)$/;
const NOT_FILES = ['/proc', '/sys', '/dev', '/run/user', '/run/jobguard', SANDBOX_HOME];
const ENGINES = /^\/(var\/lib|run)\/(docker|containerd|containers|kubelet)(\/|$)/;

/** Setgid programs write these for the user. */
const SPOOLS = ['/var/spool/cron', '/var/spool/at'];
const UNIT = /^\w[\w:.@\\-]*\.service$/;

export const dropInOf = (unit: string): string => `/etc/systemd/system/${unit}.d/jobguard.conf`;

/** svc.sh leaves the unit's name in `.service`. A job can write that file, so systemd has the last word. */
async function unitOf({ dir, account }: InstalledRunner, known = ''): Promise<string | undefined> {
  const [listener] = listenersIn(dir, account);
  const running = (listener && cgroupOf(listener.pid)?.split('/')) ?? [];
  const noted = basename(readAs(account, `${dir}/.service`).trim());
  for (const unit of [...running, noted, known].filter((name) => UNIT.test(name))) {
    const show = ['show', '--property=User,ExecStart,WorkingDirectory', unit];
    const { stdout } = await runProgram('systemctl', show);
    const lines = stdout.split('\n');
    const isUsers = [account.name, account.uid].some((user) => lines.includes(`User=${user}`));
    if (isUsers && (stdout.includes(`path=${dir}/`) || lines.includes(`WorkingDirectory=${dir}`)))
      return unit;
  }
  return undefined;
}

function dropInText(runner: InstalledRunner): string {
  const paths = boundPaths(runner);
  const odd = paths.find((path) => /["\\\p{Cc}]/u.test(path));
  if (odd)
    throw new Error(`The path ${odd} cannot be written in a systemd unit. Give the folder a plainer name.`);
  // With the dash, a missing folder has the hook refuse jobs and say why. Without it, the service would not start.
  const lines = [
    '# Written by `jobguard install`, for `host.throwaway`.',
    '[Service]',
    'PrivateMounts=yes',
    'PrivateIPC=yes',
    `WorkingDirectory=${runner.dir}`,
    ...paths.map((path) => `BindPaths="-${path}"`),
  ];
  return `${lines.join('\n').replaceAll('%', '%%')}\n`;
}

export function hasDropIn(runner: InstalledRunner, unit: string): boolean {
  return existsSync(dropInOf(unit)) && readFileSync(dropInOf(unit), 'utf8') === dropInText(runner);
}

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
  const touchesRunner = [dir, workFolder].some((own) => isWithin(own, path) || isWithin(path, own));
  if (touchesRunner || isWithin(path, account.home))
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

async function removeDropIn(unit: string): Promise<void> {
  rmSync(dropInOf(unit), { force: true });
  removeIfEmpty(dirname(dropInOf(unit)));
  // A systemd that is not running has nothing to forget.
  await runProgram('systemctl', ['daemon-reload']);
}

export async function removeThrowaway(runner: InstalledRunner): Promise<void> {
  if (runner.throwaway?.unit) await removeDropIn(runner.throwaway.unit);
  await removeTrees(storeOf(runner).folder);
}

export async function setUpThrowaway(
  runner: InstalledRunner,
  before: InstalledRunner | undefined,
): Promise<void> {
  const { throwaway, dir, workFolder, account } = runner;
  // The layer of a job whose supervisor was killed is still mounted.
  if (before?.throwaway) await recoverLeftovers();
  if (!throwaway) return before && removeThrowaway(before);
  const earlier = before?.throwaway?.unit;
  if (earlier && earlier !== throwaway.unit) await removeDropIn(earlier);
  // The runner makes them at its first start and its first job, too late to be mounted.
  await mustRun('mkdir', ['-p', workFolder, `${dir}/_diag`], account);
  makeFolder(SANDBOX_HOME);
  makeFolder(THROWAWAY_DIR, 0o700);
  const listed = throwaway.keep.map(runnerIdOf);
  await removeTrees(...pathsIn(storeOf(runner).kept).filter((path) => !listed.includes(basename(path))));
  if (!throwaway.unit || hasDropIn(runner, throwaway.unit)) return;
  makeFolder(dirname(dropInOf(throwaway.unit)));
  writeWhole(dropInOf(throwaway.unit), dropInText(runner), 0o644);
  await mustRun('systemctl', ['daemon-reload']);
}
