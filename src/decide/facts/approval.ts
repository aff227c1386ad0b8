import { FindingError } from '../../protocol/finding.js';
import type { Code } from './code.js';
import { personAt, textAt, type Person } from './fields.js';
import { answerOf, type Evidence, type Post } from './lookups.js';
import { accessOfPerson } from './people.js';
import { triggerOf } from './triggers.js';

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
function inEvent({ run, event }: Evidence, sha: string, label: string): Approval | undefined {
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

/** A writer's approval of exactly `code.sha`, if there is one. */
export async function approvalOf(
  evidence: Evidence,
  code: Code,
  label: string,
): Promise<Approval | undefined> {
  const { lookups } = evidence;
  const { sha, pull } = code;
  const direct = inEvent(evidence, sha, label);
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
