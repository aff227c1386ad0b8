// The nftables ruleset. Only numbers, addresses that were parsed, and checked paths reach it; never a name.
import { canonicalAddress, isSingleAddress, METADATA_NETWORKS } from '../../../endpoints/addresses.js';
import { HTTP_PORT, TLS_PORT, type Endpoint } from '../../../endpoints/endpoint.js';
import type { PortSets, RelayConfig, RelayPorts } from '../../../protocol/children.js';
import { ignoredBy } from '../../../protocol/limits.js';
import { PROBE, SANDBOXES_CGROUP } from '../../../protocol/places.js';
import { matchOf } from '../cgroup.js';
import type { FilterSpec, FilterState, Plan, Ruleset } from './description.js';
import { baseChains, leaseSeconds, portSetsOf } from './hooks.js';
import { addTo, block, each, grouped, ip, list, toAny, type Family } from './nft-syntax.js';
import { hostsOf, keptElements, namedRules, namedSets, networkRules } from './ports.js';
import { MOST_COUNTED } from './table.js';

/** Long enough to keep the connections that the runner opened while the rules were loading. */
const SETTLING_S = 2;
const CALLS = [
  'tcp flags & (syn | ack) == syn',
  'meta l4proto udp ct state new',
  'meta l4proto != { tcp, udp }',
];
/** The relay would not know the zone to dial. */
const LINK_LOCAL = 'fe80::/10';
const CONTAINER_BRIDGES = ['docker*', 'br-*', 'podman*', 'cni-podman*'];

function sets(plan: Ruleset): string[] {
  const seconds = leaseSeconds(plan);
  const counting = `flags dynamic; counter; size ${MOST_COUNTED};`;
  const kept = new Map(grouped(keptElements(plan.kept)));
  return [
    `set lease { type mark; flags dynamic, timeout; size 4; elements = { 0${seconds ? ` timeout ${seconds}s` : ''} }; }`,
    `set settling { type nf_proto; flags timeout; elements = { ipv4 timeout ${SETTLING_S}s, ipv6 timeout ${SETTLING_S}s }; }`,
    ...['blocked', 'counted'].map((name) => `set ${name}_calls { type mark; ${counting} elements = { 0 }; }`),
    ...namedSets(plan),
    ...(plan.ports.machine ? ['set engines { type cgroupsv2; }'] : []),
    ...(plan.label ? ['own', 'sorted'].map((name) => `set ${name}_bridges { type ifname; }`) : []),
    ...each((family) => {
      const address = `ipv${family}_addr`;
      const elements = kept.get(`kept${family}`);
      return [
        `set kept${family} { type inet_service . ${address} . inet_service; ${elements ? `elements = ${list(elements)};` : ''} }`,
        `set allowed${family} { type ${address} . inet_proto . inet_service; ${counting} }`,
        `set sent${family} { type ${address} . inet_proto . inet_service; ${counting} }`,
        ...portSetsOf(plan).flatMap(([suffix]) => [
          `set blocked${family}${suffix} { type ${address} . inet_proto . inet_service; ${counting} }`,
          `set portless${family}${suffix} { type ${address} . inet_proto; ${counting} }`,
        ]),
        ...plan.proxies.map((_, index) => `set proxy_${index}_v${family} { type ${address}; size 65536; }`),
      ];
    }),
  ];
}

/** One rule for each name: nft 1.0.2 cannot put a wildcard in a set. */
export function acceptBridges({ uplinks }: Pick<Plan, 'uplinks'>, interfaceOf: string): string[] {
  const except = uplinks.length > 0 ? ` ${interfaceOf} != ${list(uplinks.map((name) => `"${name}"`))}` : '';
  return CONTAINER_BRIDGES.map((bridge) => `${interfaceOf} "${bridge}"${except} accept`);
}

function redirects(plan: Ruleset, networks: Endpoint[]): string[] {
  const resolverAddresses = [PROBE.address, ...plan.configured.map(canonicalAddress)];
  // An entry for exactly this port asks for a direct line to a name server.
  const nameServers = networks.filter(({ ports: [from, to] }) => from === 53 && to === 53);
  const dns = (ports: RelayPorts, udpPort: number): string[] => [
    ...networkRules(nameServers, 'accept'),
    ...[`udp dport 53 redirect to :${udpPort}`, `tcp dport 53 redirect to :${ports.dnsTcp}`].flatMap(
      (rule) => (plan.policy === 'block' ? rule : toAny(resolverAddresses, rule)),
    ),
    ...ports.proxies.flatMap((port, index) =>
      each(
        (family) =>
          `${ip(family)} daddr @proxy_${index}_v${family} tcp dport ${plan.proxies[index]?.port ?? 0} redirect to :${port}`,
      ),
    ),
  ];
  const local = 'fib daddr type local accept';
  const web = (ports: RelayPorts, ...ways: string[]): string[] => [
    'jump direct',
    ...ways.flatMap((way) => [
      `tcp dport ${TLS_PORT} ${way} :${ports.tls}`,
      `tcp dport ${HTTP_PORT} ${way} :${ports.http}`,
    ]),
  ];
  const { job } = plan.ports;
  return [
    ...block('chain direct', [
      ...networkRules(networks, 'accept'),
      ...toAny([...METADATA_NETWORKS, LINK_LOCAL], 'accept'),
    ]),
    ...portSetsOf(plan).flatMap(([suffix, ports]) =>
      block(`chain redirect_local${suffix}`, [
        ...dns(ports, ports.dnsLocal),
        local,
        ...acceptBridges(plan, 'oifname'),
        // The relay answers towards the address that was dialled, to which 127.0.0.1 has no route.
        ...web(ports, 'dnat ip to ip saddr', 'redirect to'),
      ]),
    ),
    ...block('chain redirect_forwarded', [
      local,
      ...acceptBridges(plan, 'fib daddr oifname'),
      ...dns(job, job.dnsForwarded),
      'fib daddr oif missing accept',
      ...web(job, 'redirect to'),
    ]),
  ];
}

