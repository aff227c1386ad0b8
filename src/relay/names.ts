import { readFileSync, statSync } from 'node:fs';
import { isIP } from 'node:net';
import { canonicalAddress } from '../endpoints/addresses.js';

/** The name or address in its one spelling, or undefined for bytes that are neither. */
export function canonicalHost(text: string): string | undefined {
  const host = text.toLowerCase().replace(/\.$/, '');
  if (isIP(host)) return canonicalAddress(host);
  return host.length <= 253 && /^[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*$/.test(host) ? host : undefined;
}

/** Reads `host`, `host:port` or `[address]:port`. */
export function parseAuthority(
  text: string,
  defaultPort: number,
): { host: string; port: number } | undefined {
  const [, bracketed, bare, digits] = /^(?:\[([0-9a-f:.]+)\]|([^:]+))(?::(\d{0,5}))?$/i.exec(text) ?? [];
  const host = canonicalHost(bracketed ?? bare ?? '');
  const port = digits ? Number(digits) : defaultPort;
  return host && port > 0 && port <= 65535 ? { host, port } : undefined;
}

export const HOSTS_FILE = '/etc/hosts';

function parseHosts(text: string): Map<string, string[]> {
  const hosts = new Map<string, string[]>();
  for (const line of text.split('\n')) {
    const [address = '', ...names] = line.replace(/#.*/, '').trim().split(/\s+/);
    if (!isIP(address)) continue;
    for (const name of names.map(canonicalHost)) {
      if (name) hosts.set(name, [...(hosts.get(name) ?? []), canonicalAddress(address)]);
    }
  }
  return hosts;
}

let known = { changed: 0, hosts: new Map<string, string[]>() };

/** The hosts file as it is now: a job with sudo may add to it. */
export function readHosts(): Map<string, string[]> {
  try {
    const changed = statSync(HOSTS_FILE).ctimeMs;
    if (changed !== known.changed) known = { changed, hosts: parseHosts(readFileSync(HOSTS_FILE, 'utf8')) };
  } catch {
    // The file is optional, and is missing for a moment while it is replaced.
  }
  return known.hosts;
}
