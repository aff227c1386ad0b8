// Whether an installation would still stop a job. A guard that looks on but is off is what `doctor` is for.
import { existsSync, statfsSync, statSync } from 'node:fs';
import { assertInstalledProtocol } from '../../client/own-job.js';
import type { Decision } from '../../decide/decision.js';
import { policyOf } from '../../decide/host-policy.js';
import { checkSharing } from '../../decide/obstacles.js';
import { limitsOf } from '../../decide/order.js';
import { canWrite } from '../../host/account.js';
import { startDelegate } from '../../host/child.js';
import { CONTAINER_SOCKETS } from '../../host/docker.js';
import { blameOf, requireBaseline, withSpools } from '../../host/installed/baseline.js';
import { readEnvFile } from '../../host/installed/env-file.js';
import { hasHook } from '../../host/installed/env-text.js';
import { CERTIFICATES, COMMAND_LINK, PROGRAM_DIR, THROWAWAY_DIR } from '../../host/installed/layout.js';
import { listenerOf, outsiders } from '../../host/installed/registrations.js';
import { installedRunners } from '../../host/installed/registry.js';
import { LAYER_SOURCE, namespaceFault, OVERLAYFS } from '../../host/installed/throwaway.js';
import { isAlive, mountTable } from '../../host/proc.js';
import { findProgram, isRoot } from '../../host/programs.js';
import { jobIds } from '../../host/records.js';
import type { Policy } from '../../policy/file.js';
import { resolveSettings } from '../../policy/layers.js';
import { FactError, messageOf, tryTo } from '../../protocol/errors.js';
import type { Finding } from '../../protocol/finding.js';
import type { InstalledRunner, PostureFacts, Runner, Snapshot } from '../../protocol/installed.js';
import { SANDBOX_HOME } from '../../protocol/places.js';
import type { Tier } from '../../protocol/tier.js';
import { changesBetween, checkDrift, withJobs, type Change } from '../../reader/drift.js';
import { egressFinding } from '../../report/findings/egress.js';
import { explained, findingsOfError } from '../../report/findings/facts.js';
import { hostFinding } from '../../report/findings/host.js';
import { throwawayFinding } from '../../report/findings/throwaway.js';
import { hasJob } from './busy.js';
import { isFullForGood } from './kept.js';
import { assertOutOfReach, BUNDLES } from './program.js';
import { assertHelperStarts } from './sudoers.js';
import { realPath } from './survey.js';
import { dropInOf, hasDropIn } from './throwaway.js';

/** The commands look through a delegate too, so that they see what the hook will. */
export async function snapshotNow(runner: InstalledRunner): Promise<Snapshot> {
  return withSpools(runner, await startDelegate(runner.account).only(({ ask }) => ask('snapshot', runner)));
}

export async function driftNow(runner: InstalledRunner): Promise<Change[]> {
  const changes = changesBetween(requireBaseline(runner), await snapshotNow(runner), runner.dir);
  return withJobs(blameOf(runner), changes);
}

