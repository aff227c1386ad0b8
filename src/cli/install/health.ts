// Whether an installation would still stop a job, and still admit one. Where it can, this runs the hook's own checks,
// with the runner's listener in the place of a job's worker.
import { statfsSync, type StatsFs } from 'node:fs';
import { basename, join } from 'node:path';
import { launchSupervisor } from '../../client/launch.js';
import { assertCertificatesReadable, policyOf } from '../../decide/host-policy.js';
import { checkProxies, checkSharing } from '../../decide/obstacles.js';
import { limitsOf, orderFor, unavailable } from '../../decide/order.js';
import { canWrite, ownAccount } from '../../host/account.js';
import { startDelegate } from '../../host/child.js';
import { CONTAINER_SOCKETS } from '../../host/docker.js';
import { readEnvFile } from '../../host/installed/env-file.js';
import { hasHook } from '../../host/installed/env-text.js';
import { installedRunners, THROWAWAY_DIR } from '../../host/installed/layout.js';
import { listenersIn, outsiders } from '../../host/installed/registrations.js';
import {
  boundsOf,
  canBeRoot,
  keptFolders,
  LAYER_SOURCE,
  namespaceFault,
  OVERLAYFS,
  proxiesOf,
  storeOf,
} from '../../host/installed/registry.js';
import { cgroupMount, idOfProcess, isAlive, mountTable, oldestRunning, readProc } from '../../host/proc.js';
import { findProgram, isRoot } from '../../host/programs.js';
import { jobIds } from '../../host/records.js';
import { converse } from '../../host/run.js';
import { pathsIn } from '../../host/stored.js';
import { FactError, fault, messageOf, tryTo } from '../../protocol/errors.js';
import type { Finding } from '../../protocol/finding.js';
import type { Caller, InstalledRunner, Runner, ThrowawayPlan } from '../../protocol/installed.js';
import { DECIDER_UID, RELAY_UID, SANDBOX_HOME } from '../../protocol/places.js';
import type { Sweep, WipeScope } from '../../protocol/wipe.js';
import { checkDrift } from '../../reader/drift.js';
import { egressFinding } from '../../report/findings/egress.js';
import { explained, findingsOfError } from '../../report/findings/facts.js';
import { ALLOW_ESCALATION, hostFinding } from '../../report/findings/host.js';
import { throwawayFinding } from '../../report/findings/throwaway.js';
import { isReserved } from '../../steps/wipe/work-folder.js';
import { hasJob } from './busy.js';
import { assertProgramSound } from './program.js';
import { assertHelperStarts } from './sudoers.js';
import { driftNow, gitHubUrlOf, realPath, registrationOf, soundPolicyOf, type Rules } from './survey.js';
import { dropInOf, hasDropIn, hasWorkspace } from './throwaway.js';

interface Subject extends Caller {
  rules: Rules;
  /** While the runner is stopped there is none, and this process stands in for the worker. */
  listener?: number;
}

type Check = (subject: Subject) => Finding[] | Promise<Finding[]>;

const NET_ADMIN = 1n << 12n;
const SYS_PTRACE = 1n << 19n;
const NO_CGROUPS = 'cgroup v2 is not mounted, or is read-only.';
/** About what the empty folders of one job's layer take. */
const LAYER = { blocks: 32, inodes: 48 };

const unverified = (seen: string, fix: string): Finding => hostFinding('host-unverified', seen, { fix });

function statusOf(listener: number | undefined, field: string): string | undefined {
  const status = listener ? readProc(listener, 'status') : undefined;
  return status?.match(new RegExp(`^${field}:\\s*(\\w+)`, 'm'))?.[1];
}

/** sudo gives the supervisor no capability that the listener's bounding set lacks. */
function lacksCapability(listener: number | undefined, capability: bigint): boolean {
  const bounding = statusOf(listener, 'CapBnd');
  return !!bounding && !(BigInt(`0x${bounding}`) & capability);
}

