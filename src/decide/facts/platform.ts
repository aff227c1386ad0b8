// What the runner itself needs to finish a job, and how this machine reaches the network.
import type { Endpoint } from '../../endpoints/endpoint.js';
import { endpointFor, gitHubAt, overHttps, serverOf } from '../../endpoints/server.js';
import type { Env } from '../../host/env.js';
import type { Proxy } from '../../protocol/order.js';
import { BUILT_IN_ACCOUNTS } from './storage-accounts.js';

const RUNNER_HOSTS = [
  '*.actions.githubusercontent.com',
  'codeload.github.com',
  'actions-results-receiver-production.githubapp.com',
  ...BUILT_IN_ACCOUNTS,
];
const HOSTED_RUNNER_HOSTS = ['*.githubapp.com'];
const SERVICE_VARIABLES = [
  'ACTIONS_RUNTIME_URL',
  'ACTIONS_RESULTS_URL',
  'ACTIONS_CACHE_URL',
  'ACTIONS_ID_TOKEN_REQUEST_URL',
];
const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY', 'all_proxy', 'ALL_PROXY'];

export { endpointFor };

export function platformEndpoints(
  env: Env,
  registeredUrls: readonly string[],
  hosted: boolean,
  accounts: string[] = [],
): Endpoint[] {
  const github = gitHubAt(env.GITHUB_SERVER_URL);
  const services = [...SERVICE_VARIABLES.map((name) => env[name]), ...registeredUrls].flatMap(
    (url) => serverOf(url) ?? [],
  );
  // A registration names the web host, where anyone can push. Only on GHES does a job need it in order to finish.
  const unneeded = ['github.com', ...(github.kind === 'ghes' ? [] : [github.host])];
  return [
    ...overHttps(...RUNNER_HOSTS, ...accounts, ...(hosted ? HOSTED_RUNNER_HOSTS : [])),
    ...github.runner,
    ...services.filter(({ host }) => !unneeded.includes(host)).map(endpointFor),
  ];
}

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
