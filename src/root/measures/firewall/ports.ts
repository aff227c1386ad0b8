// Any number of hosts and ports in a few rules. The time that nft takes grows with the square of its sets, so a range of
// ports is cut into aligned blocks, as addresses are into networks, and all blocks of one size share a set.
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { canonicalAddress, familyOf } from '../../../endpoints/addresses.js';
import { addressSetOf, needsAddressSet, type Endpoint } from '../../../endpoints/endpoint.js';
import type { Flow } from '../../../protocol/supervisor.js';
import type { Plan } from './description.js';
import { each, grouped, ip, list, span, toAny, type SetElement } from './nft-syntax.js';

const MOST_PLAIN_RANGES = 64;

/** `start` is the protocol and the first port. */
function blocksOf({ protocol, ports: [from, to] }: Endpoint): { size: number; start: string }[] {
  const blocks = [];
  // Nothing listens on port 0, and with it `*` is one block.
  for (let first = from === 1 && to === 65535 ? 0 : from, size; first <= to; first += size) {
    for (size = 1; first % (2 * size) === 0 && first + 2 * size - 1 <= to;) size *= 2;
    blocks.push({ size, start: `${protocol} . ${first}` });
  }
  return blocks;
}

const startOfBlock = (size: number): string =>
  `meta l4proto . th dport${size > 1 ? ` & ${65536 - size}` : ''}`;

function blockRules(endpoints: Endpoint[], verdict: string): string[] {
  const elements = endpoints.flatMap((endpoint) => {
    const [address, prefix] = ipaddr.parseCIDR(endpoint.host);
    const family = familyOf(endpoint.host);
    const mask = ipaddr[`IPv${family}`].subnetMaskFromPrefixLength(prefix).toString();
    const network = `${ip(family)} daddr${prefix < (family === 4 ? 32 : 128) ? ` & ${mask}` : ''}`;
    return blocksOf(endpoint).map(({ size, start }): SetElement => [
      `${network} . ${startOfBlock(size)}`,
      `${address.toString()} . ${start}`,
    ]);
  });
  return grouped(elements).map(([key, all]) => `${key} ${list(all)} ${verdict}`);
}

export const hostsOf = (endpoints: Endpoint[]): string[] => endpoints.map(({ host }) => host);

/** The ranges with the most hosts have a rule each, which is shorter than their blocks. */
export function networkRules(endpoints: Endpoint[], verdict: string): string[] {
  const ranges = grouped(endpoints.map((entry) => [`${entry.protocol} dport ${span(entry.ports)}`, entry]));
  ranges.sort((a, b) => b[1].length - a[1].length);
  const plain = ranges.splice(0, MOST_PLAIN_RANGES);
  const rest = ranges.flatMap(([, entries]) => entries);
  return [
    ...plain.flatMap(([ports, entries]) => toAny(hostsOf(entries), `${ports} ${verdict}`)),
    ...blockRules(rest, verdict),
  ];
}

const namedIn = ({ endpoints, platform }: Plan): Endpoint[] =>
  [...endpoints, ...platform].filter(needsAddressSet);

function sizesIn(plan: Plan): number[] {
  const blocks = namedIn(plan).flatMap(blocksOf);
  return [...new Set(blocks.map(({ size }) => size))];
}

/** The relay fills these from DNS answers. */
export function namedSets(plan: Plan): string[] {
  return sizesIn(plan).flatMap((size) =>
    each((family) => `set named${size}_v${family} { type ipv${family}_addr . inet_proto . inet_service; }`),
  );
}

export function namedRules(plan: Plan, verdict: string): string[] {
  return sizesIn(plan).flatMap((size) =>
    each((family) => `${ip(family)} daddr . ${startOfBlock(size)} @named${size}_v${family} ${verdict}`),
  );
}

/** The elements for what the relay asks to open. It reads the job's bytes, so it gets only ports that are listed. */
export function openings(plan: Plan, asked: { set: string; address: string }[]): SetElement[] {
  const entries = new Map(namedIn(plan).map((entry) => [addressSetOf(entry), entry]));
  const proxies = plan.proxies.map((_, index) => `proxy_${index}`);
  return asked.flatMap(({ set, address: text }): SetElement[] => {
    if (!isIP(text)) return [];
    const address = canonicalAddress(text);
    const [entry, family] = [entries.get(set), familyOf(address)];
    if (!entry) return proxies.includes(set) ? [[`${set}_v${family}`, address]] : [];
    return blocksOf(entry).map(({ size, start }) => [`named${size}_v${family}`, `${address} . ${start}`]);
  });
}

export function keptElements(flows: Flow[]): SetElement[] {
  return flows.map(({ localPort, remote, remotePort }) => [
    `kept${familyOf(remote)}`,
    `${localPort} . ${remote} . ${remotePort}`,
  ]);
}
