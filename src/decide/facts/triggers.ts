/** How to find out where an event's code comes from. */
type CodeSource =
  | { from: 'none' | 'own-ref' | 'merge-queue' | 'pull-request' | 'issue' | 'upstream-run' }
  /** `sha` and `branch` are payload fields. The branch is only a hint of where to look for the commit. */
  | { from: 'commit'; sha: string; branch: string };

export interface Trigger {
  /** `writers` means that the event by itself proves write access. */
  causedBy: 'anyone' | 'writers';
  code: CodeSource;
  /** Payload fields that name who wrote what the event is about. They are judged with the sender. */
  authors?: readonly string[];
  /** GitHub withholds secrets and a write token when the code is a fork's. */
  secretless?: true;
  /** Refused unless `allowed-events` names it. */
  optIn?: true;
}

const NONE = { from: 'none' } as const;
const BY_WRITERS: Trigger = { causedBy: 'writers', code: NONE };
const BY_ANYONE: Trigger = { causedBy: 'anyone', code: NONE };
const ON_PULL: Trigger = { causedBy: 'anyone', code: { from: 'pull-request' } };
const OWN_REF: Trigger = { causedBy: 'writers', code: { from: 'own-ref' } };

function onCommit(sha: string, branch: string): Trigger {
  return { causedBy: 'writers', code: { from: 'commit', sha, branch } };
}

export const TRIGGERS: Readonly<Record<string, Trigger>> = {
  branch_protection_rule: BY_WRITERS,
  check_run: onCommit('check_run.head_sha', 'check_run.check_suite.head_branch'),
  check_suite: onCommit('check_suite.head_sha', 'check_suite.head_branch'),
  create: OWN_REF,
  delete: BY_WRITERS,
  deployment: onCommit('deployment.sha', 'deployment.ref'),
  deployment_status: onCommit('deployment.sha', 'deployment.ref'),
  discussion: { ...BY_ANYONE, authors: ['discussion.user'] },
  discussion_comment: { ...BY_ANYONE, authors: ['comment.user'] },
  dynamic: { ...BY_ANYONE, optIn: true },
  fork: BY_ANYONE,
  gollum: BY_ANYONE,
  image_version: BY_WRITERS,
  issue_comment: { causedBy: 'anyone', code: { from: 'issue' }, authors: ['comment.user'] },
  issues: { causedBy: 'anyone', code: { from: 'issue' }, authors: ['issue.user'] },
  label: BY_WRITERS,
  merge_group: { causedBy: 'writers', code: { from: 'merge-queue' } },
  milestone: BY_WRITERS,
  page_build: BY_WRITERS,
  public: BY_WRITERS,
  pull_request: { ...ON_PULL, secretless: true },
  pull_request_review: { ...ON_PULL, authors: ['review.user'], secretless: true },
  pull_request_review_comment: { ...ON_PULL, authors: ['comment.user'], secretless: true },
  pull_request_target: ON_PULL,
  push: OWN_REF,
  registry_package: BY_WRITERS,
  release: OWN_REF,
  repository_dispatch: BY_WRITERS,
  schedule: BY_WRITERS,
  status: onCommit('sha', 'branches'),
  watch: BY_ANYONE,
  workflow_call: BY_ANYONE,
  workflow_dispatch: OWN_REF,
  workflow_run: { causedBy: 'anyone', code: { from: 'upstream-run' } },
};

export function triggerOf(event: string): Trigger | undefined {
  return Object.hasOwn(TRIGGERS, event) ? TRIGGERS[event] : undefined;
}
