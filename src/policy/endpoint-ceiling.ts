// Fits one endpoint list under another, in time that grows with their sum and not their product.
import ipaddr from 'ipaddr.js';
import { isMetadata } from '../egress/addresses.js';
import { covers, formatEndpoint, type Endpoint } from './endpoint.js';

function bitsOf(cidr: string): string {
  const [address, prefix] = ipaddr.parseCIDR(cidr);
  const bits = address.toByteArray().map((byte) => byte.toString(2).padStart(8, '0'));
  return `${address.kind()}/${bits.join('').slice(0, prefix)}`;
}

/** A network's leading bits, an exact name, or what follows a pattern's last `*`. */
function keyOf({ kind, host }: Endpoint): string {
  return kind === 'network' ? bitsOf(host) : host.slice(host.lastIndexOf('*') + 1);
}

/** Gives the entries of `list` that might cover a host: those whose key starts its bits, or ends its name. */
function indexOf(list: readonly Endpoint[]): (endpoint: Endpoint) => Endpoint[] {
  const byKey = new Map<string, Endpoint[]>();
  for (const endpoint of list) {
    const key = keyOf(endpoint);
    const bucket = byKey.get(key) ?? [];
    byKey.set(key, bucket);
    bucket.push(endpoint);
  }
  const lengths = [...new Set([...byKey.keys()].map((key) => key.length))];
  return (endpoint) => {
    const key = keyOf(endpoint);
    const part = (length: number) => (endpoint.kind === 'network' ? key.slice(0, length) : key.slice(key.length - length));
    return lengths.filter((length) => length <= key.length).flatMap((length) => byKey.get(part(length)) ?? []);
  };
}

/** The filter opens a metadata address, or a DNS server of the job's choice, only for an entry that names just that. */
function needsLiteral(outer: Endpoint, inner: Endpoint): boolean {
  if (inner.kind !== 'network') return false;
  const isDns = ({ ports }: Endpoint) => ports[0] === 53 && ports[1] === 53;
  if (isDns(inner) && !(isDns(outer) && outer.host === inner.host)) return true;
  const [address, prefix] = ipaddr.parseCIDR(inner.host);
  const isSingle = prefix === address.toByteArray().length * 8;
  return isSingle && outer.host !== inner.host && isMetadata(address.toString());
}

/** The ports of `inner` that `outer` opens too. */
function partWithin(outer: Endpoint, inner: Endpoint): Endpoint[] {
  const ports: Endpoint['ports'] = [Math.max(outer.ports[0], inner.ports[0]), Math.min(outer.ports[1], inner.ports[1])];
  const part = { ...inner, ports };
  if (ports[0] > ports[1] || !covers(outer, part) || needsLiteral(outer, part) || needsLiteral(inner, part)) return [];
  // Spelling out a name must not reach the private addresses that the wildcard over it does not.
  const losesPrivate = !inner.host.includes('*') && (outer.publicOnly ?? outer.host.includes('*'));
  return [losesPrivate ? { ...part, publicOnly: true } : part];
}

function spans(parts: Endpoint[], [from, to]: Endpoint['ports']): boolean {
  let next = from;
  for (const { ports } of parts.toSorted((a, b) => a.ports[0] - b.ports[0])) {
    if (ports[0] <= next) next = Math.max(next, ports[1] + 1);
  }
  return next > to;
}

function distinct(endpoints: Endpoint[]): Endpoint[] {
  const kept = new Map<string, Endpoint>();
  for (const endpoint of endpoints) {
    const key = formatEndpoint(endpoint);
    if (!kept.has(key) || !endpoint.publicOnly) kept.set(key, endpoint);
  }
  return [...kept.values()];
}

/** `value` is what both lists open. `excess` holds the wanted entries that the ceiling does not fully cover. */
export function fitEndpoints(ceiling: Endpoint[], wanted: Endpoint[]): { value: Endpoint[]; excess: string[] } {
  const above = indexOf(ceiling);
  const value: Endpoint[] = [];
  const beyond: Endpoint[] = [];
  for (const endpoint of wanted) {
    const parts = above(endpoint).flatMap((outer) => partWithin(outer, endpoint));
    value.push(...parts);
    if (!spans(parts, endpoint.ports)) beyond.push(endpoint);
  }
  // A wanted wildcard or range that is too wide still holds whatever the ceiling lists inside it.
  const wider = indexOf(beyond);
  const inside = beyond.length ? ceiling.flatMap((inner) => wider(inner).flatMap((outer) => partWithin(outer, inner))) : [];
  return { value: distinct([...value, ...inside]), excess: beyond.map(formatEndpoint) };
}
