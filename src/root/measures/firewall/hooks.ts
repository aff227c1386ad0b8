// The base chains: where the kernel hands packets to the job's table, and whose packets it takes.
import { PROBE, RELAY_UID } from '../../../protocol/places.js';
import type { RelayPorts } from '../../../protocol/children.js';
import type { Plan, Ruleset } from './description.js';
import { addTo, block, each, inCgroup, ip, KEY, list, span, type Family, type Lines } from './nft-syntax.js';

/** A job's zone is its relay's port, which is never so low. */
const RELAYS_ZONE = 1023;
const REPLIES = ['ct direction reply accept', 'ct state related accept'];

// An audit would cut connections without a supervisor, and the rules for anything but the job would take the runner
// offline. So both apply only while the supervisor renews a lease in the kernel, with a packet on loopback.
const LEASED = `${KEY} @lease`;

/** A hosted machine is thrown away with its job, so there a block never lapses. */
export function leaseSeconds({ policy, hosted }: Plan): number | undefined {
  return policy === 'audit' ? 2 : hosted ? undefined : 60;
}

/** Each set of ports, and what the names of its chains and sets end in. */
export const portSetsOf = ({ ports }: Ruleset): [suffix: string, ports: RelayPorts][] =>
  Object.entries(ports.machine ? { '': ports.job, _machine: ports.machine } : { '': ports.job });

/** Sends the job's packets to `chain`, and in machine scope everyone's but the platform's. */
function select(plan: Ruleset, chain: string): Lines {
  const { sandboxes, service, forwarderUid, ports } = plan;
  const job = [
    sandboxes && `${inCgroup(sandboxes)}accept`,
    // Block holds the job itself for ever. An audit lets go with the lease, so that it never blocks.
    plan.job && `${plan.policy === 'audit' ? `${LEASED} ` : ''}${inCgroup(plan.job)}goto ${chain}`,
  ];
  const ofService = service && `${inCgroup(service)}meta skuid ${list(service.uids.map(span))}`;
  if (plan.scope === 'job') return [...job, ofService && `${LEASED} ${ofService} goto ${chain}`];
  return [
    ...job,
    forwarderUid !== undefined &&
      `meta skuid ${forwarderUid} meta l4proto { tcp, udp } th dport { 53, 853 } accept`,
    // The virtual machine's own agents report to Azure at these addresses.
    plan.hosted &&
      'meta skuid 0 ip daddr . tcp dport { 168.63.129.16 . 80, 168.63.129.16 . 32526, 169.254.169.254 . 80 } accept',
    'udp sport . udp dport { 68 . 67, 546 . 547 } accept',
    // Outside its cgroup, the job's user and the engines still count as the job.
    ports.machine && plan.uid > 0 && `${LEASED} meta skuid ${plan.uid} goto ${chain}`,
    ports.machine && `${LEASED} socket cgroupv2 level 1 @engines goto ${chain}`,
    ports.machine && `${LEASED} socket cgroupv2 level 2 @engines goto ${chain}`,
    `${LEASED} goto ${chain}${ports.machine ? '_machine' : ''}`,
  ];
}

const tcpPortsOf = ({ tls, http, dnsTcp, proxies }: RelayPorts): number[] => [tls, http, dnsTcp, ...proxies];

const portList = (plan: Ruleset, pick: (ports: RelayPorts) => number[]): string =>
  list(portSetsOf(plan).flatMap(([, ports]) => pick(ports)));
const webPortsOf = (plan: Ruleset): string => portList(plan, ({ tls, http }) => [tls, http]);

/** Node cannot read SO_ORIGINAL_DST, so source NAT shows the relay the address that was dialled as its peer's. */
function origins(plan: Ruleset): string[] {
  const redirected = `ct status dnat tcp dport ${webPortsOf(plan)}`;
  const snat = (match: string): string[] =>
    each((family) => `${match}${redirected} snat ${ip(family)} to ct original ${ip(family)} daddr`);
  return [
    ...block('chain origin_local', ['type nat hook postrouting priority -110;', ...snat('oif "lo" ')]),
    ...block('chain origin_forwarded', ['type nat hook input priority -110;', ...snat('')]),
  ];
}

/**
 * A conntrack entry outlives its socket. A question from the same port would inherit it, and so miss the redirect or go
 * to another job's relay. Each job's questions therefore have a zone, and so have the relays' own.
 */
function zones(plan: Ruleset): string[] {
  const zone = (id: number): string => `ct original zone set ${id} accept`;
  const relays = `meta skuid ${RELAY_UID} ${zone(RELAYS_ZONE)}`;
  return [
    ...portSetsOf(plan).flatMap(([suffix, ports]) => block(`chain zone${suffix}`, [zone(ports.dnsLocal)])),
    ...block('chain choose_zone', [relays, ...select(plan, 'zone')]),
    ...block('chain zone_output', [
      'type filter hook output priority -300;',
      'udp dport 53 goto choose_zone',
    ]),
  ];
}