/** Only root can tell whether it is read-only. */
function lacksCgroups(pid: number): boolean {
  const mount = cgroupMount(`/proc/${pid}/root`);
  return isRoot() && !(mount && canWrite(ownAccount(), mount));
}

const checkHook: Check = ({ runner: { dir, listenersWithoutHook } }) => {
  if (!hasHook(readEnvFile(dir)))
    return [hostFinding('host-hook-skipped', `${dir}/.env does not name the hook.`)];
  if (!listenersWithoutHook?.some(isAlive)) return [];
  const seen = 'The runner has not been restarted since `install`, so its jobs are not checked.';
  return [hostFinding('host-hook-skipped', seen, { fix: "Restart the runner's service." })];
};

/** What the supervisor needs before it can ask the decider. */
const checkSupervisor: Check = ({ runner: { account }, listener }) => {
  const findings: Finding[] = [];
  const uid = Number(statusOf(listener, 'Uid') ?? account.uid);
  if (uid !== account.uid) {
    const seen = `The runner was installed for ${account.name}, but runs as uid ${uid}.`;
    findings.push(explained(fault('host-unverified', seen, 'other-user')));
  }
  if (uid === RELAY_UID || uid === DECIDER_UID)
    findings.push(unverified(`jobguard needs uid ${uid} for itself.`, "Give the runner's user another."));
  if (uid !== 0 && statusOf(listener, 'NoNewPrivs') === '1')
    findings.push(unverified('The runner can gain no new privileges.', ALLOW_ESCALATION));
  if (uid !== 0 && lacksCapability(listener, SYS_PTRACE))
    findings.push(unverified("Root cannot see the runner's worker.", 'Give the runner SYS_PTRACE.'));
  const { bavail, files, ffree } = statfsSync('/run');
  if (bavail === 0 || (files > 0 && ffree === 0))
    findings.push(unverified('/run is full.', 'Free some space there.'));
  return findings;
};

const checkLimits: Check = ({ runner, worker, listener, rules }) => {
  const { settings } = rules;
  const registration = registrationOf(runner.dir, runner.account) ?? runner.registration;
  const { limits, scope } = orderFor({ settings, env: {}, worker, runner: registration });
  const filter = [
    !findProgram('nft') && egressFinding('egress-unavailable', 'The program nft is not installed.'),
    lacksCapability(listener, NET_ADMIN) &&
      egressFinding('egress-unavailable', 'The runner lacks NET_ADMIN.'),
    scope === 'job' && lacksCgroups(worker.pid) && egressFinding('egress-scope-unavailable', NO_CGROUPS),
  ].filter((found) => found !== false);
  const keepsRoot = limits.lockdown !== 'none' && runner.account.uid === 0;
  return [
    ...(limits.policy !== 'off' && filter.length > 0 ? unavailable(filter, settings) : []),
    ...(keepsRoot ? [egressFinding('lockdown-failed', 'The runner runs as root.')] : []),
    ...(listener && !hasJob(runner.dir) ? checkSharing(rules, {}, worker) : []),
    ...(isRoot() ? checkProxies(proxiesOf(runner), settings) : []),
  ];
};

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

function noLayer(seen: string, fix?: string): Finding {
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
  const listener = isRoot() ? listenersIn(dir, account)[0]?.pid : undefined;
  const findings = checkDisk(throwaway);
  const isUnfit = !!listener && (!!namespaceFault(runner, listener) || hasStrandedLayer(listener));
  // A namespace that something else has made will do.
  if (!unit && (listener ? isUnfit : isRoot()))
    findings.push(noLayer(`No systemd service runs the runner in ${dir} as ${account.name}.`));
  if (unit && !hasDropIn(runner, unit))
    findings.push(noLayer(`${dropInOf(unit)} is missing or was changed.`));
  return { findings: [...findings, ...openWays(runner, listener)], needsRestart: !!unit && isUnfit };
}

