import { isIPv4, isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Where clouds hand out credentials. Only an entry for the literal address opens one. */
export const METADATA_NETWORKS = [
  '169.254.0.0/16',
  '168.63.129.16/32',
  '100.100.100.200/32',
  '192.0.0.192/32',
  'fd00:ec2::/32',
  'fd20:ce::254/128',
];

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** The IPv4 address inside a mapped or NAT64 address is where the packet ends up. */
export function targetOf(text: string): Address {
  const address = ipaddr.process(text);
  return address.range() === 'rfc6052' ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

/** They are parsed at the first use: that takes milliseconds, and most programs never ask. */
export function inNetworks(networks: string[]): (address: Address) => boolean {
  let parsed: [Address, number][] | undefined;
  return (address) => {
    parsed ??= networks.map((network) => ipaddr.parseCIDR(network));
    return parsed.some((network) => address.kind() === network[0].kind() && address.match(network));
  };
}

const inMetadata = inNetworks(METADATA_NETWORKS);

/** As `isIP`, which takes milliseconds to compile its IPv6 pattern for the first name that it meets. */
export function isAddress(host: string): boolean {
  return host.includes(':') ? isIPv6(host) : isIPv4(host);
}

export function isMetadata(address: string): boolean {
  return inMetadata(targetOf(address));
}

export function isLoopback(address: string): boolean {
  return targetOf(address).range() === 'loopback';
}

/** One spelling for each address: compressed, without a zone, and IPv4 where it is mapped. */
export function canonicalAddress(address: string): string {
  return ipaddr.process(address.replace(/%.*/, '')).toString();
}

/** The family and the fixed bits of a network or an address. Those of all that lies within it start the same. */
export function bitsOf(host: string): string {
  const [address, prefix] = host.includes('/') ? ipaddr.parseCIDR(host) : [ipaddr.parse(host), 128];
  const bits = address.toByteArray().map((byte) => byte.toString(2).padStart(8, '0'));
  return `${address.kind()}/${bits.join('').slice(0, prefix)}`;
}

export function familyOf(addressOrNetwork: string): 4 | 6 {
  return addressOrNetwork.includes(':') ? 6 : 4;
}

export function isSingleAddress(network: string): boolean {
  return network.endsWith(familyOf(network) === 4 ? '/32' : '/128');
}
