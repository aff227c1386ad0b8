// What the rules are made from, and their lease.
//
// An audit would cut connections without a supervisor, and the rules for anything but the job would take the runner
// offline. So both apply only while the supervisor renews a lease in the kernel, with a packet on loopback.
import type { Endpoint } from '../../../endpoints/endpoint.js';
import type { Limits } from '../../../protocol/order.js';
import type { Flow, JobRecord, Resolvers } from '../../../protocol/record.js';
import type { PortSets, RelayPorts } from '../../../protocol/relay.js';
import type { UidRanges } from '../../../protocol/sweep.js';
import type { CgroupMatch } from '../cgroup/hierarchy.js';
import { KEY } from './nft-syntax.js';

export interface Ruleset {
  table: string;
  plan: Pick<JobRecord, 'scope' | 'hosted' | 'platform' | 'proxies' | 'uid'> &
    Pick<Limits, 'policy' | 'endpoints'> & { ignored: Endpoint[] };
  cgroup?: CgroupMatch;
  /** What runs below this cgroup is judged by a table of its own. */
  sandboxes?: CgroupMatch;
  /** The runner's service, in which all that has one of the job's uids is filtered with the job. */
  service?: CgroupMatch & { uids: UidRanges };
  /** With ports for the machine, what is not the job's has chains, ports and counts of its own. */
  ports: PortSets;
  resolvers: Pick<Resolvers, 'configured' | 'forwarderUid'>;
  kept: Flow[];
  /** Interfaces that are named like a container bridge but lead off the machine. */
  uplinks: string[];
  /** In job scope, whether the job may have containers on a Docker network. */
  networks?: boolean;
}

/** Each set of ports, and what the names of its chains and sets end in. */
export function portSetsOf({
  ports: { job, machine },
}: Pick<Ruleset, 'ports'>): [suffix: string, ports: RelayPorts][] {
  return machine
    ? [
        ['', job],
        ['_machine', machine],
      ]
    : [['', job]];
}

export const LEASED = `${KEY} @lease`;

/** A hosted machine is thrown away with its job, so there a block never lapses. */
export function leaseSeconds({ policy, hosted }: Ruleset['plan']): number | undefined {
  return policy === 'audit' ? 2 : hosted ? undefined : 60;
}

export const MOST_COUNTED = 2048;