function verdicts(plan: Ruleset, networks: Endpoint[]): string[] {
  const key = (family: Family): string => `{ ${ip(family)} daddr . meta l4proto . th dport }`;
  // Each call counts once: by its opening packet.
  const count = (set: string, suffix = ''): string[] =>
    each((family) =>
      CALLS.slice(0, 2).map((opening) => `${opening} update @${set}${family}${suffix} ${key(family)}`),
    );
  const addresses = networks.filter(({ host }) => isSingleAddress(host));
  const ranges = networks.filter(({ host }) => !isSingleAddress(host));
  const ignored = plan.ignored.filter(({ kind }) => kind === 'network');
  const refuse = [
    // A reset cannot be taken back, and this connection may yet be kept. TCP sends a dropped packet again.
    'meta nfproto @settling tcp flags & syn == 0 drop',
    'meta l4proto tcp reject with tcp reset',
    'reject with icmpx type admin-prohibited',
  ];
  return [
    ...block('chain pass', [
      ...count('allowed'),
      ...each((family) => `update @sent${family} ${key(family)}`),
      'accept',
    ]),
    ...block('chain listed', [
      // A redirected packet still shows the card of its first route. Any other to this machine goes by loopback.
      'ct status dnat fib daddr type local accept',
      ...acceptBridges(plan, 'oifname'),
      ...namedRules(plan, 'goto pass'),
      ...networkRules(addresses, 'goto pass'),
      ...toAny(METADATA_NETWORKS, 'return'),
      ...networkRules(ranges, 'goto pass'),
    ]),
    // With this total, a verdict is right even where the sets had no room for a call.
    ...block('chain total', [
      ...CALLS.map((call) => `${call} ${addTo('blocked_calls')}`),
      ...networkRules(ignored, 'return'),
      ...toAny(hostsOf(ignored), 'meta l4proto != { tcp, udp } return'),
      ...CALLS.map((call) => `${call} ${addTo('counted_calls')}`),
    ]),
    ...portSetsOf(plan).flatMap(([suffix]) =>
      block(`chain verdict${suffix}`, [
        'jump listed',
        ...count('blocked', suffix),
        ...each(
          (family) =>
            `meta l4proto != { tcp, udp } update @portless${family}${suffix} { ${ip(family)} daddr . meta l4proto }`,
        ),
        ...(suffix ? [] : ['jump total']),
        ...(plan.policy === 'block' ? refuse : ['accept']),
      ]),
    ),
  ];
}

/** The job's table, which touches nothing else. After `removal`, in one transaction, it replaces the last. */
export function renderRules(plan: Ruleset): string {
  const networks = [...plan.endpoints, ...plan.platform].filter(({ kind }) => kind === 'network');
  const body = [sets, redirects, verdicts, baseChains].flatMap((part) => part(plan, networks));
  return `${block(`table inet ${plan.table}`, body).join('\n')}\n`;
}

// What a filter's description asks of the table and of the relay.

export function planOf(spec: FilterSpec): Plan {
  const { limits, resolvers } = spec;
  const policy = limits.policy === 'block' ? 'block' : 'audit';
  return { ...spec, ...resolvers[policy], policy, endpoints: limits.endpoints, ignored: ignoredBy(limits) };
}

export function relayConfigOf(spec: FilterSpec): RelayConfig {
  const { policy, endpoints, platform, proxies } = planOf(spec);
  const lists = { policy, endpoints, platform, proxies, stops: spec.limits.stop !== undefined };
  const socket = `${spec.folder}/relay.sock`;
  const machinePorts = spec.scope === 'machine' && spec.cgroup !== undefined;
  return { ...spec.resolvers[policy], ...lists, machinePorts, owner: spec.owner, socket };
}

/** The machine's own ports rest on the cgroup match. */
export function rulesOf(spec: FilterSpec, { matchFault, kept }: FilterState, ports: PortSets): string {
  const own = matchFault ? undefined : spec.cgroup;
  return renderRules({
    ...planOf(spec),
    kept,
    ports: matchFault ? { job: ports.job } : ports,
    job: own && matchOf(own.job),
    service: own?.serviceUids && { ...matchOf(own.origin), uids: own.serviceUids },
    sandboxes: own && !spec.sandboxed ? matchOf(`${own.job}/${SANDBOXES_CGROUP}`) : undefined,
  });
}
