// Jobs as GitHub would describe them: the environment, the event payload, and the state of the fake API.
import * as objects from './github-objects.js';

export const TOKEN = 'lab-token';

export const PEOPLE = {
  maintainer: { login: 'maintainer', id: 101, role: 'maintain' },
  writer: { login: 'writer', id: 102, role: 'write' },
  triager: { login: 'triager', id: 103, role: 'triage' },
  outsider: { login: 'outsider', id: 104 },
  dependabot: { login: 'dependabot[bot]', id: 49699333, type: 'Bot' },
  app: { login: 'release-app[bot]', id: 105, type: 'Bot' },
};

export const SHA = {
  main: 'a1'.repeat(20),
  older: 'a0'.repeat(20),
  branch: 'b1'.repeat(20),
  branchOlder: 'b0'.repeat(20),
  fork: 'f1'.repeat(20),
  forkOlder: 'f0'.repeat(20),
  merge: 'e1'.repeat(20),
};

const NUMBER = 7;
const onPull = ({ pull }) => ({ number: NUMBER, pull_request: pull });

function issue({ repository, author }, kind) {
  const html_url = `${repository.html_url}/${kind}/${NUMBER}`;
  const pull = kind === 'pull' ? { pull_request: { html_url } } : {};
  return { number: NUMBER, html_url, user: author, author_association: 'NONE', ...pull };
}

function suite({ head, fork }) {
  return { head_sha: head.sha, head_branch: fork ? null : head.ref, pull_requests: [] };
}

const deployment = ({ head, fork, sender }) => ({
  sha: head.sha,
  ref: fork ? head.sha : head.ref,
  creator: sender,
});

const PAYLOADS = {
  push: () => ({ ref: 'refs/heads/main', before: SHA.older, after: SHA.main }),
  pull_request: (job) => ({ action: 'opened', ...onPull(job) }),
  pull_request_target: (job) => ({ action: 'opened', ...onPull(job) }),
  pull_request_review: (job) => ({
    action: 'submitted',
    pull_request: job.pull,
    review: objects.review({ user: job.sender, state: 'commented', commit_id: job.head.sha }),
  }),
  pull_request_review_comment: (job) => ({ action: 'created', pull_request: job.pull, comment: job.comment }),
  issue_comment: (job) => ({ action: 'created', issue: issue(job, job.on ?? 'pull'), comment: job.comment }),
  issues: (job) => ({ action: 'opened', issue: issue(job, job.on ?? 'issues') }),
  discussion: ({ author }) => ({ action: 'created', discussion: { user: author } }),
  discussion_comment: ({ author, comment }) => ({ action: 'created', discussion: { user: author }, comment }),
  workflow_run: ({ upstream = 'pull_request', head, pull, sender }) => ({
    action: 'completed',
    workflow_run: {
      event: upstream,
      head_sha: head.sha,
      head_branch: head.ref,
      head_repository: pull.head.repo,
      pull_requests: [],
      actor: sender,
      triggering_actor: sender,
    },
  }),
  check_run: (job) => ({
    action: 'completed',
    check_run: { head_sha: job.head.sha, check_suite: suite(job) },
  }),
  check_suite: (job) => ({ action: 'completed', check_suite: suite(job) }),
  status: ({ head, fork }) => ({
    sha: head.sha,
    state: 'success',
    branches: fork ? [] : [{ name: head.ref }],
  }),
  deployment: (job) => ({ action: 'created', deployment: deployment(job) }),
  deployment_status: (job) => ({ deployment: deployment(job), deployment_status: { creator: job.sender } }),
  merge_group: () => ({ action: 'checks_requested', merge_group: { head_sha: SHA.merge } }),
  release: ({ sender }) => ({ action: 'published', release: { tag_name: 'v1.0.0', author: sender } }),
  schedule: () => ({ schedule: '0 3 * * *' }),
};

function refAndSha(name, { head, fork }) {
  if (/^pull_request(_review|$)/.test(name)) return [`refs/pull/${NUMBER}/merge`, SHA.merge];
  if (name.startsWith('deployment')) return [fork ? '' : `refs/heads/${head.ref}`, head.sha];
  if (name === 'merge_group')
    return [`refs/heads/gh-readonly-queue/main/pr-${NUMBER}-${SHA.main}`, SHA.merge];
  return [name === 'release' ? 'refs/tags/v1.0.0' : 'refs/heads/main', SHA.main];
}

