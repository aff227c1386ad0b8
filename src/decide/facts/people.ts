// Who is behind a run, what access they have, and who has approved a fork's commit.
import { FindingError } from '../../protocol/finding.js';
import { isPlainIssue, type Code } from './code.js';
import { personAt, required, shaAt, textAt, valueAt, type Person, type Reader } from './fields.js';
import { answerOf, personalOwner, type Access, type Evidence, type Post } from './lookups.js';
import { triggerOf } from './triggers.js';

/** Someone behind a run. GitHub gives only a login for whoever re-ran it. */
export interface Participant {
  login: string;
  person?: Person;
  /** All that they did is something for which GitHub asks the triage role. */
  triaged?: boolean;
  part:
    | 'started the run'
    | 'started the upstream run'
    | 're-ran it'
    | 'opened the pull request'
    | 'wrote the text';
}

/** What GitHub shows in place of a deleted account. Payloads can have null instead. */
const GHOST: Person = { id: 10137, login: 'ghost', type: 'User' };

const TRIAGE_EVENTS = ['issues', 'discussion', 'pull_request', 'pull_request_target'];
const TRIAGE_ACTIONS =
  /^((un)?labeled|(un)?assigned|(de)?milestoned|review_requested|review_request_removed)$/;

function participant(event: unknown, path: string, part: Participant['part']): Participant {
  const person = valueAt(event, path) === null ? GHOST : required(personAt, event, path);
  return { login: person.login, person, part };
}

function inEvent({ run, event }: Evidence): Participant[] {
  const trigger = triggerOf(run.event);
  if (trigger?.causedBy === 'writers') return [];
  const from = trigger?.code.from;

  if (from === 'upstream-run') {
    if (triggerOf(required(textAt, event, 'workflow_run.event'))?.causedBy === 'writers') return [];
    return [
      participant(event, 'workflow_run.actor', 'started the upstream run'),
      participant(event, 'workflow_run.triggering_actor', 're-ran it'),
    ];
  }

  // A reader can open a pull request between two existing branches: the code is vouched for, its title is not.
  const isPull = from === 'pull-request' || (from === 'issue' && !isPlainIssue(event));
  const opener = from === 'issue' ? 'issue.user' : 'pull_request.user';
  const triaged = TRIAGE_EVENTS.includes(run.event) && TRIAGE_ACTIONS.test(textAt(event, 'action') ?? '');
  return [
    { ...participant(event, 'sender', 'started the run'), triaged },
    ...(trigger?.authors ?? []).map((path) => participant(event, path, 'wrote the text')),
    ...(isPull ? [participant(event, opener, 'opened the pull request')] : []),
  ];
}

/** Everyone whose access matters. `author_association` is never read: it hides private members. */
export function participantsOf(evidence: Evidence): Participant[] {
  const { firstAttempt, actor, triggeringActor } = evidence.run;
  const rerun = evidence.checksRerun && !firstAttempt && triggeringActor !== '' && triggeringActor !== actor;
  return [...inEvent(evidence), ...(rerun ? [{ login: triggeringActor, part: 're-ran it' } as const] : [])];
}

/** On a pull request from this repository, pushing to its branch and merging it both take write access. */
function provedByEvent({ run, event }: Evidence, person: Person, part: Participant['part']): boolean {
  if (triggerOf(run.event)?.code.from !== 'pull-request' || person.id !== valueAt(event, 'sender.id'))
    return false;
  const isUser = person.type === 'User';
  // Whether a bot's own pull requests are admitted is for `allowed-actors` to say.
  if (!isUser && part !== 'started the run') return false;

  // Where these fields are missing the API is asked about a user. About a bot there is nobody to ask.
  const read = <T>(reader: Reader<T>, path: string): T | undefined =>
    isUser ? reader(event, path) : required(reader, event, path);
  const action = read(textAt, 'action');
  if (action === 'closed') return read(valueAt, 'pull_request.merged') === true;
  if (action !== 'synchronize') return false;
  const [before, after] = [read(shaAt, 'before'), read(shaAt, 'after')];
  return !!before && !!after && before !== after;
}

async function accessOfPerson(evidence: Evidence, person: Person): Promise<Access> {
  // The API has no role for an app. A bot passes by `allowed-actors`, or not at all.
  if (person.type !== 'User') return { write: false, role: person.type.toLowerCase(), person };
  if (person.id === personalOwner(evidence)) return { write: true, role: 'owner', person };

  const access = await evidence.lookups.access(person.login);
  // A login that was given up can be registered again.
  const sameAccount = (access.person?.id ?? person.id) === person.id;
  return sameAccount ? { ...access, person } : { write: false, role: 'the login has changed hands', person };
}

export async function accessOf(evidence: Evidence, { login, person, part }: Participant): Promise<Access> {
  if (!person) return evidence.lookups.access(login);
  if (provedByEvent(evidence, person, part)) return { write: true, role: 'pushed or merged', person };
  return accessOfPerson(evidence, person);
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
  if (!run.firstAttempt) return undefined;
  const action = textAt(event, 'action');
  const person = personAt(event, 'sender');
  if (!person) return undefined;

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
export async function approvalOf(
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
