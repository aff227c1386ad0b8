import { isPublic } from '../../endpoints/allowlist.js';
import { formatEndpoint, matchesName, type Endpoint } from '../../endpoints/endpoint.js';
import { gitHubAt, type GitHub } from '../../endpoints/server.js';
import type { Settings } from '../../policy/settings.js';
import type { Finding } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import { someOf } from '../../report/text.js';
import { lineToPaste } from './paste.js';

function gitHosts({ host, kind }: GitHub): string[] {
  const raw =
    kind === 'github.com'
      ? ['raw', 'patch-diff', 'media'].map((label) => `${label}.githubusercontent.com`)
      : [];
  return [host, ...['www', 'ssh', 'codeload', 'raw'].map((label) => `${label}.${host}`), ...raw];
}

/** A public address may be GitHub's, and a range this wide holds some. */
function servesGit({ kind, host }: Endpoint, github: GitHub): boolean {
  if (kind === 'name') return gitHosts(github).some((name) => matchesName(host, name));
  const [address = '', prefix] = host.split('/');
  return isPublic(address) || Number(prefix) < 8;
}

/** Why a job with `forks: no-code` could fetch the fork's code after all. */
export function checkNoCode(settings: Settings, serverUrl?: string): Finding[] {
  const github = gitHubAt(serverUrl);
  const refused = (seen: string, fix: string): Finding[] => [
    trustFinding('fork-refused', `This job has \`forks: no-code\`, and ${seen}.`, { fix }),
  ];
  if (github.kind === 'ghes')
    return refused(
      `the runner cannot do without ${github.host}, which serves git data`,
      'Set `forks: approved`, or `forks: allow` once you have checked that no step fetches the code.',
    );
  if (settings['egress-policy'] !== 'block')
    return refused(
      'does not block egress',
      'Set `egress-policy: block`, or `forks: approved` if the job needs the code.',
    );

  const endpoints = settings['allowed-endpoints'];
  const serving = new Set(endpoints.filter((entry) => servesGit(entry, github)));
  if (!serving.size) return [];
  const api = github.api.map(formatEndpoint);
  const rest = endpoints
    .filter((entry) => !serving.has(entry))
    .map(formatEndpoint)
    .filter((entry) => !api.includes(entry));
  return refused(
    `lists ${someOf([...serving].map(formatEndpoint))}, which can serve the fork's code`,
    `Set ${lineToPaste('allowed-endpoints', ['@github-api', ...rest])}, or \`forks: approved\` if the job needs the code.`,
  );
}
