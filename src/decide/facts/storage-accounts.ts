// The storage accounts that take a job's logs, artifacts and caches on github.com. Anyone can open an account, so a
// pattern over their names would be a way out: each is named in full.
import { gitHubAt } from '../../endpoints/server.js';
import type { Env } from '../../host/env.js';
import { messageOf } from '../../protocol/errors.js';
import type { Finding } from '../../protocol/finding.js';
import { egressFinding } from '../../report/findings/egress.js';
import { listAt } from './fields.js';
import { runFrom } from './run.js';

const ACCOUNT = /^productionresultssa\d{1,5}\.blob\.core\.windows\.net$/;
const MOST_ACCOUNTS = 1000;
const DEADLINE_MS = 3000;

const range = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, n) => `productionresultssa${first + n}.blob.core.windows.net`);
export const BUILT_IN_ACCOUNTS = [...range(0, 19), ...range(30, 49), ...range(100, 199)];

/** Every job waits for this, so it is tried once, and without Octokit, which is slow to load. */
async function readMeta(apiUrl: string, token: string | undefined): Promise<unknown> {
  const { Transport } = await import(/* webpackMode: "eager" */ './api-transport.js');
  const transport = new Transport();
  const headers = { 'user-agent': 'jobguard', ...(token && { authorization: `token ${token}` }) };
  try {
    const reply = await transport.fetch(`${apiUrl}/meta`, {
      headers,
      signal: AbortSignal.timeout(DEADLINE_MS),
    });
    if (reply.status !== 200) throw new Error(`GitHub answered ${reply.status}`);
    return JSON.parse(await reply.text());
  } finally {
    transport.close();
  }
}

/** The accounts that GitHub's `/meta` names today. A hook can have no token, and `/meta` needs none. */
export async function listedAccounts(
  env: Env,
  token?: string,
): Promise<{ accounts: string[]; findings: Finding[] }> {
  if (gitHubAt(env.GITHUB_SERVER_URL).kind !== 'github.com') return { accounts: [], findings: [] };
  try {
    const meta = await readMeta(runFrom(env).apiUrl, token);
    const names = ['domains.actions', 'domains.actions_inbound.full_domains'].flatMap(
      (path) => listAt(meta, path) ?? [],
    );
    const accounts = [...new Set(names)].filter(
      (name): name is string => typeof name === 'string' && ACCOUNT.test(name),
    );
    if (!accounts.length || accounts.length > MOST_ACCOUNTS)
      throw new Error(`it names ${accounts.length} storage accounts`);
    return { accounts, findings: [] };
  } catch (error) {
    const seen = `Could not read GitHub's /meta: ${messageOf(error).slice(0, 200)}.`;
    return { accounts: [], findings: [egressFinding('egress-storage-unlisted', seen)] };
  }
}