/** Undefined for a broken one. That runner refuses its jobs, and `healthOf` says why. */
export function soundPolicyOf(runner: InstalledRunner): Policy | undefined {
  return tryTo(() => policyOf(runner));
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
function strandedLayer(listener: number): string | undefined {
  const known = jobIds().map((id) => LAYER_SOURCE + id);
  return mountTable(listener).find(({ source }) => source.startsWith(LAYER_SOURCE) && !known.includes(source))
    ?.path;
}

/** Only root can look into the running listener's namespace. */
export function checkThrowaway(runner: InstalledRunner): { findings: Finding[]; needsRestart: boolean } {
  const { throwaway, dir, account } = runner;
  if (!throwaway) return { findings: adviceWithout(runner.registration), needsRestart: false };
  const asRoot = isRoot();
  const listener = asRoot ? listenerOf(runner)?.pid : undefined;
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

function throwawayHealth(runner: InstalledRunner): Finding[] {
  const gained = 'The policy has gained `host.throwaway` since `install`.';
  if (!runner.throwaway && soundPolicyOf(runner)?.host?.throwaway)
    return [throwawayFinding('throwaway-unavailable', gained)];
  const { findings, needsRestart } = checkThrowaway(runner);
  if (!needsRestart) return findings;
  const seen = "The runner's service needs a restart, to get a fresh mount namespace.";
  const fix = `Run \`sudo systemctl restart ${runner.throwaway?.unit ?? ''}\`.`;
  return [throwawayFinding('throwaway-unavailable', seen, { fix }), ...findings];
}

function programFindings({ account }: InstalledRunner): Finding[] {
  assertInstalledProtocol();
  const bundles = BUNDLES.map((name) => `${PROGRAM_DIR}/dist/${name}/index.js`);
  for (const path of [`${PROGRAM_DIR}/node`, `${PROGRAM_DIR}/helper`, ...bundles]) {
    if (!existsSync(path)) throw new Error(`${path} is missing.`);
    assertOutOfReach(path, account);
  }
  assertOutOfReach(COMMAND_LINK, account);
  return [];
}

function hookFindings({ dir, listenersWithoutHook }: InstalledRunner): Finding[] {
  if (!hasHook(readEnvFile(dir)))
    return [hostFinding('host-hook-skipped', `${dir}/.env does not name the hook.`)];
  if (!listenersWithoutHook?.some(isAlive)) return [];
  const seen = 'The runner has not been restarted since `install`, so its jobs are not checked.';
  return [hostFinding('host-hook-skipped', seen, { fix: "Restart the runner's service." })];
}

export type Rules = Pick<Decision, 'tier' | 'settings' | 'sources'>;
type Circumstances = PostureFacts & Rules;

/** What the hook holds every job to. */
export function rulesUnder(tier: Tier, hostPolicy?: Policy): Rules {
  const layers = { hostPolicy, inputs: {}, repository: { name: '' }, repositoryTier: tier, tier };
  return { ...resolveSettings(layers), tier };
}

/** The listener stands in for a job's worker. */
function sharingFindings({ dir, account }: InstalledRunner, rules: Rules): Finding[] {
  const listener = listenerOf({ dir, account });
  return listener && !hasJob(dir) ? checkSharing(rules, {}, { ...listener, runnerDir: dir }) : [];
}

function machineFindings({ settings }: Circumstances): Finding[] {
  const findings: Finding[] = [];
  const lacks = (seen: string, fix: string): number =>
    findings.push(hostFinding('host-unverified', seen, { fix }));
  if (settings['egress-policy'] === 'block' && !findProgram('nft'))
    findings.push(egressFinding('egress-unavailable', 'The program nft is not installed.'));
  if (existsSync(CERTIFICATES) && !(statSync(CERTIFICATES).mode & 0o004))
    lacks(`Only root can read ${CERTIFICATES}.`, `Run \`sudo chmod 644 ${CERTIFICATES}\`.`);
  const { bavail, files, ffree } = statfsSync('/run');
  if (bavail === 0 || (files > 0 && ffree === 0)) lacks('/run is full.', 'Free some space there.');
  return findings;
}

/** With the `siblings` scope, what cannot be removed from one repository's folder refuses the jobs of all. */
async function wipeFindings(
  runner: InstalledRunner,
  { settings, sudo, containerSockets }: Circumstances,
): Promise<Finding[]> {
  const { dir, workFolder, toolCache, account, throwaway } = runner;
  // For a throwaway job, root sets the other repositories' folders aside whole.
  if (throwaway || !settings.wipe.includes('siblings') || hasJob(dir)) return [];
  const { lockdown } = limitsOf({ settings });
  const rootHelps =
    (!!sudo && lockdown === 'none') || (!!containerSockets?.length && lockdown !== 'sudo-and-containers');
  const delegate = startDelegate(account);
  if (rootHelps) delegate.serve = () => Promise.resolve({ removed: 0, stuck: [] });
  const { home, uid } = account;
  const place = { workspace: `${workFolder}/none/none`, workFolder, toolCache, home, uid };
  const { findings } = await delegate.only(({ ask }) =>
    ask('wipe', { ...place, scopes: ['siblings'], keep: [], dryRun: true, hosted: false, moment: 'start' }),
  );
  return findings.filter(({ severity }) => severity === 'error').map(explained);
}

/** Drift needs root, since only root can read the baseline. */
export async function healthOf(runner: InstalledRunner, circumstances: Circumstances): Promise<Finding[]> {
  const asRoot = isRoot();
  const checks: (() => Finding[] | Promise<Finding[]>)[] = [
    () => programFindings(runner),
    () => hookFindings(runner),
    () => policyOf(runner).findings,
    () => sharingFindings(runner, circumstances),
    () => machineFindings(circumstances),
    () => (asRoot ? wipeFindings(runner, circumstances) : []),
    () => throwawayHealth(runner),
    () => (asRoot ? assertHelperStarts(runner.account).then(() => []) : []),
    async () => (asRoot ? checkDrift(await driftNow(runner), runner.dir) : []),
  ];
  const findings: Finding[] = [];
  for (const check of checks) {
    try {
      findings.push(...(await check()));
    } catch (error) {
      const fix = 'Run `sudo jobguard install` again, which repairs the installation.';
      if (error instanceof FactError) findings.push(...findingsOfError(error));
      else findings.push(hostFinding('host-unverified', messageOf(error), { fix }));
    }
  }
  return findings;
}