/**
 * A socket that is bound to a network card (SO_BINDTODEVICE) sends by that card even to a local address, which is
 * where a redirect points it. Only after routing does that show.
 */
function strays(plan: Ruleset): string[] {
  if (plan.policy !== 'block') return [];
  const count = (family: Family, protocol: string): string =>
    `meta l4proto ${protocol} update @blocked${family} { ct original ${ip(family)} daddr . meta l4proto . ct original proto-dst }`;
  return [
    ...block('chain stray', [
      ...each((family) => [count(family, 'tcp'), count(family, 'udp')]),
      addTo('blocked_calls'),
      'drop',
    ]),
    ...block('chain postrouting', [
      'type filter hook postrouting priority -10;',
      `oif != "lo" ct status dnat meta l4proto { tcp, udp } th dport ${portList(plan, (own) => [...tcpPortsOf(own), own.dnsLocal])} fib daddr type local goto stray`,
    ]),
  ];
}

export function baseChains(plan: Ruleset): string[] {
  const { ports, service } = plan;
  const relay = `meta skuid ${RELAY_UID} accept`;
  // Without SYN, so that a step cannot open a new connection on the ports of one that has closed.
  const kept = each(
    (family) => `tcp flags & syn == 0 tcp sport . ${ip(family)} daddr . tcp dport @kept${family} accept`,
  );
  // Without its conntrack entry, the relay's answer to a client would go to the address that the client dialled.
  const untranslated = `tcp sport ${webPortsOf(plan)} drop`;
  const seconds = leaseSeconds(plan);
  const renew = seconds ? `update @lease { ${KEY} timeout ${seconds}s } ` : '';
  const cutsOldFlows = plan.policy === 'block' && (plan.scope === 'machine' || !!service?.level);
  const whose = plan.scope === 'job' && service ? inCgroup(service) : '';
  const oldFlows = [
    ...each((family) => `tcp dport . ${ip(family)} saddr . tcp sport @kept${family} accept`),
    // Picked up from the far end, an old outgoing connection would pass for an incoming one.
    `iif != "lo" ct state new tcp flags & syn == 0 ${whose}drop`,
  ];
  return [
    // A connection that was open before is picked up in mid-stream, and must not be redirected.
    ...block('chain nat_output', [
      'type nat hook output priority -110;',
      relay,
      'tcp flags & syn == 0 accept',
      ...select(plan, 'redirect_local'),
    ]),
    ...block('chain output', [
      'type filter hook output priority -10;',
      // This renews the lease. The relay's port tells this job's packet from another job's.
      `meta skuid 0 ip daddr ${PROBE.address} udp dport ${ports.job.dnsLocal} ${renew}drop`,
      'oif "lo" accept',
      ...REPLIES,
      `meta skuid ${RELAY_UID} ${untranslated}`,
      relay,
      ...kept,
      'icmpv6 type { nd-router-solicit, nd-neighbor-solicit, nd-neighbor-advert, mld-listener-report, mld-listener-done, mld2-listener-report } accept',
      'meta l4proto igmp accept',
      // Packets with an owner are judged whatever their state, so that no connection outlives a narrowing.
      'meta skuid >= 0 goto choose',
      // What a closed socket still has to send has no owner.
      untranslated,
      'ct state established accept',
      'goto choose',
    ]),
    ...block('chain choose', select(plan, 'verdict')),
    ...block('chain input', [
      'type filter hook input priority 110;',
      ...(cutsOldFlows ? oldFlows : []),
      'ct state != new accept',
      // Only redirected traffic reaches the relay: not the network, and not another job on this machine.
      `ct status & dnat == 0 tcp dport ${portList(plan, tcpPortsOf)} reject with tcp reset`,
      `ct status & dnat == 0 udp dport ${portList(plan, (own) => [own.dnsLocal, own.dnsForwarded])} reject`,
    ]),
    ...[forwarding, origins, zones, strays].flatMap((chains) => chains(plan)),
  ];
}

/** What the machine routes for containers: all of it in machine scope, and in job scope the job's own network's. */
function forwarding({ scope, policy, label }: Ruleset): string[] {
  if (scope === 'job' && !label) return [];
  const isBlock = policy === 'block';
  const whose = label ? `${isBlock ? '' : `${LEASED} `}iifname @own_bridges` : LEASED;
  return [
    ...block('chain zone_prerouting', [
      'type filter hook prerouting priority -300;',
      `udp dport 53 ${whose} goto zone`,
    ]),
    ...block('chain nat_prerouting', [
      'type nat hook prerouting priority -110;',
      'tcp flags & syn == 0 accept',
      `${whose} goto redirect_forwarded`,
    ]),
    ...block('chain forward', [
      'type filter hook forward priority -10;',
      ...REPLIES,
      `${whose} goto verdict`,
      // A new bridge may be the job's. Whoever's it is, its client sends again.
      label && isBlock && `${LEASED} iifname "br-*" iifname != @sorted_bridges ct state new drop`,
    ]),
  ];
}
