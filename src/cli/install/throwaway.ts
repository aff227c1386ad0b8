// Sets a runner up for `host.throwaway`, with a systemd drop-in for a mount namespace of its own, and checks both.
import { existsSync, readFileSync, rmSync, statfsSync, type StatsFs } from 'node:fs';
import { basename, dirname } from 'node:path';
import { recoverLeftovers } from '../../client/recovery.js';
import { canWrite } from '../../host/account.js';
import { CONTAINER_SOCKETS } from '../../host/docker.js';
import { THROWAWAY_DIR } from '../../host/installed/layout.js';
import { listenerOf, outsiders } from '../../host/installed/registrations.js';
import {
  boundPaths,
  installedRunners,
  keptFolders,
  LAYER_SOURCE,
  namespaceFault,
  OVERLAYFS,
  runnerIdOf,
  storeOf,
} from '../../host/installed/registry.js';
import { cgroupOf, mountTable } from '../../host/proc.js';
import { isRoot, mustRun, runProgram } from '../../host/programs.js';
import { jobIds } from '../../host/records.js';
import { makeFolder, pathsIn, removeTrees, writeWhole } from '../../host/stored.js';
import { tryTo } from '../../protocol/errors.js';
import type { Finding } from '../../protocol/finding.js';
import type { InstalledRunner, Runner, ThrowawayPlan } from '../../protocol/installed.js';
import { SANDBOX_HOME } from '../../protocol/places.js';
import { explained } from '../../report/findings/facts.js';
import { throwawayFinding } from '../../report/findings/throwaway.js';
import { removeIfEmpty } from './program.js';
import { readAs, realPath } from './survey.js';

const UNIT = /^\w[\w:.@\\-]*\.service$/;
/** About what the empty folders of one job's layer take. */
const LAYER = { blocks: 32, inodes: 48 };

export const dropInOf = (unit: string): string => `/etc/systemd/system/${unit}.d/jobguard.conf`;

/** svc.sh leaves the unit's name in `.service`. A job can write that file, so systemd has the last word. */
export async function unitOf({ dir, account }: InstalledRunner, known = ''): Promise<string | undefined> {
  const listener = listenerOf({ dir, account });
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

export function dropInText(runner: InstalledRunner): string {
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

function hasDropIn(runner: InstalledRunner, unit: string): boolean {
  return existsSync(dropInOf(unit)) && readFileSync(dropInOf(unit), 'utf8') === dropInText(runner);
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

export function adviceWithout(registration: Runner | undefined): Finding[] {
  if (!registration || registration.ephemeral) return [];
  return [throwawayFinding('throwaway-off', `The runner ${registration.name} takes one job after another.`)];
}

function openWays(runner: InstalledRunner, listener: number | undefined): Finding[] {
  const { dir, account } = runner;
  const sharing = installedRunners().filter(
    (other) => other.dir !== dir && other.account.uid === account.uid,
  );
  const seen = `The runner in ${sharing.map((other) => other.dir).join(', ')} runs as ${account.name} too.`;
  const sockets = CONTAINER_SOCKETS.filter((path) => canWrite(account, path));
  const findings: Finding[] = [];
  if (sharing.length) findings.push(throwawayFinding('throwaway-open', seen));
  else if (listener) findings.push(...outsiders(runner, listener).map(explained));
  if (sockets.length)
    findings.push(throwawayFinding('throwaway-docker', `${account.name} can use ${sockets.join(', ')}.`));
  return findings;
}

/** Without its job's record nothing removes it, and no other can be mounted. */
function hasStrandedLayer(listener: number): boolean {
  const known = jobIds().map((id) => LAYER_SOURCE + id);
  return mountTable(listener).some(
    ({ source }) => source.startsWith(LAYER_SOURCE) && !known.includes(source),
  );
}

/** Whether the disk has no room for a layer, and nothing on it that a job's start would remove. */
function isFullForGood({ bavail, files, ffree }: StatsFs): boolean {
  const canGo = (runner: InstalledRunner): boolean =>
    keptFolders(runner).length > 0 || pathsIn(storeOf(runner).layers).length > 0;
  return (bavail < LAYER.blocks || (files > 0 && ffree < LAYER.inodes)) && !installedRunners().some(canGo);
}

export function noLayer(seen: string, fix?: string): Finding {
  return throwawayFinding('throwaway-unavailable', seen, fix ? { fix } : {});
}

function checkDisk({ layered, emptied, keep }: ThrowawayPlan): Finding[] {
  const disk = tryTo(() => statfsSync(THROWAWAY_DIR));
  const links = isRoot() ? [...layered, ...emptied, ...keep].filter((path) => realPath(path) !== path) : [];
  const relink = 'An admin removes it, or runs `sudo jobguard install` again.';
  const findings = links.map((path) => noLayer(`There is a symlink on the way to ${path}.`, relink));
  const overlay = `${THROWAWAY_DIR} is on an overlay, which cannot hold a layer.`;
  if (disk?.type === OVERLAYFS) findings.push(noLayer(overlay, `An admin mounts a disk at ${SANDBOX_HOME}.`));
  const full = `The disk of ${THROWAWAY_DIR} is full, and no kept folder is left to remove.`;
  if (isRoot() && disk && isFullForGood(disk)) findings.push(noLayer(full, 'An admin frees space there.'));
  return findings;
}

/** Only root can look into the running listener's namespace. */
export function checkThrowaway(runner: InstalledRunner): { findings: Finding[]; needsRestart: boolean } {
  const { throwaway, dir, account } = runner;
  if (!throwaway) return { findings: adviceWithout(runner.registration), needsRestart: false };
  const { unit } = throwaway;
  const listener = isRoot() ? listenerOf(runner)?.pid : undefined;
  const findings = checkDisk(throwaway);
  const isUnfit = !!listener && (!!namespaceFault(runner, listener) || hasStrandedLayer(listener));
  // A namespace that something else has made will do.
  if (!unit && (listener ? isUnfit : isRoot()))
    findings.push(noLayer(`No systemd service runs the runner in ${dir} as ${account.name}.`));
  if (unit && !hasDropIn(runner, unit))
    findings.push(noLayer(`${dropInOf(unit)} is missing or was changed.`));
  return { findings: [...findings, ...openWays(runner, listener)], needsRestart: !!unit && isUnfit };
}
