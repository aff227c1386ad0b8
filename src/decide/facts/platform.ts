// The hosts that the runner itself needs to finish a job.
import type { Endpoint } from '../../endpoints/endpoint.js';
import { endpointFor, gitHubAt, overHttps, serverOf } from '../../endpoints/server.js';
import type { Env } from '../../host/env.js';
import { messageOf } from '../../protocol/errors.js';
import type { Finding } from '../../protocol/finding.js';
import { egressFinding } from '../../report/findings/egress.js';
import { runFrom } from './event.js';
import { listAt } from './fields.js';

// The storage accounts that take a job's logs, artifacts and caches on github.com. Anyone can open an account, so a
// pattern over their names would be a way out: each is named in full.
const ACCOUNT = /^productionresultssa\d{1,4}\.blob\.core\.windows\.net$/;
const LISTS = ['domains.actions', 'domains.actions_inbound.full_domains'];
const DEADLINE_MS = 3000;

const range = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, n) => `productionresultssa${first + n}.blob.core.windows.net`);
const BUILT_IN_ACCOUNTS = [...range(0, 19), ...range(30, 49), ...range(100, 199)];

/** Those that GitHub's `/meta` names beyond the built-in ones. A hook can have no token, and `/meta` needs none. */
export async function listedAccounts(
  env: Env,
  token?: string,
): Promise<{ accounts: string[]; findings: Finding[] }> {
  if (gitHubAt(env.GITHUB_SERVER_URL).kind !== 'github.com') return { accounts: [], findings: [] };
  // Every job waits for this, so it is tried once, and without Octokit, which is slow to load.
  const { Transport } = await import(/* webpackMode: "eager" */ './api-transport.js');
  const transport = new Transport();
  const headers = { 'user-agent': 'jobguard', ...(token && { authorization: `token ${token}` }) };
  const signal = AbortSignal.timeout(DEADLINE_MS);
  try {
    const reply = await transport.fetch(`${runFrom(env).apiUrl}/meta`, { headers, signal });
    if (reply.status !== 200) throw new Error(`GitHub answered ${reply.status}`);
    const meta: unknown = JSON.parse(await reply.text());
    const names = LISTS.flatMap((path) => listAt(meta, path) ?? []).filter(
      (name) => typeof name === 'string',
    );
    const listed = [...new Set(names)].filter((name) => ACCOUNT.test(name));
    if (listed.length === 0) throw new Error('it names no storage account');
    return { accounts: listed.filter((name) => !BUILT_IN_ACCOUNTS.includes(name)), findings: [] };
  } catch (error) {
    const seen = `Could not read GitHub's /meta: ${messageOf(error)}.`;
    return { accounts: [], findings: [egressFinding('egress-storage-unlisted', seen)] };
  } finally {
    transport.close();
  }
}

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
