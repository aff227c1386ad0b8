// GitHub's example payloads as jobs, and forks derived from them: none of the examples comes from one.
import { readFileSync } from 'node:fs';
import { TOKEN } from '../lab/events.js';

const file = new URL(
  '../../node_modules/@octokit/webhooks-examples/api.github.com/index.json',
  import.meta.url,
);
const DEFINITIONS = JSON.parse(readFileSync(file, 'utf8'));

/** Webhooks that start no workflow. `package` does, as `registry_package`; the classic project events once did. */
const NO_WORKFLOW =
  /_alert$|^(commit_comment|deploy_key|deployment_review|github_app_\w+|installation\w*|marketplace_purchase|member|membership|meta|org\w+|ping|projects_v2_item|pull_request_review_thread|repository|repository_import|security_advisory|sponsorship|star|team\w*|workflow_job)$/;

const TIP = 'a'.repeat(40);
const FORK = { id: 999, full_name: 'outsider/fork' };

function peopleIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  const own =
    value.login && value.type ? [{ login: value.login, id: value.id, type: value.type, role: 'write' }] : [];
  return [...own, ...Object.values(value).flatMap(peopleIn)];
}

const commitIn = (event) =>
  event.deployment?.sha ?? (event.check_run ?? event.check_suite)?.head_sha ?? event.sha;

/** Everyone in the payload is a writer, and its commit is on the default branch unless `fork` is set. */
function asJob(name, event, fork) {
  const { id, full_name, default_branch } = event.repository;
  const repository = { id, full_name, default_branch, visibility: 'private' };
  const users = peopleIn({ sender: event.sender, ...event });
  const head = { sha: TIP, ref: 'patch', repo: fork ? FORK : repository };
  return {
    env: {
      GITHUB_EVENT_NAME: name,
      GITHUB_REPOSITORY: full_name,
      GITHUB_REPOSITORY_ID: String(id),
      GITHUB_REF: `refs/heads/${default_branch}`,
      GITHUB_SHA: TIP,
      GITHUB_RUN_ID: '4242',
      GITHUB_RUN_ATTEMPT: '1',
      RUNNER_ENVIRONMENT: 'github-hosted',
    },
    event,
    github: {
      token: TOKEN,
      repository,
      users,
      pulls: event.issue ? [{ number: event.issue.number, user: users[0], head }] : [],
      branches: { [default_branch]: fork ? [TIP] : [TIP, commitIn(event)] },
    },
  };
}

function forkOf(name, example) {
  const event = JSON.parse(JSON.stringify(example));
  if (event.pull_request) Object.assign(event.pull_request.head.repo, FORK);
  else if (name === 'workflow_run') Object.assign(event.workflow_run.head_repository, FORK);
  else if (name === 'issue_comment') event.issue.pull_request = {};
  else if (!event.issue?.pull_request && !commitIn(event)) return [];
  return [asJob(name, event, true)];
}

const examples = DEFINITIONS.filter(({ name }) => !NO_WORKFLOW.test(name)).flatMap(({ name, examples }) =>
  examples.map((event) => [name === 'package' ? 'registry_package' : name, event]),
);

export const EXAMPLE_JOBS = examples.map(([name, event]) => asJob(name, event, false));
export const FORK_JOBS = examples.flatMap(([name, event]) => forkOf(name, event));
