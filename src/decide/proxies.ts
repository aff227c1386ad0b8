// A proxy that the relay cannot read takes a job anywhere. Under `block` it is closed like any host that is not listed.
import { hostname, networkInterfaces } from 'node:os';
import { isAddress, isLoopback } from '../endpoints/addresses.js';
import { covers, formatEndpoint, type Endpoint } from '../endpoints/endpoint.js';
import { endpointFor, serverOf } from '../endpoints/server.js';
import type { Env } from '../host/env.js';
import type { Settings } from '../policy/settings.js';
import type { Finding } from '../protocol/finding.js';
import type { Proxy } from '../protocol/order.js';
import { egressFinding } from '../report/findings/egress.js';

const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY', 'all_proxy', 'ALL_PROXY'];

/** The relay can read only plain HTTP to a proxy. Credentials in the URLs are dropped here. */
export function findProxies(env: Env): { readable: Proxy[]; opaque: Proxy[] } {
  const urls = PROXY_VARIABLES.flatMap((name) => env[name] ?? []).map((url) =>
    url.includes('://') ? url : `http://${url}`,
  );
  const servers = new Map(
    urls.flatMap((url) => serverOf(url) ?? []).map((server) => [`${server.host} ${server.port}`, server]),
  );
  const those = (plain: boolean): Proxy[] =>
    [...servers.values()]
      .filter(({ scheme }) => (scheme === 'http:') === plain)
      .map(({ host, port }) => ({ host, port }));
  return { readable: those(true), opaque: those(false) };
}

const isListed = (proxy: Endpoint, settings: Settings): boolean =>
  settings['allowed-endpoints'].some((entry) => covers(entry, proxy));

/** The runner reads no `all_proxy`. */
const runnersOwn = (env: Env): Proxy[] =>
  findProxies({ ...env, all_proxy: undefined, ALL_PROXY: undefined }).opaque;

/** A later, shorter list must not cut the runner off from GitHub. */
export function proxiesOfRunner(env: Env, settings: Settings): Endpoint[] {
  return runnersOwn(env)
    .map(endpointFor)
    .filter((proxy) => isListed(proxy, settings));
}

function isOnThisMachine(host: string): boolean {
  const addresses = Object.values(networkInterfaces()).flatMap((all = []) => all.map((one) => one.address));
  return ['localhost', hostname(), ...addresses].includes(host) || (isAddress(host) && isLoopback(host));
}

/** One that cannot be closed refuses the job. */
export function checkProxies(env: Env, settings: Settings): Finding[] {
  if (settings['egress-policy'] === 'off') return [];
  return findProxies(env).opaque.map((proxy) => {
    const seen = `The proxy ${formatEndpoint(endpointFor(proxy))} does not speak plain HTTP.`;
    if (isListed(endpointFor(proxy), settings)) return egressFinding('egress-proxy-open', seen);
    const obstacle = runnersOwn(env).some(({ host, port }) => host === proxy.host && port === proxy.port)
      ? 'The runner itself needs it'
      : isOnThisMachine(proxy.host) && 'It is on this machine';
    if (!obstacle) return egressFinding('egress-proxy-unlisted', `${seen} \`block\` closes it.`);
    const severity = settings['egress-policy'] === 'block' ? 'error' : 'warning';
    const unclosable = `${seen} ${obstacle}, so \`block\` cannot close it.`;
    return egressFinding('egress-proxy-unlisted', unclosable, { severity });
  });
}
