// From a job's settings to the supervisor's order, and from its answer to findings. The guard step and the decider share it.
import { formatEndpoint } from '../endpoints/endpoint.js';
import { isHosted, type Env } from '../host/env.js';
import { ownerFor, type Worker } from '../host/worker.js';
import type { Settings } from '../policy/settings.js';
import type { Finding, Report } from '../protocol/finding.js';
import type { Runner } from '../protocol/installed.js';
import { LOCKDOWNS, NO_LIMITS } from '../protocol/limits.js';
import type { Limits, Order, Status } from '../protocol/supervisor.js';
import type { WipePlan } from '../protocol/wipe.js';
import { egressFinding } from '../report/findings/egress.js';
import { termsOf } from './decision.js';
import { listedAccounts, platformEndpoints } from './facts/platform.js';
import { findProxies, otherRunners, proxiesOfRunner } from './obstacles.js';

export interface OrderSource {
  settings: Settings;
  env: Env;
  worker?: Worker;
  runner?: Runner;
  /** The folder of the action that asks. */
  action?: string;
  /** The folders of all the job's actions, if `sandbox-actions` now has them made read-only. */
  sealed?: string[];
  /** The commit that was judged. */
  headSha?: string;
}

function lockdownOf(settings: Settings): Limits['lockdown'] {
  if (settings['disable-sudo-and-containers']) return 'sudo-and-containers';
  return settings['disable-sudo'] ? 'sudo' : 'none';
}

export function limitsOf({ settings, action, sealed }: Omit<OrderSource, 'env'>): Limits {
  const policy = settings['egress-policy'];
  const limits = {
    ...NO_LIMITS,
    policy,
    endpoints: settings['allowed-endpoints'],
    // `sandbox-actions` has the folder around it made read-only.
    actions:
      sealed ?? (action && !(settings['sandbox-actions'] && settings.mode === 'enforce') ? [action] : []),
  };
  const ignored = settings['ignore-blocked'];
  const ignoring = (settings['fail-on-blocked'] !== false || ignored.length > 0) && { ignored };
  if (settings.mode === 'audit')
    return { ...limits, ...ignoring, policy: policy === 'off' ? 'off' : 'audit' };
  const stops = policy === 'block' && settings['fail-on-blocked'] === 'stop';
  return {
    ...limits,
    enforce: true,
    ...(settings.wipe.length > 0 && { endLogins: true }),
    lockdown: lockdownOf(settings),
    ...(stops ? { stop: { ignored } } : ignoring),
  };
}

/** Read with no filter too, since a later step can raise one but cannot add to the runner's hosts. */
export async function storageFor(
  { env, settings }: OrderSource,
  token: string | undefined,
): ReturnType<typeof listedAccounts> {
  const { accounts, findings } = await listedAccounts(env, token);
  return { accounts, findings: settings['egress-policy'] === 'off' ? [] : findings };
}

export function orderFor(source: OrderSource, storageAccounts: string[] = []): Order {
  const { settings, env, worker, runner } = source;
  const hosted = isHosted(env);
  const wanted = settings['egress-scope'];
  const isOwnMachine = (): boolean =>
    hosted || (runner?.ephemeral === true && !!worker && otherRunners(worker).length === 0);
  return {
    owner: ownerFor(worker),
    scope: wanted === 'auto' ? (isOwnMachine() ? 'machine' : 'job') : wanted,
    hosted,
    platform: [
      ...platformEndpoints(env, runner?.serverUrls ?? [], hosted, storageAccounts),
      ...proxiesOfRunner(env, settings),
    ],
    proxies: findProxies(env).readable,
    limits: limitsOf(source),
    terms: termsOf(settings, source.headSha),
  };
}

/** A limit that was asked for and cannot be had stops the job. An audit that cannot be had only warns. */
export function unavailable(findings: Finding[], settings: Settings): Finding[] {
  if (settings['egress-policy'] === 'block') return findings;
  const locking = lockdownOf(settings) !== 'none';
  return [
    ...findings.map((finding): Finding => ({ ...finding, severity: 'warning' })),
    ...(locking ? [egressFinding('lockdown-failed', findings.at(-1)?.seen ?? '')] : []),
  ];
}

/** What this machine offers a job that the filter, as it is set up, does not see. */
function sideDoors({ scope, surroundings }: Status): Finding[] {
  if (!surroundings) return [];
  const { uid, forwarderUid, matchFault, cgroupFault, hasWorker, offWire, ownService } = surroundings;
  const doors: Finding[] = [];
  const add = (seen: string, fix?: string): number =>
    doors.push(egressFinding('egress-side-door', seen, fix ? { fix } : {}));

  // Machine scope closes the first two.
  if (scope === 'job' && offWire)
    add(`${offWire} looks up any name for the job over a local socket, which can carry data out in DNS.`);
  if (scope === 'job' && hasWorker && uid !== 0 && !ownService)
    add(
      "The runner's listener is not filtered with the job, since it has no cgroup of its own. Run each runner as a service.",
    );
  if (forwarderUid === 0 || forwarderUid === uid) {
    const seen = `The machine's DNS server runs as uid ${forwarderUid}, so that user's processes outside the job can send DNS anywhere.`;
    add(seen, 'Run the DNS server as a user of its own.');
  }
  if (matchFault) {
    const seen = `The rules cannot tell the job's processes from the machine's (${matchFault}), so what is open to the machine is open to the job.`;
    add(seen, "Use Linux 5.13 or later, with nftables' `socket` match.");
  }
  if (cgroupFault && hasWorker)
    add(
      `Processes that the job leaves running will outlive the filter, since it cannot have a cgroup of its own (${cgroupFault}).`,
      'Give the runner a writable cgroup v2 hierarchy. A pod has one with `privileged: true`; without it, they last until the pod ends.',
    );
  return doors;
}

function differences(source: OrderSource, status: Status): Finding[] {
  const scope = source.settings['egress-scope'];
  const { policy, lockdown } = limitsOf(source);
  return [
    status.policy !== policy && `The egress policy stays ${status.policy}.`,
    scope !== 'auto' && scope !== status.scope && `The scope stays ${status.scope}.`,
    LOCKDOWNS.indexOf(status.lockdown) > LOCKDOWNS.indexOf(lockdown) &&
      policy === 'block' &&
      'The lockdown stays, though this step asks to keep root.',
  ].flatMap((seen) => (seen ? egressFinding('egress-already-set', seen) : []));
}

/** `verified` is what the job's user found when it tried the limits that are now in force. */
export function limitsInForce(
  source: OrderSource,
  status: Status,
  verified: Finding[],
): Pick<Report, 'findings' | 'egress' | 'lockdown'> {
  if (verified.some(({ id }) => id === 'egress-unverified'))
    return { findings: unavailable(verified, source.settings) };
  const findings = [...sideDoors(status), ...differences(source, status), ...verified];
  const { policy, scope, endpoints } = status;
  const lockdown = status.lockdown === 'none' ? undefined : status.lockdown;
  if (policy === 'off') return { findings, lockdown };
  const allowedEndpoints = endpoints.map(formatEndpoint);
  return {
    findings,
    lockdown,
    egress: { policy, scope, allowedEndpoints, traffic: [], unlisted: 0, restarts: 0, tampering: [] },
  };
}

export function wipePlanOf(settings: Pick<Settings, 'wipe' | 'wipe-keep' | 'mode'>): WipePlan {
  return { scopes: settings.wipe, keep: settings['wipe-keep'], dryRun: settings.mode === 'audit' };
}
