// What the job's record asks of the table and of the relay.
import { mkdirSync } from 'node:fs';
import type { Endpoint } from '../../../endpoints/endpoint.js';
import { messageOf } from '../../../protocol/errors.js';
import type { Limits } from '../../../protocol/order.js';
import type { JobRecord, Resolvers } from '../../../protocol/record.js';
import type { PortSets, RelayConfig } from '../../../protocol/relay.js';
import { SANDBOXES_CGROUP } from '../../../protocol/sandbox.js';
import { Job } from '../../job.js';
import { matchOf } from '../cgroup/hierarchy.js';
import { flowsToKeep } from './connections.js';
import { keepFlows, removal, renderRules, type Ruleset } from './rules.js';
import { Table, tableOf } from './table.js';

export type Found = NonNullable<JobRecord['filter']>;

export const foundFor = (job: Job): Found => job.record.filter as Found;

const NONE: Endpoint[] = [];

export const ignoredBy = ({ ignored, stop }: Limits): Endpoint[] => ignored ?? stop?.ignored ?? NONE;

export function planOf(job: Job): Ruleset['plan'] & { policy: 'audit' | 'block' } {
  const { limits, ...order } = job.record;
  return {
    ...order,
    endpoints: limits.endpoints,
    ignored: ignoredBy(limits),
    policy: limits.policy === 'block' ? 'block' : 'audit',
  };
}

export const resolversOf = (job: Job): Resolvers => foundFor(job).resolvers[planOf(job).policy];

const hasSandboxes = (job: Job): boolean => !job.isSandbox && job.record.cgroup !== undefined;

export function relayConfigOf(job: Job): RelayConfig {
  const { record, paths } = job;
  const { policy, endpoints, platform, proxies } = planOf(job);
  const { nameservers, stub, searchDomains, offWire } = resolversOf(job);
  return {
    machinePorts: record.scope === 'machine' && record.cgroup !== undefined,
    owner: record.owner,
    socket: paths.relaySocket,
    stops: record.limits.stop !== undefined,
    policy,
    endpoints,
    platform,
    proxies,
    nameservers,
    stub,
    searchDomains,
    offWireResolver: offWire !== undefined,
  };
}

export function rulesOf(job: Job, ports: PortSets | undefined): string {
  if (!ports) return '';
  const { matchFault, kept, uplinks, label } = foundFor(job);
  const own = matchFault ? undefined : job.record.cgroup;
  return renderRules({
    table: tableOf(job.id),
    plan: planOf(job),
    ports,
    resolvers: resolversOf(job),
    kept,
    uplinks,
    networks: label !== undefined,
    cgroup: own && matchOf(own.job),
    service: own?.serviceUids && { ...matchOf(own.origin), uids: own.serviceUids },
    sandboxes: own && hasSandboxes(job) ? matchOf(`${own.job}/${SANDBOXES_CGROUP}`) : undefined,
  });
}

export async function loadFirst(
  job: Job,
  table: Table,
  ports: PortSets | undefined,
  rules: () => string,
): Promise<void> {
  if (hasSandboxes(job))
    mkdirSync(`${job.record.cgroup?.job ?? ''}/${SANDBOXES_CGROUP}`, { recursive: true });
  // A removal makes the kernel wait for RCU, and only an earlier supervisor can have left a table.
  const load = (): Promise<void> => table.load((job.resumed ? removal(table.name) : '') + rules());
  await load().catch((error: unknown) => {
    // Before Linux 5.13 there is no cgroup match. Machine scope can do without it, and the report then says so.
    if (job.record.scope === 'job' || !job.record.cgroup) throw error;
    job.save({ filter: { ...foundFor(job), matchFault: messageOf(error) } });
    return load();
  });
  // The runner went on working while the rules were loading.
  const { kept } = foundFor(job);
  const known = new Set(kept.map((flow) => JSON.stringify(flow)));
  const late = (job.isSandbox ? [] : flowsToKeep(job.record)).filter(
    (flow) => !known.has(JSON.stringify(flow)),
  );
  if (late.length > 0) await table.load(keepFlows(table.name, late));
  job.save({ filter: { ...foundFor(job), kept: [...kept, ...late], ports } });
}
