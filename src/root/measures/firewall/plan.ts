// What a filter's description asks of the table and of the relay.
import { ignoredBy } from '../../../protocol/limits.js';
import type { ProcessId } from '../../../protocol/order.js';
import { SANDBOXES_CGROUP } from '../../../protocol/places.js';
import type { Flow, JobRecord, Resolvers, Survey } from '../../../protocol/record.js';
import type { PortSets, RelayConfig } from '../../../protocol/relay.js';
import { matchOf } from '../cgroup/hierarchy.js';
import { renderRules } from './rules.js';
import type { Ruleset } from './ruleset.js';

/** A job's filter or a sandbox's, as plain data. */
export interface FilterSpec
  extends
    Survey,
    Pick<JobRecord, 'owner' | 'uid' | 'scope' | 'hosted' | 'platform' | 'proxies' | 'limits' | 'cgroup'> {
  table: string;
  /** A folder of root's, for the filter's own state. */
  folder: string;
  /** A sandbox keeps no connection of the runner's, and holds no further sandbox. */
  sandboxed: boolean;
}

/** What a filter has set up, for another process to hold or undo. */
export interface FilterState {
  relay?: ProcessId;
  /** Set once the rules have been loaded. */
  ports?: PortSets;
  /** Hashes of the ruleset that was loaded, and of nft's listing of it. */
  loaded?: { rules: string; listing?: string };
  kept: Flow[];
  /** Why the rules do without a cgroup match. */
  matchFault?: string;
}

export function planOf({ limits, ...spec }: FilterSpec): Ruleset['plan'] & { policy: 'audit' | 'block' } {
  const policy = limits.policy === 'block' ? 'block' : 'audit';
  return { ...spec, policy, endpoints: limits.endpoints, ignored: ignoredBy(limits) };
}

export const resolversOf = (spec: FilterSpec): Resolvers => spec.resolvers[planOf(spec).policy];

export function relayConfigOf(spec: FilterSpec): RelayConfig {
  const { policy, endpoints, platform, proxies } = planOf(spec);
  const { nameservers, stub, searchDomains, offWire } = resolversOf(spec);
  return {
    ...{ policy, endpoints, platform, proxies, nameservers, stub, searchDomains },
    machinePorts: spec.scope === 'machine' && spec.cgroup !== undefined,
    owner: spec.owner,
    socket: `${spec.folder}/relay.sock`,
    stops: spec.limits.stop !== undefined,
    offWireResolver: offWire !== undefined,
  };
}

/** The machine's own ports rest on the cgroup match. */
export function rulesOf(spec: FilterSpec, { matchFault, kept }: FilterState, ports: PortSets): string {
  const own = matchFault ? undefined : spec.cgroup;
  return renderRules({
    ...{ table: spec.table, plan: planOf(spec), resolvers: resolversOf(spec), kept, uplinks: spec.uplinks },
    ports: matchFault ? { job: ports.job } : ports,
    networks: spec.label !== undefined,
    cgroup: own && matchOf(own.job),
    service: own?.serviceUids && { ...matchOf(own.origin), uids: own.serviceUids },
    sandboxes: own && !spec.sandboxed ? matchOf(`${own.job}/${SANDBOXES_CGROUP}`) : undefined,
  });
}
