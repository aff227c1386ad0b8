import type { Origin } from '../../protocol/finding.js';
import { headIn, idAt, incomplete, required, shaAt, textAt, valueAt, type Head } from './fields.js';
import { defaultBranch, repositoryId, type Branch, type Evidence } from './lookups.js';
import { triggerOf } from './triggers.js';

/**
 * Where a job's code comes from. `unknown` is an answer: every source was read, and none vouches for the code.
 * A missing field or a failed call is no answer, and throws, so that no setting can admit it.
 */
export interface Code {
  origin: Origin;
  sha: string;
  /** A sentence that says how the origin is known. */
  about: string;
  /** Where approvals of a fork's commit are to be found. */
  pull?: number | Branch;
  /** The head branch of a pull request. */
  branch?: string | undefined;
}

const MAX_BRANCH_HINTS = 10;

/** Only a positive sign makes it a plain issue, so that losing `issue.pull_request` cannot hide a fork. */
export function isPlainIssue(event: unknown): boolean {
  const url = textAt(event, 'issue.html_url') ?? '';
  return valueAt(event, 'issue.pull_request') === undefined && /\/issues\/\d+$/.test(url);
}

async function fromHead(evidence: Evidence, { sha, repository }: Head, subject: string): Promise<Code> {
  if (!repository)
    return { origin: 'unknown', sha, about: `${subject} comes from a fork that has been deleted.` };
  // Never the `fork` flag: it is true for every branch of a repository that is itself a fork.
  return repository.id === (await repositoryId(evidence))
    ? { origin: 'same-repo', sha, about: `${subject} comes from a branch of this repository.` }
    : { origin: 'fork', sha, about: `${subject} comes from the fork ${repository.name}.` };
}

function headInEvent(event: unknown, shaPath: string, repositoryPath: string): Head {
  const head = headIn(event, shaPath, repositoryPath);
  if (!head) throw incomplete(shaAt(event, shaPath) ? `${repositoryPath}.id` : shaPath);
  return head;
}

async function fromPull(evidence: Evidence, pull: number, head: Head): Promise<Code> {
  return { ...(await fromHead(evidence, head, `Pull request #${pull}`)), pull, branch: head.branch };
}

/** The field holds a name, null for a fork's commit, or (under `status`) a list of branches. */
function branchHints(event: unknown, path: string): string[] {
  const value = required(valueAt, event, path);
  if (!Array.isArray(value)) return typeof value === 'string' && value !== '' ? [value] : [];
  return value.slice(0, MAX_BRANCH_HINTS).map((branch) => {
    const name = textAt(branch, 'name');
    if (!name) throw incomplete(`${path}[].name`);
    return name;
  });
}

async function fromCommit(evidence: Evidence, sha: string, hintPath: string): Promise<Code> {
  const { run, event, lookups } = evidence;
  // Except under a deployment, GITHUB_SHA is the tip of the default branch for these events.
  if (sha === run.sha && !run.event.startsWith('deployment')) {
    return { origin: 'same-repo', sha, about: `Commit ${sha} is the tip of the default branch.` };
  }
  const hints = branchHints(event, hintPath).filter((hint) => hint !== sha);
  const branch = await lookups.branchWith(sha, [...new Set([await defaultBranch(evidence), ...hints])]);
  return branch === undefined
    ? { origin: 'unknown', sha, about: `Commit ${sha} was not found on a branch of this repository.` }
    : { origin: 'same-repo', sha, about: `Commit ${sha} is on the branch ${branch}.` };
}

/** `workflow_run.pull_requests` is never read: it is empty for forks, and can list unrelated pull requests. */
async function fromUpstream(evidence: Evidence): Promise<Code> {
  const { event } = evidence;
  const upstream = required(textAt, event, 'workflow_run.event');
  const head = headInEvent(event, 'workflow_run.head_sha', 'workflow_run.head_repository');
  const code = await fromHead(evidence, head, `The upstream ${upstream} run`);
  const branch = textAt(event, 'workflow_run.head_branch');

  if (code.origin !== 'same-repo') {
    const owner = textAt(event, 'workflow_run.head_repository.owner.login');
    if (!head.repository || !owner || !branch) return code;
    return { ...code, pull: { owner, name: branch, repositoryId: head.repository.id, sha: head.sha } };
  }

  const from = triggerOf(upstream)?.code.from;
  const ofPull = from === 'pull-request' && { branch };
  // Only under `pull_request` is the head repository known to be the pull request's and not the base.
  if (upstream.startsWith('deployment') || (ofPull && upstream !== 'pull_request'))
    return { ...(await fromCommit(evidence, head.sha, 'workflow_run.head_branch')), ...ofPull };
  if (from === undefined || from === 'commit' || from === 'upstream-run') {
    const about = `The upstream run was started by ${upstream}, and the event does not say what led to that.`;
    return { origin: 'unknown', sha: head.sha, about };
  }
  return { ...code, ...ofPull };
}

export async function findCode(evidence: Evidence): Promise<Code> {
  const { run, event, lookups } = evidence;
  const ofRun = (origin: Origin, about: string): Code => ({ origin, sha: run.sha, about });
  const none = ofRun('none', 'The event brings no code of its own.');
  const source = triggerOf(run.event)?.code;
  switch (source?.from) {
    case undefined:
      return ofRun('unknown', `There is no telling whose code ${run.event} is about.`);
    case 'none':
      return none;
    case 'own-ref':
      return ofRun('same-repo', 'The code is on a ref of this repository.');
    case 'merge-queue':
      return ofRun('same-repo', 'The code is what writers put in the merge queue.');
    case 'pull-request': {
      const head = headInEvent(event, 'pull_request.head.sha', 'pull_request.head.repo');
      head.branch = textAt(event, 'pull_request.head.ref');
      return fromPull(evidence, required(idAt, event, 'pull_request.number'), head);
    }
    case 'issue': {
      if (isPlainIssue(event)) return none;
      const number = required(idAt, event, 'issue.number');
      return fromPull(evidence, number, await lookups.head(number));
    }
    case 'commit':
      return fromCommit(evidence, required(shaAt, event, source.sha), source.branch);
    case 'upstream-run':
      return fromUpstream(evidence);
  }
}
