import { bitsOf, isAddress } from './addresses.js';

export type Protocol = 'tcp' | 'udp';

/** One allowlist entry, as plain JSON. */
export interface Endpoint {
  kind: 'name' | 'network';
  /** A lower-case name or `*` pattern without a trailing dot, or a canonical `address/prefix`. */
  host: string;
  protocol: Protocol;
  /** Inclusive. */
  ports: [from: number, to: number];
  /** An exact name that a policy allows only through a wildcard: like the wildcard, it reaches no private address. */
  publicOnly?: true;
}

/** One place that a job called: a lower-case name or a bare address. */
export type Destination = Pick<Endpoint, 'host' | 'protocol'> & { port: number };

/** `*` spans dots and stands for at least one character, so `*.example.com` leaves out the apex. */
export function matchesName(pattern: string, name: string): boolean {
  const [head = '', ...parts] = pattern.split('*');
  const tail = parts.pop();
  if (tail === undefined) return pattern === name;
  if (!name.startsWith(head) || !name.endsWith(tail)) return false;
  let at = head.length;
  for (const part of parts) {
    const found = name.indexOf(part, at + 1);
    if (found < 0) return false;
    at = found + part.length;
  }
  return at < name.length - tail.length;
}

/** Whether everything that `inner` opens is also opened by `outer`. */
export function covers(outer: Endpoint, inner: Endpoint): boolean {
  if (outer.kind !== inner.kind || outer.protocol !== inner.protocol) return false;
  if (inner.ports[0] < outer.ports[0] || inner.ports[1] > outer.ports[1]) return false;
  if (outer.kind === 'name') return matchesName(outer.host, inner.host);
  return bitsOf(inner.host).startsWith(bitsOf(outer.host));
}

export function matches(endpoint: Endpoint, { host, protocol, port }: Destination): boolean {
  const kind = isAddress(host) ? 'network' : 'name';
  return covers(endpoint, { kind, host, protocol, ports: [port, port] });
}

/** The entry as a user would write it. Parsing the result gives the entry back. */
export function formatEndpoint({ kind, host, protocol, ports: [from, to] }: Endpoint): string {
  const isIPv6 = host.includes(':');
  const bare = kind === 'network' ? host.replace(isIPv6 ? /\/128$/ : /\/32$/, '') : host;
  const range = from === 1 && to === 65535 ? '*' : `${from}-${to}`;
  return `${protocol === 'udp' ? 'udp://' : ''}${isIPv6 ? `[${bare}]` : bare}:${from === to ? from : range}`;
}

export const MAX_ENDPOINTS = 10_000;

/** Ports on which the relay reads the name, so that an allowed address opens no other site. */
export const TLS_PORT = 443;
export const HTTP_PORT = 80;

/** Whether a name entry opens something that the relay does not carry, and so needs an address set. */
export function needsAddressSet({ kind, protocol, ports: [from, to] }: Endpoint): boolean {
  const relayed = protocol === 'tcp' && from === to && (from === TLS_PORT || from === HTTP_PORT);
  return kind === 'name' && !relayed;
}

export function addressSetOf({ protocol, ports }: Endpoint): string {
  return `${protocol}_${ports[0]}_${ports[1]}`;
}