const checkLayer: Check = ({ runner, worker }) => {
  if (!runner.throwaway && soundPolicyOf(runner)?.host?.throwaway)
    return [noLayer('The policy has gained `host.throwaway` since `install`.')];
  if (runner.throwaway && lacksCgroups(worker.pid)) return [noLayer(NO_CGROUPS, 'An admin mounts it.')];
  const { findings, needsRestart } = checkThrowaway(runner);
  const seen = "The runner's service needs a restart, to get a fresh mount namespace.";
  const fix = `Run \`sudo systemctl restart ${runner.throwaway?.unit ?? ''}\`.`;
  return needsRestart ? [noLayer(seen, fix), ...findings] : findings;
};

/** The errors of a dry run of the hook's own wipe, root's part included, for a job of this repository. */
function dryWipe({ runner, worker, rules }: Subject, name: string, scopes: WipeScope[]): Promise<Finding[]> {
  return startDelegate(runner.account).useOnce(async (delegate) => {
    const { waysToRoot } = await delegate.ask('inspect', { runner, worker });
    const hook = { workspace: join(runner.workFolder, name, name), waysToRoot };
    const job = { runner, hook, owner: worker, uid: runner.account.uid, limits: limitsOf(rules) };
    const bounds = await boundsOf(runner, canBeRoot(job));
    delegate.serve = (_call, asked) => {
      const sweep = { ...(asked as Sweep), dryRun: true };
      return converse(launchSupervisor('remove'))('remove', { sweep, bounds });
    };
    const plan = { scopes, keep: rules.settings['wipe-keep'], dryRun: true };
    const { findings } = await delegate.ask('wipeJob', { job, plan, moment: 'start' });
    return findings.filter(({ severity }) => severity === 'error').map(explained);
  });
}

const checkWipe: Check = async (subject) => {
  const { dir, workFolder, account, throwaway } = subject.runner;
  if (!isRoot() || hasJob(dir)) return [];
  // For a throwaway job, root sets the other repositories' folders aside whole.
  const scopes = subject.rules.settings.wipe.filter((scope) => scope !== 'siblings' || !throwaway);
  // A runner of one repository has one workspace. On any other, each workspace refuses only its own jobs.
  const repository = gitHubUrlOf(dir, account)?.match(/\/\/[^/]+\/(?!enterprises\/)[^/]+\/([^/]+)/)?.[1];
  const findings = await dryWipe(subject, repository ?? '+', scopes);
  if (repository || scopes.includes('siblings') || !scopes.includes('workspace')) return findings;
  const names = pathsIn(workFolder).flatMap((folder) => (hasWorkspace(folder) ? basename(folder) : []));
  for (const name of names.filter((each) => !isReserved(each)))
    for (const { seen, ...found } of await dryWipe(subject, name, ['workspace']))
      findings.push({ ...found, severity: 'warning', seen: `The jobs of ${name} are refused. ${seen}` });
  return findings;
};

const checkInstallation: Check = async ({ runner }) => {
  assertProgramSound(runner.account);
  assertCertificatesReadable();
  if (isRoot()) await assertHelperStarts(runner.account);
  return [];
};

const CHECKS: Check[] = [
  checkInstallation,
  checkHook,
  ({ runner }) => policyOf(runner).findings,
  checkSupervisor,
  checkLimits,
  checkWipe,
  checkLayer,
  // Only root can read the baseline.
  async ({ runner }) => (isRoot() ? checkDrift(await driftNow(runner), runner.dir) : []),
];

export async function healthOf(runner: InstalledRunner, rules: Rules): Promise<Finding[]> {
  const self = { ...idOfProcess(process.pid), runnerDir: runner.dir };
  const listener = oldestRunning('Runner.Listener', self);
  const worker = { ...self, ...listener };
  const findings: Finding[] = [];
  for (const check of CHECKS) {
    try {
      findings.push(...(await check({ runner, worker, rules, listener: listener?.pid })));
    } catch (error) {
      const fix = 'Run `sudo jobguard install` again, which repairs the installation.';
      if (error instanceof FactError) findings.push(...findingsOfError(error));
      else findings.push(unverified(messageOf(error), fix));
    }
  }
  return findings;
}
