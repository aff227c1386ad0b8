// What a filter's description asks of the table and of the relay.
import { ignoredBy } from '../../../protocol/limits.js';
import { SANDBOXES_CGROUP } from '../../../protocol/places.js';
import type { Resolvers } from '../../../protocol/record.js';
import type { PortSets, RelayConfig } from '../../../protocol/relay.js';
import { matchOf } from '../cgroup/hierarchy.js';
import type { FilterSpec, FilterState, Ruleset } from './description.js';
import { renderRules } from './rules.js';

export function planOf({ limits, ...spec }: FilterSpec): Ruleset['plan'] & { policy: 'audit' | 'block' } {
  const policy = limits.policy === 'block' ? 'block' : 'audit';
  return { ...spec, policy, endpoints: limits.endpoints, ignored: ignoredBy(limits) };
}

export const resolversOf = (spec: FilterSpec): Resolvers => spec.resolvers[planOf(spec).policy];

export function relayConfigOf(spec: FilterSpec): RelayConfig {
  const { policy, endpoints, platform, proxies } = planOf(spec);
  return {
    ...resolversOf(spec),
    policy,
    endpoints,
    platform,
    proxies,
    machinePorts: spec.scope === 'machine' && spec.cgroup !== undefined,
    owner: spec.owner,
    socket: `${spec.folder}/relay.sock`,
    stops: spec.limits.stop !== undefined,
  };
}

/** The machine's own ports rest on the cgroup match. */
export function rulesOf(spec: FilterSpec, { matchFault, kept }: FilterState, ports: PortSets): string {
  const own = matchFault ? undefined : spec.cgroup;
  return renderRules({
    ...spec,
    kept,
    plan: planOf(spec),
    resolvers: resolversOf(spec),
    ports: matchFault ? { job: ports.job } : ports,
    networks: spec.label !== undefined,
    cgroup: own && matchOf(own.job),
    service: own?.serviceUids && { ...matchOf(own.origin), uids: own.serviceUids },
    sandboxes: own && !spec.sandboxed ? matchOf(`${own.job}/${SANDBOXES_CGROUP}`) : undefined,
  });
}
