// What counts in a row of traffic. Root, the relay and the steps must agree on it.
import { isAddress } from '../endpoints/addresses.js';
import { matches, matchesName, type Endpoint } from '../endpoints/endpoint.js';
import { ANY_PORT, indexEndpoints } from '../endpoints/lookup.js';
import type { Traffic } from './traffic.js';

export const NOT_LISTED = 'not in allowed-endpoints';

export const NOT_IN_FLAG = "not in the sandbox's --allow";

export const MACHINE = { machine: true, platform: true } as const;

export function trafficKey({ host, protocol, port, outcome, machine }: Omit<Traffic, 'count'>): string {
  return `${outcome} ${protocol} ${port} ${host}${machine ? ' machine' : ''}`;
}

const indexes = new WeakMap<Endpoint[], ReturnType<typeof indexEndpoints>>();

/** A look-up or a ping has no port, so any entry for its host covers it. */
export function isListed({ host, protocol, port }: Traffic, list: Endpoint[]): boolean {
  const find = indexes.get(list) ?? indexEndpoints(list);
  indexes.set(list, find);
  const hasPort = protocol === 'tcp' || protocol === 'udp';
  const kind = isAddress(host) ? 'network' : 'name';
  return find({ kind, host, ports: hasPort ? [port, port] : ANY_PORT }).some((entry) => {
    if (hasPort) return matches(entry, { host, protocol, port });
    if (kind === 'name') return entry.kind === 'name' && matchesName(entry.host, host);
    return matches(entry, { host, protocol: entry.protocol, port: entry.ports[0] });
  });
}

/** Names that differ only in their first label share a part of each bounded table. An address has its own. */
export function zoneOf(host: string): string {
  return /:|\.\d+$/.test(host) ? host : host.slice(host.indexOf('.') + 1);
}

export function describeCall({ host, protocol, port }: Traffic): string {
  const place = port ? `${host.includes(':') ? `[${host}]` : host}:${port}` : host;
  return protocol === 'tcp' ? place : `${place} (${protocol.toUpperCase()})`;
}

/** The blocked calls that count for `fail-on-blocked`. */
export function countedCalls(traffic: Traffic[], ignored: Endpoint[]): Traffic[] {
  return traffic.filter((row) => row.outcome === 'blocked' && !row.platform && !isListed(row, ignored));
}

export function bareForms(host: string, searchDomains: string[]): string[] {
  const suffixes = searchDomains.filter((domain) => host.endsWith(`.${domain}`));
  return suffixes.map((domain) => host.slice(0, -domain.length - 1));
}

/** The runner tests its connectivity against this host. */
export function isRunnersProbe({ host, port, process }: Traffic): boolean {
  return host === 'ssh.github.com' && (port === 80 || process?.startsWith('Runner.') === true);
}
