// Servers as a URL or a client names them, and the hosts of the GitHub that a job belongs to.
import { canonicalAddress, familyOf, isAddress } from './addresses.js';
import type { Endpoint } from './endpoint.js';

export interface Server {
  host: string;
  port: number;
}

const DEFAULT_PORTS: Record<string, number> = { 'http:': 80, 'https:': 443 };

export function serverOf(url: string | undefined): (Server & { scheme: string }) | undefined {
  if (!url || !URL.canParse(url)) return undefined;
  const { protocol, hostname, port } = new URL(url);
  const host = hostname.toLowerCase().replace(/^\[|\]$|\.$/g, '');
  if (!/^[a-z0-9_.:-]+$/.test(host)) return undefined;
  return {
    scheme: protocol,
    host: isAddress(host) ? canonicalAddress(host) : host,
    port: Number(port) || (DEFAULT_PORTS[protocol] ?? 1080),
  };
}

/** The name or address in its one spelling, or undefined for bytes that are neither. */
export function canonicalHost(text: string): string | undefined {
  const host = text.toLowerCase().replace(/\.$/, '');
  if (isAddress(host)) return canonicalAddress(host);
  return host.length <= 253 && /^[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*$/.test(host) ? host : undefined;
}

/** Reads `host`, `host:port` or `[address]:port`. */
export function parseAuthority(text: string, defaultPort: number): Server | undefined {
  const [, bracketed, bare, digits] = /^(?:\[([0-9a-f:.]+)\]|([^:]+))(?::(\d{0,5}))?$/i.exec(text) ?? [];
  const host = canonicalHost(bracketed ?? bare ?? '');
  const port = digits ? Number(digits) : defaultPort;
  return host && port > 0 && port <= 65535 ? { host, port } : undefined;
}

export function endpointFor({ host, port }: Server): Endpoint {
  const common: Pick<Endpoint, 'protocol' | 'ports'> = { protocol: 'tcp', ports: [port, port] };
  return isAddress(host)
    ? { kind: 'network', host: `${host}/${familyOf(host) === 4 ? 32 : 128}`, ...common }
    : { kind: 'name', host, ...common };
}

export function overHttps(...hosts: string[]): Endpoint[] {
  return hosts.map((host) => endpointFor({ host, port: 443 }));
}

export interface GitHub extends Server {
  kind: 'github.com' | 'ghe.com' | 'ghes';
  api: Endpoint[];
  /** What cloning, the API and releases need beyond github.com's hosts. */
  own: Endpoint[];
  /** What the runner needs beyond github.com's hosts. */
  runner: Endpoint[];
}

// GHE.com's regions in the EU, Australia and Japan. Anyone can open a storage account, so they are named in full.
const REGIONS = ['sdc01', 'weu01', 'ae01', 'jpw01'];
const storage = (accounts: string[]): string[] => accounts.map((name) => `${name}.blob.core.windows.net`);

/** `serverUrl` is GITHUB_SERVER_URL. */
export function gitHubAt(serverUrl: string | undefined): GitHub {
  const { host: given, port } = serverOf(serverUrl) ?? { host: 'github.com', port: 443 };
  const host = given === 'www.github.com' ? 'github.com' : given;
  const api = overHttps(`api.${host}`);
  if (host === 'github.com') return { kind: 'github.com', host, port, api, own: [], runner: [] };
  if (host.endsWith('.ghe.com')) {
    const files = REGIONS.map((region) => `memoryalphaprod${region}`);
    const results = REGIONS.flatMap((region) => [0, 1, 2, 3].map((n) => `prod${region}resultssa${n}`));
    const own = overHttps(host, `api.${host}`, `*.${host}`, ...storage(files));
    const runner = overHttps(`*.actions.${host}`, `codeload.${host}`, ...storage(results));
    return { kind: 'ghe.com', host, port, api, own, runner };
  }
  // Spelt out, since a wildcard reaches no private address. They are in use under subdomain isolation.
  const withSubdomains = (...labels: string[]): Endpoint[] =>
    [host, ...(isAddress(host) ? [] : labels.map((label) => `${label}.${host}`))].map((name) =>
      endpointFor({ host: name, port }),
    );
  const own = withSubdomains('codeload', 'uploads', 'media');
  return { kind: 'ghes', host, port, api: withSubdomains(), own, runner: withSubdomains('codeload') };
}
