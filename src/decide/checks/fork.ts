import { isPublic } from '../../endpoints/allowlist.js';
import { formatEndpoint, matchesName, type Endpoint } from '../../endpoints/endpoint.js';
import { gitHubAt, type GitHub } from '../../endpoints/server.js';
import type { Settings } from '../../policy/settings.js';
import type { Finding } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import { someOf } from '../../report/text.js';
import type { Code } from '../facts/code.js';
import { answerOf, visibility, type Evidence } from '../facts/lookups.js';
import { approvalOf } from '../facts/people.js';
import { triggerOf } from '../facts/triggers.js';
import { lineToPaste, pass, passLowered, refuse, type Ruling } from './ruling.js';

async function withoutSecrets(evidence: Evidence, about: string): Promise<Ruling> {
  const { event } = evidence.run;
  const source = evidence.secretSource?.toLowerCase();
  if (!triggerOf(event)?.secretless || (source && source !== 'none')) {
    const fix =
      "Build forks under `pull_request`, where GitHub withholds secrets. For a job that only reads the API, such as a labeler, set `forks: no-code`. To run it on a fork's code all the same, set `forks: approved` or `forks: allow`; it then runs as `untrusted`.";
    const seen = `${about} This ${event} job has secrets, which \`forks: no-secrets\` rules out.`;
    return refuse(trustFinding('fork-refused', seen, { fix }));
  }
  if (source === 'none' || (await answerOf(() => visibility(evidence))) === 'public')
    return passLowered(`${about} GitHub withholds secrets from it.`);
  const seen = `${about} This repository is not known to be public.`;
  return refuse(trustFinding('fork-secrets-unverified', seen));
}

async function withApproval(evidence: Evidence, code: Code, label: string): Promise<Ruling> {
  const { about, sha } = code;
  const approval = await approvalOf(evidence, code, label);
  if (approval)
    return passLowered(`${about} ${approval.person.login} approved commit ${sha} ${approval.how}.`);
  const fix = `Someone with write access reads the commit, and then applies the label \`${label}\` afresh (the workflow must run on \`labeled\`), or approves it in a review or with the comment \`/approve ${sha}\` and re-runs the job.`;
  return refuse(trustFinding('fork-unapproved', `${about} No writer has approved commit ${sha}.`, { fix }));
}

export async function checkFork(evidence: Evidence, code: Code, settings: Settings): Promise<Ruling> {
  const { origin, about } = code;
  if (origin === 'same-repo' || origin === 'none') return pass(about);

  // The event check refuses an event outside the table unless it was admitted by name.
  if (!triggerOf(evidence.run.event)) return passLowered(about);
  if (settings.forks === 'allow') return passLowered(`${about} \`forks: allow\` admits it.`);
  // `checkNoCode` holds the job to that, once its endpoints are known.
  if (settings.forks === 'no-code')
    return passLowered(`${about} \`forks: no-code\` admits it to a job that cannot clone.`);
  if (origin === 'unknown') return refuse(trustFinding('origin-unknown', about));

  switch (settings.forks) {
    case 'deny':
      return refuse(trustFinding('fork-refused', `${about} This job has \`forks: deny\`.`));
    case 'no-secrets':
      return withoutSecrets(evidence, about);
    case 'approved':
      return withApproval(evidence, code, settings['approval-label']);
  }
}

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
  const serving = endpoints.filter((entry) => servesGit(entry, github)).map(formatEndpoint);
  if (!serving.length) return [];
  const api = github.api.map(formatEndpoint);
  const rest = endpoints
    .map(formatEndpoint)
    .filter((entry) => !serving.includes(entry) && !api.includes(entry));
  return refused(
    `lists ${someOf(serving)}, which can serve the fork's code`,
    `Set ${lineToPaste('allowed-endpoints', ['@github-api', ...rest])}, or \`forks: approved\` if the job needs the code.`,
  );
}
