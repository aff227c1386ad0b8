import { isPublic } from '../../endpoints/allowlist.js';
import { formatEndpoint, matchesName, type Endpoint } from '../../endpoints/endpoint.js';
import { gitHubAt, type GitHub } from '../../endpoints/server.js';
import type { Settings } from '../../policy/settings.js';
import { FindingError, type Finding } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import { someOf } from '../../report/text.js';
import type { Code } from '../facts/code.js';
import { personAt, textAt, type Person } from '../facts/fields.js';
import { accessOfPerson, answerOf, visibility, type Evidence, type Post } from '../facts/lookups.js';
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

/** Someone's word for one commit. It counts only if they have write access. */
interface Approval {
  person: Person;
  /** Completes "approved it …". */
  how: string;
}

/** Anyone can leave approving reviews, and each costs a call to check. */
const MAX_CANDIDATES = 20;
const VERDICTS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];

/** A quoted line is someone else's words, and a commit in a link is only a reference. */
function namesCommit(body: string, sha: string): boolean {
  const alone = new RegExp(`(?<![\\w/#=@])${sha}(?![\\w/])`, 'i');
  return body.split('\n').some((line) => !line.trimStart().startsWith('>') && alone.test(line));
}

/** A payload is replayed on a re-run, when the label or the comment may have been withdrawn. */
function approvalInEvent({ run, event }: Evidence, sha: string, label: string): Approval | undefined {
  const action = textAt(event, 'action');
  const person = personAt(event, 'sender');
  if (!run.firstAttempt || !person) return undefined;

  // Only here does the payload bind the label to a commit. The label's mere presence outlasts later pushes.
  if (action === 'labeled' && triggerOf(run.event)?.code.from === 'pull-request') {
    const applied = textAt(event, 'label.name')?.toLowerCase() === label.toLowerCase();
    return applied ? { person, how: `with the label ${label}` } : undefined;
  }
  const commented = run.event === 'issue_comment' && action === 'created';
  return commented && namesCommit(textAt(event, 'comment.body') ?? '', sha)
    ? { person, how: 'in the comment that started this run' }
    : undefined;
}

function inReviews(reviews: Post[], sha: string): Approval[] {
  const verdicts = reviews.filter(({ state = '' }) => VERDICTS.includes(state));
  const latest = new Map(verdicts.map((review) => [review.person.id, review]));
  return [...latest.values()]
    .filter((review) => review.state === 'APPROVED' && review.sha === sha)
    .map(({ person }) => ({ person, how: 'in a review' }));
}

/** Writers mention commits in passing ("it broke in …"), so an earlier comment has to be a command. */
function inComments(comments: Post[], sha: string): Approval[] {
  const command = new RegExp(`^/(approve|ok-to-test)[ \\t]+(sha=)?${sha}\\b`, 'im');
  return comments
    .filter(({ body = '' }) => command.test(body))
    .map(({ person }) => ({ person, how: 'in a comment' }));
}

/** One approval is enough, whatever else failed. With none, a failure means that there is no answer. */
async function firstOf(searches: (() => Promise<Approval | undefined>)[]): Promise<Approval | undefined> {
  const answers = await Promise.all(searches.map(answerOf));
  const found =
    answers.find((answer) => answer && !(answer instanceof FindingError)) ?? answers.find(Boolean);
  if (found instanceof FindingError) throw found;
  return found;
}

function byWriter(evidence: Evidence, approvals: Approval[]): Promise<Approval | undefined> {
  const candidates = [...new Map(approvals.map((approval) => [approval.person.id, approval])).values()];
  const check = async (approval: Approval): Promise<Approval | undefined> =>
    (await accessOfPerson(evidence, approval.person)).write ? approval : undefined;
  return firstOf(candidates.slice(-MAX_CANDIDATES).map((approval) => () => check(approval)));
}

/** A writer's approval of exactly `sha`, if there is one. */
async function approvalOf(
  evidence: Evidence,
  { sha, pull }: Code,
  label: string,
): Promise<Approval | undefined> {
  const { lookups } = evidence;
  const direct = approvalInEvent(evidence, sha, label);
  const approval = direct && (await byWriter(evidence, [direct]));
  if (approval || pull === undefined) return approval;

  const pulls = typeof pull === 'number' ? [pull] : await lookups.pullsFrom(pull);
  return firstOf(
    pulls.flatMap((number) => [
      async () => byWriter(evidence, inReviews(await lookups.reviews(number), sha)),
      async () => byWriter(evidence, inComments(await lookups.comments(number), sha)),
    ]),
  );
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
