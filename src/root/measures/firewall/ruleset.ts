// What the base chains and the rest of the rules share.
// An audit would cut connections without a supervisor, and the rules for anything but the job would take the runner
// offline. So both apply only while the supervisor renews a lease in the kernel, with a packet on loopback.
import type { RelayPorts } from '../../../protocol/relay.js';
import type { Ruleset } from './description.js';
import { KEY } from './nft-syntax.js';

export const LEASED = `${KEY} @lease`;

/** A hosted machine is thrown away with its job, so there a block never lapses. */
export function leaseSeconds({ policy, hosted }: Ruleset['plan']): number | undefined {
  return policy === 'audit' ? 2 : hosted ? undefined : 60;
}

/** Each set of ports, and what the names of its chains and sets end in. */
export const portSetsOf = ({ ports }: Pick<Ruleset, 'ports'>): [suffix: string, ports: RelayPorts][] =>
  Object.entries(ports.machine ? { '': ports.job, _machine: ports.machine } : { '': ports.job });
