// Root takes nothing on trust: each reader gives a fresh value with only the fields that it checked, or throws.
import ipaddr from 'ipaddr.js';
import { MAX_ENDPOINTS, type Endpoint } from '../endpoints/endpoint.js';
import { checkGlob, MAX_GLOBS } from '../globs/globs.js';
import {
  LOCKDOWNS,
  POLICIES,
  type HookTerms,
  type VerifyTerms,
  type Limits,
  type Order,
  type ProcessId,
  type Proxy,
} from './order.js';
import type { ControlRequest } from './requests.js';
import { MAX_MOUNTS, MOUNT_KINDS, type Mount, type SandboxRequest } from './sandbox.js';
import type { Sweep, Target } from './sweep.js';
import { WIPE_SCOPES, type WipePlan } from './wipe.js';

export const MAX_ACTIONS = 8;
const MAX_PATH = 4096;

function invalid(what: string): never {
  throw new Error(`its ${what} is not valid`);
}

function fields(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

function oneOf<T>(value: unknown, known: readonly T[], what: string): T {
  return known.includes(value as T) ? (value as T) : invalid(what);
}

function flag(value: unknown, what: string): boolean {
  return oneOf(value, [true, false], what);
}

function whole(value: unknown, least: number, most: number, what: string): number {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most
    ? Number(value)
    : invalid(what);
}

function text(value: unknown, form: RegExp, what: string): string {
  return typeof value === 'string' && value.length <= MAX_PATH && form.test(value) ? value : invalid(what);
}

function list<T>(value: unknown, most: number, read: (item: unknown) => T, what: string): T[] {
  return Array.isArray(value) && value.length <= most ? value.map(read) : invalid(what);
}

const path = (value: unknown): string => text(value, /^\/[^\0]*$/, 'path');

function endpoint(value: unknown): Endpoint {
  const { kind, host, protocol, ports, publicOnly } = fields(value);
  const from = whole(fields(ports)[0], 1, 65535, 'endpoint');
  const checked: Endpoint = {
    kind: oneOf(kind, ['name', 'network'] as const, 'endpoint'),
    host: text(host, kind === 'name' ? /^[a-z0-9_.*-]{1,253}$/ : /^[0-9a-f:.]+\/\d+$/, 'endpoint'),
    protocol: oneOf(protocol, ['tcp', 'udp'] as const, 'endpoint'),
    ports: [from, whole(fields(ports)[1], from, 65535, 'endpoint')],
  };
  if (kind === 'network') return ipaddr.isValidCIDR(checked.host) ? checked : invalid('endpoint');
  return publicOnly ? { ...checked, publicOnly: true } : checked;
}

// Fitting one list under another can split its entries.
const endpoints = (value: unknown): Endpoint[] =>
  list(value, 2 * MAX_ENDPOINTS, endpoint, 'list of endpoints');

export function readLimits(value: unknown): Limits {
  const { enforce = false, policy, lockdown, stop, actions = [], ...rest } = fields(value);
  return {
    enforce: flag(enforce, 'mode'),
    policy: oneOf(policy, POLICIES, 'policy'),
    endpoints: endpoints(rest.endpoints),
    lockdown: oneOf(lockdown, LOCKDOWNS, 'lockdown'),
    ...(stop !== undefined && { stop: { ignored: endpoints(fields(stop).ignored) } }),
    ...(rest.ignored !== undefined && { ignored: endpoints(rest.ignored) }),
    actions: list(actions, MAX_ACTIONS, path, 'list of actions'),
  };
}

function globs(value: unknown): string[] {
  return list(
    value,
    MAX_GLOBS,
    (glob) => (typeof glob === 'string' && !checkGlob(glob) ? glob : invalid('keep')),
    'keep',
  );
}

function processId(value: unknown): ProcessId {
  const { pid, started } = fields(value);
  return { pid: whole(pid, 1, Infinity, 'process'), started: whole(started, 0, Infinity, 'process') };
}

export function readSweep(value: unknown): Sweep {
  const { targets, processes, dryRun, background, handBack } = fields(value);
  const target = (item: unknown): Target => {
    const { folder, names, keep } = fields(item);
    const checked = { folder: path(folder), keep: globs(keep) };
    return names === undefined
      ? checked
      : { ...checked, names: list(names, Infinity, (name) => text(name, /^/, 'name'), 'names') };
  };
  return {
    targets: list(targets, 1000, target, 'list of targets'),
    processes: list(processes, 10_000, processId, 'list of processes'),
    dryRun: flag(dryRun, 'dryRun'),
    background: flag(background, 'background'),
    ...(handBack !== undefined && { handBack: path(handBack) }),
  };
}

export function readWipePlan(value: unknown): WipePlan {
  const { scopes, keep, dryRun } = fields(value);
  return {
    scopes: list(scopes, WIPE_SCOPES.length, (scope) => oneOf(scope, WIPE_SCOPES, 'scopes'), 'scopes'),
    keep: globs(keep),
    dryRun: flag(dryRun, 'dryRun'),
  };
}

function readSandbox(value: unknown): SandboxRequest {
  const { launcher, step, mounts, init, fresh, allow } = fields(value);
  const mount = (item: unknown, index?: number): Mount => ({
    path: text(fields(item).path, index === 0 ? /^\/$/ : /^(\/[^\0/]+){1,64}$/, 'path'),
    kind: oneOf(fields(item).kind, index === 0 ? ['layer'] : MOUNT_KINDS, 'mount'),
    version: text(fields(item).version ?? '', /^/, 'mount'),
  });
  return {
    launcher: processId(launcher),
    step: text(step, /^[\w-]{0,100}$/, 'step'),
    mounts: list(mounts, MAX_MOUNTS, mount, 'list of mounts'),
    init: path(init),
    fresh: flag(fresh, 'fresh'),
    ...(allow !== undefined && { allow: endpoints(allow) }),
  };
}

export function readRequest(value: unknown): ControlRequest {
  const { type, limits, plan, sweep, sandbox, launcher } = fields(value);
  if (type === 'sandbox') return { type, sandbox: readSandbox(sandbox) };
  if (type === 'sandbox-end') return { type, launcher: processId(launcher) };
  if (type === 'narrow') return { type, limits: readLimits(limits) };
  if (type === 'wipe-at-end') return { type, plan: readWipePlan(plan) };
  if (type === 'sweep') return { type, sweep: readSweep(sweep) };
  return type === 'report' ? { type } : invalid('type');
}

function hookTerms(value: unknown): HookTerms {
  const { admitted, enforce, job, workspace, wipe, waysToRoot, keep } = fields(value);
  const name = (key: keyof HookTerms['job']): string => text(fields(job)[key], /^/, key);
  const way = (key: keyof HookTerms['waysToRoot']): boolean => flag(fields(waysToRoot)[key], key);
  return {
    admitted: flag(admitted, 'verdict'),
    enforce: flag(enforce, 'mode'),
    job: {
      repository: name('repository'),
      event: name('event'),
      ref: name('ref'),
      actor: name('actor'),
      runId: name('runId'),
      runner: name('runner'),
    },
    workspace: text(workspace, /^/, 'workspace'),
    wipe: readWipePlan(wipe),
    waysToRoot: { sudo: way('sudo'), containers: way('containers') },
    ...(keep !== undefined && {
      keep: {
        repositoryId: text(fields(keep).repositoryId, /^\d{1,20}$/, 'repository id'),
        adds: flag(fields(keep).adds, 'keep'),
      },
    }),
  };
}

function verifyTerms(value: unknown): VerifyTerms {
  const { headSha, ignored, stopJob } = fields(value);
  return {
    headSha: text(headSha, /^[0-9a-f]{0,64}$/i, 'commit'),
    ignored: endpoints(ignored),
    stopJob: flag(stopJob, 'reaction'),
  };
}

export function readOrder(value: unknown): Order {
  const { owner, scope, hosted, platform, proxies, limits, hook, terms } = fields(value);
  const { runnerDir } = fields(owner);
  const proxy = (item: unknown): Proxy => ({
    host: text(fields(item).host, /^[a-z0-9_.:-]+$/, 'proxy'),
    port: whole(fields(item).port, 1, 65535, 'proxy'),
  });
  return {
    owner: { ...processId(owner), ...(runnerDir !== undefined && { runnerDir: path(runnerDir) }) },
    scope: oneOf(scope, ['machine', 'job'] as const, 'scope'),
    hosted: flag(hosted, 'hosted'),
    platform: endpoints(platform),
    proxies: list(proxies, 16, proxy, 'list of proxies'),
    limits: readLimits(limits),
    ...(hook !== undefined && { hook: hookTerms(hook) }),
    ...(terms !== undefined && { terms: verifyTerms(terms) }),
  };
}
