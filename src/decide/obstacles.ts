// What on a machine stands in the way of `block`: others whom its default lockdown would reach, and a proxy that the
// relay cannot read. Such a proxy takes a job anywhere, so it is closed like any host that is not listed.
import { hostname, networkInterfaces } from 'node:os';
import { isAddress, isLoopback } from '../endpoints/addresses.js';
import { covers, formatEndpoint, type Endpoint } from '../endpoints/endpoint.js';
import { endpointFor, serverOf, type Server } from '../endpoints/server.js';
import { CONTAINER_SOCKETS } from '../host/docker.js';
import { inContainerJob, isHosted, type Env } from '../host/env.js';
import { allProcesses, ancestorsOf, containerOf, mountTable, ownerOf } from '../host/proc.js';
import { isLinux } from '../host/system.js';
import type { Worker } from '../host/worker.js';
import type { Settings } from '../policy/settings.js';
import type { Finding } from '../protocol/finding.js';
import { egressFinding } from '../report/findings/egress.js';
import type { Decision } from './decision.js';

/** By the name that a process gives itself, since another user's executable cannot be read. */
export function otherRunners(worker: Worker): number[] {
  const own = new Set([worker, ...ancestorsOf(worker.pid)].map(({ pid }) => pid));
  return allProcesses().flatMap(({ pid, name }) =>
    !own.has(pid) && /^Runner\.(Listener|Worker)$/.test(name) ? pid : [],
  );
}

/** Why a lockdown would reach jobs other than this one. */
function sharing(env: Env, worker: Worker | undefined): string | undefined {
  if (!isLinux || !worker || isHosted(env)) return undefined;
  const uid = ownerOf(worker.pid);
  const container = containerOf(worker.pid);
  // In another container, the same uid is another user.
  const other = otherRunners(worker).find((pid) => ownerOf(pid) === uid && containerOf(pid) === container);
  if (other) return `another runner (process ${other}) has the same user`;
  const socket = mountTable().find(({ path }) => CONTAINER_SOCKETS.includes(path));
  return socket && `${socket.path} is mounted from outside, where its other users cannot be seen`;
}

/** A lockdown that nobody asked for must not take sudo and Docker from other jobs. */
export function checkSharing(
  { settings, sources }: Pick<Decision, 'settings' | 'sources'>,
  env: Env,
  worker?: Worker,
): Finding[] {
  const key = 'disable-sudo-and-containers';
  const cause =
    settings.mode === 'enforce' && settings[key] && sources[key] === 'default' && sharing(env, worker);
  return cause ? [egressFinding('lockdown-shared', `The default lockdown cannot start: ${cause}.`)] : [];
}

/** For an audit: why this job needs the opt-out, whatever its steps do. */
export function obstaclesToLockdown({ settings, sources }: Decision, env: Env, worker?: Worker): string[] {
  if (!isLinux || (settings.mode !== 'audit' && settings['egress-policy'] !== 'audit')) return [];
  if (inContainerJob(env)) return ['every step (the job has `container:`)'];
  const socket = env.DOCKER_HOST?.replace(/^unix:\/\/(\/var(?=\/run\/))?/, '');
  return [
    process.getuid?.() === 0 && "the runner's user is root",
    socket && !CONTAINER_SOCKETS.includes(socket) && 'DOCKER_HOST names an engine that cannot be closed',
    sources['disable-sudo-and-containers'] === 'default' && sharing(env, worker),
  ].flatMap((cause) => (cause ? `every step (${cause})` : []));
}

const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY', 'all_proxy', 'ALL_PROXY'];

/** The relay can read only plain HTTP to a proxy. Credentials in the URLs are dropped here. */
export function findProxies(env: Env): { readable: Server[]; opaque: Server[] } {
  const urls = PROXY_VARIABLES.flatMap((name) => env[name] ?? []).map((url) =>
    url.includes('://') ? url : `http://${url}`,
  );
  const servers = new Map(
    urls.flatMap((url) => serverOf(url) ?? []).map((server) => [`${server.host} ${server.port}`, server]),
  );
  const those = (plain: boolean): Server[] =>
    [...servers.values()]
      .filter(({ scheme }) => (scheme === 'http:') === plain)
      .map(({ host, port }) => ({ host, port }));
  return { readable: those(true), opaque: those(false) };
}

const isListed = (proxy: Endpoint, settings: Settings): boolean =>
  settings['allowed-endpoints'].some((entry) => covers(entry, proxy));

/** The runner reads no `all_proxy`. */
const runnersOwn = (env: Env): Server[] =>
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
