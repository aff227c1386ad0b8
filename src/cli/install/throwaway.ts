// Sets a runner up for `host.throwaway`, and says whether it has it.
import { existsSync, lstatSync, statfsSync } from 'node:fs';
import { basename } from 'node:path';
import { recoverLeftovers } from '../../client/recovery.js';
import { policyOf } from '../../decide/host-policy.js';
import { canWrite } from '../../host/account.js';
import { stepsBelow } from '../../host/deletion/locate.js';
import { CONTAINER_SOCKETS } from '../../host/docker.js';
import { THROWAWAY_DIR } from '../../host/installed/layout.js';
import { listenersOf, outsiders } from '../../host/installed/registrations.js';
import { installedRunners, runnerIdOf } from '../../host/installed/registry.js';
import { LAYER_SOURCE, namespaceFault, OVERLAYFS, storeOf } from '../../host/installed/throwaway.js';
import { mountTable } from '../../host/proc.js';
import { mustRun } from '../../host/programs.js';
import { jobIds } from '../../host/records.js';
import { makeFolder, pathsIn, removeTrees } from '../../host/stored.js';
import type { Policy } from '../../policy/file.js';
import type { Finding } from '../../protocol/finding.js';
import type { InstalledRunner, Runner } from '../../protocol/installed.js';
import { isWithin, SANDBOX_HOME } from '../../protocol/places.js';
import type { ThrowawayPlan } from '../../protocol/throwaway.js';
import { explained } from '../../report/findings/facts.js';
import { throwawayFinding } from '../../report/findings/throwaway.js';
import { isReserved } from '../../steps/wipe/work-folder.js';
import { isFullForGood } from './kept.js';
import { emptiedPlaces, layeredPlaces, outermost } from './places.js';
import { assertOutOfReach } from './program.js';
import { dropInOf, dropInText, hasDropIn, removeDropIn, unitOf, writeDropIn } from './service.js';
import { realPath } from './survey.js';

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

/** Only the first time: later, what the user has put there is a job's. */
function adminsEntries({ workFolder }: InstalledRunner): string[] {
  return pathsIn(workFolder)
    .map((path) => basename(path))
    .sort()
    .filter((name) => !isReserved(name) && !existsSync(`${workFolder}/${name}/${name}`));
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
  const [layered, emptied] = [await layeredPlaces(runner), emptiedPlaces(runner)];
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
  const { kept } = storeOf(runner);
  const listed = throwaway.keep.map(runnerIdOf);
  await removeTrees(...pathsIn(kept).filter((path) => !listed.includes(basename(path))));
  if (throwaway.unit) await writeDropIn(runner, throwaway.unit);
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
  return [
    ...(sharing.length
      ? [throwawayFinding('throwaway-open', seen)]
      : listener
        ? outsiders(runner, listener).map(explained)
        : []),
    ...(sockets.length
      ? [throwawayFinding('throwaway-docker', `${account.name} can use ${sockets.join(', ')}.`)]
      : []),
  ];
}

/** Without its job's record nothing removes it, and no other can be mounted. */
function strandedLayer(listener: number): string | undefined {
  const known = jobIds().map((id) => LAYER_SOURCE + id);
  return mountTable(listener).find(({ source }) => source.startsWith(LAYER_SOURCE) && !known.includes(source))
    ?.path;
}

/** Only root can look into the running listener's namespace. */
export function checkThrowaway(
  runner: InstalledRunner,
  asRoot: boolean,
): { findings: Finding[]; needsRestart: boolean } {
  const { throwaway, dir, account } = runner;
  if (!throwaway) return { findings: adviceWithout(runner.registration), needsRestart: false };
  const listener = asRoot ? listenersOf(account).find((found) => found.dir === dir)?.pid : undefined;
  const findings = openWays(runner, listener);
  const lacks = (seen: string, fix?: string): number =>
    findings.unshift(throwawayFinding('throwaway-unavailable', seen, fix ? { fix } : {}));
  const { unit } = throwaway;
  const fault = listener && (namespaceFault(runner, listener) ?? strandedLayer(listener));
  // A namespace that something else has made will do.
  if (!unit && (listener ? fault : asRoot))
    lacks(`No systemd service runs the runner in ${dir} as ${account.name}.`);
  if (unit && !hasDropIn(runner, unit)) lacks(`${dropInOf(unit)} is missing or was changed.`);
  if (existsSync(THROWAWAY_DIR) && statfsSync(THROWAWAY_DIR).type === OVERLAYFS)
    lacks(
      `${THROWAWAY_DIR} is on an overlay, which cannot hold a layer.`,
      `An admin mounts a disk at ${SANDBOX_HOME}.`,
    );
  const { layered, emptied, keep } = throwaway;
  for (const path of asRoot ? [...layered, ...emptied, ...keep] : [])
    if (realPath(path) !== path)
      lacks(
        `There is a symlink on the way to ${path}.`,
        'An admin removes it, or runs `sudo jobguard install` again.',
      );
  if (asRoot && isFullForGood())
    lacks(
      `The disk of ${THROWAWAY_DIR} is full, and no kept folder is left to remove.`,
      'An admin frees space there.',
    );
  return { findings, needsRestart: !!unit && !!fault };
}

export function throwawayHealth(runner: InstalledRunner, asRoot: boolean): Finding[] {
  const asks = (): boolean => {
    try {
      return policyOf(runner).host?.throwaway === true;
    } catch {
      // Another check reports a broken policy.
      return false;
    }
  };
  if (!runner.throwaway && asks())
    return [
      throwawayFinding('throwaway-unavailable', 'The policy has gained `host.throwaway` since `install`.'),
    ];
  const { findings, needsRestart } = checkThrowaway(runner, asRoot);
  if (!needsRestart) return findings;
  const seen = "The runner's service needs a restart, to get a fresh mount namespace.";
  const fix = `Run \`sudo systemctl restart ${runner.throwaway?.unit ?? ''}\`.`;
  return [throwawayFinding('throwaway-unavailable', seen, { fix }), ...findings];
}
