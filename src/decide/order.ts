// From a job's settings to the supervisor's order, and from its answer to findings. The guard step and the decider share it.
import { formatEndpoint } from '../endpoints/endpoint.js';
import { isHosted, type Env } from '../host/env.js';
import { allProcesses, ancestorsOf, idOfProcess } from '../host/proc.js';
import type { Worker } from '../host/worker.js';
import type { Settings } from '../policy/settings.js';
import type { Finding } from '../protocol/finding.js';
import type { Runner } from '../protocol/installed.js';
import { NO_LIMITS } from '../protocol/limits.js';
import type { Limits, Order, VerifyTerms } from '../protocol/order.js';
import type { Owner } from '../protocol/process.js';
import type { Report } from '../protocol/report.js';
import type { Status } from '../protocol/requests.js';
import type { WipePlan } from '../protocol/wipe.js';
import { egressFinding } from '../report/findings/egress.js';
import { endpointFor, findProxies, platformEndpoints } from './facts/platform.js';
import { listedAccounts } from './facts/storage-accounts.js';
import { sideDoors } from './side-doors.js';

export interface OrderSource {
  settings: Settings;
  env: Env;
  worker?: Worker;
  runner?: Runner;
  /** The folder of the action that asks. */
  action?: string;
  /** The commit that was judged. */
  headSha?: string;
}

export type Egress = NonNullable<Report['egress']>;

export function limitsOf({ settings, action }: Pick<OrderSource, 'settings' | 'action'>): Limits {
  const policy = settings['egress-policy'];
  const limits = {
    ...NO_LIMITS,
    policy,
    endpoints: settings['allowed-endpoints'],
    actions: action ? [action] : [],
  };
  const ignored = settings['ignore-blocked'];
  const ignoring = (settings['fail-on-blocked'] !== false || ignored.length > 0) && { ignored };
  if (settings.mode === 'audit')
    return { ...limits, ...ignoring, policy: policy === 'off' ? 'off' : 'audit' };
  const lockdown = settings['disable-sudo-and-containers']
    ? 'sudo-and-containers'
    : settings['disable-sudo']
      ? 'sudo'
      : 'none';
  const stops = policy === 'block' && settings['fail-on-blocked'] === 'stop';
  return {
    ...limits,
    enforce: true,
    lockdown,
    ...(stops ? { stop: { ignored } } : ignoring),
  };
}

/** By the name that a process gives itself, since another user's executable cannot be read. */
function isLoneRunner(worker: Worker): boolean {
  const own = new Set([worker, ...ancestorsOf(worker.pid)].map(({ pid }) => pid));
  return allProcesses().every(({ pid, name }) => own.has(pid) || !/^Runner\.(Listener|Worker)$/.test(name));
}

export function ownerFor(worker: Worker | undefined): Owner {
  return worker ?? idOfProcess(process.ppid);
}

export function termsOf({ settings, headSha = '' }: Pick<OrderSource, 'settings' | 'headSha'>): VerifyTerms {
  return { headSha, ignored: settings['ignore-blocked'], stopJob: settings['on-failure'] === 'stop-job' };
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
    hosted || (runner?.ephemeral === true && !!worker && isLoneRunner(worker));
  const proxies = findProxies(env);
  return {
    owner: ownerFor(worker),
    scope: wanted === 'auto' ? (isOwnMachine() ? 'machine' : 'job') : wanted,
    hosted,
    platform: [
      ...platformEndpoints(env, runner?.serverUrls ?? [], hosted, storageAccounts),
      ...proxies.opaque.map(endpointFor),
    ],
    proxies: proxies.readable,
    limits: limitsOf(source),
    terms: termsOf(source),
  };
}

/** A limit that was asked for and cannot be had stops the job. An audit that cannot be had only warns. */
export function unavailable(findings: Finding[], settings: Settings): Finding[] {
  const blocking = settings['egress-policy'] === 'block';
  const locking = settings['disable-sudo'] || settings['disable-sudo-and-containers'];
  return [
    ...findings.map((finding): Finding => (blocking ? finding : { ...finding, severity: 'warning' })),
    ...(locking && !(blocking && findings.some(({ id }) => id === 'lockdown-failed'))
      ? [egressFinding('lockdown-failed', findings.at(-1)?.seen ?? '')]
      : []),
  ];
}

function differences(source: OrderSource, status: Status): Finding[] {
  const scope = source.settings['egress-scope'];
  const kept = [
    ...(status.policy === limitsOf(source).policy ? [] : [`The egress policy stays ${status.policy}.`]),
    ...(scope === 'auto' || scope === status.scope ? [] : [`The scope stays ${status.scope}.`]),
  ];
  const doors =
    status.policy === 'off' ? [] : findProxies(source.env).opaque.map(endpointFor).map(formatEndpoint);
  return [
    ...kept.map((seen) => egressFinding('egress-already-set', seen)),
    ...doors.map((proxy) =>
      egressFinding('egress-proxy-open', `The proxy ${proxy} does not speak plain HTTP.`),
    ),
  ];
}

/** `verified` is what the job's user found when it tried the limits that are now in force. */
export function limitsInForce(
  source: OrderSource,
  status: Status,
  verified: Finding[],
): { findings: Finding[]; egress?: Egress } {
  if (verified.some(({ id }) => id === 'egress-unverified'))
    return { findings: unavailable(verified, source.settings) };
  const findings = [...sideDoors(status), ...differences(source, status), ...verified];
  const { policy, scope, endpoints } = status;
  if (policy === 'off') return { findings };
  const allowedEndpoints = endpoints.map(formatEndpoint);
  return {
    findings,
    egress: { policy, scope, allowedEndpoints, traffic: [], unlisted: 0, restarts: 0, tampering: [] },
  };
}

export function wipePlanOf(settings: Pick<Settings, 'wipe' | 'wipe-keep' | 'mode'>): WipePlan {
  return { scopes: settings.wipe, keep: settings['wipe-keep'], dryRun: settings.mode === 'audit' };
}