/** Objects merge, `undefined` removes a key, and anything else replaces. */
function merged(base, changes) {
  const isObject = (value) => value?.constructor?.name === 'Object';
  if (!isObject(base) || !isObject(changes)) return changes;
  const entries = Object.entries(changes).map(([key, value]) => [key, merged(base[key], value)]);
  return Object.fromEntries(
    Object.entries({ ...base, ...Object.fromEntries(entries) }).filter(([, value]) => value !== undefined),
  );
}

/**
 * `name` is an event, with dashes or underscores; `fork-` before it makes the code an outsider's fork.
 * By default the repository is private (so `trusted`) and the runner is self-hosted with the label `tier-trusted`.
 * The caller adds GITHUB_API_URL, GITHUB_EVENT_PATH and the paths. The token is TOKEN, and the job's id is 9001.
 *
 * Overrides: `visibility`, `hosted`, `labels`, `group`; `sender` and `author` (keys of PEOPLE); `body`, `reviews`
 * and `comments`; `on` ('pull' or 'issues'); `upstream`; and `env`, `event` and `github`, merged into the result.
 */
export function scenario(name, overrides = {}) {
  const fork = name.startsWith('fork-');
  const eventName = name.replace(/^fork-/, '').replaceAll('-', '_');
  const { visibility = 'private', hosted = false, labels = ['self-hosted', 'tier-trusted'] } = overrides;
  const usual = fork ? 'outsider' : 'maintainer';
  const sender = PEOPLE[overrides.sender ?? usual];
  const author = PEOPLE[overrides.author ?? (fork ? usual : (overrides.sender ?? usual))];

  const own = { id: 1001, full_name: 'acme/widgets', visibility, default_branch: 'main' };
  const theirs = { id: 2002, full_name: 'outsider/widgets', visibility, fork: true, owner: PEOPLE.outsider };
  const head = fork
    ? { repo: theirs, ref: 'patch', sha: SHA.fork }
    : { repo: own, ref: 'feature', sha: SHA.branch };
  const pull = {
    number: NUMBER,
    user: author,
    head,
    reviews: overrides.reviews,
    comments: overrides.comments,
  };
  const job = {
    ...overrides,
    fork,
    head,
    repository: objects.repository(own),
    pull: objects.pull(own, pull),
    sender: objects.user(sender),
    author: objects.user(author),
    comment: objects.comment({ user: sender, body: overrides.body ?? '/test' }),
  };
  const [ref, sha] = refAndSha(eventName, job);

  const env = {
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: eventName,
    GITHUB_REPOSITORY: own.full_name,
    GITHUB_REPOSITORY_ID: String(own.id),
    GITHUB_REPOSITORY_OWNER: 'acme',
    GITHUB_REF: ref,
    GITHUB_REF_PROTECTED: 'false',
    GITHUB_SHA: sha,
    GITHUB_HEAD_REF: /^pull_request(_target)?$/.test(eventName) ? head.ref : '',
    GITHUB_ACTOR: sender.login,
    GITHUB_ACTOR_ID: String(sender.id),
    GITHUB_TRIGGERING_ACTOR: sender.login,
    GITHUB_RUN_ID: '4242',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_JOB: 'build',
    GITHUB_SERVER_URL: 'https://github.com',
    RUNNER_NAME: 'lab-runner',
    RUNNER_ENVIRONMENT: hosted ? 'github-hosted' : 'self-hosted',
  };
  const event = { ...PAYLOADS[eventName]?.(job), repository: job.repository, sender: job.sender };
  const github = {
    token: TOKEN,
    repository: own,
    users: Object.values(PEOPLE),
    jobs: [{ id: 9001, labels, runner_name: 'lab-runner', runner_group_name: overrides.group }],
    pulls: [pull],
    branches: { main: [SHA.main, SHA.older], feature: [SHA.branch, SHA.branchOlder, SHA.older] },
  };
  const result = {
    env: merged(env, overrides.env ?? {}),
    event: merged(event, overrides.event ?? {}),
    github: merged(github, overrides.github ?? {}),
  };
  return JSON.parse(JSON.stringify(result));
}
