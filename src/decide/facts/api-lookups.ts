import { FindingError } from '../../protocol/finding.js';
import { runnerFinding } from '../../report/findings/runner.js';
import { trustFinding } from '../../report/findings/trust.js';
import { ApiError, apiPath, type ApiClient, type Call } from './api-client.js';
import type { Run } from './event.js';
import { headIn, idAt, listAt, personAt, shaAt, textAt, valueAt } from './fields.js';
import type { ApiJob, Lookups, PolicyAddress, Post } from './lookups.js';

const OWN_FIX =
  'Check the path, and merge the file first: the copy in a pull request or the workspace is never read.';
const PRIVATE_CENTRAL_FIX =
  "Check the path and the ref. GitHub gives the same 404 for a private or internal repository, which a job's own token can never read. " +
  'Then make that repository public, keep a copy of the policy in this one, or set `token` to one that can read both.';

/** Undefined for a 404. */
function ifFound<T>(reply: Promise<T>): Promise<T | undefined> {
  return reply.catch((error: unknown) => {
    if (error instanceof ApiError && error.failure.notFound) return undefined;
    throw error;
  });
}

async function readFile(api: ApiClient, address: PolicyAddress, ownRepository: string): Promise<Uint8Array> {
  const { repository, path, ref } = address;
  const name = `${path} in ${repository} at ${ref ?? 'its default branch'}`;
  const unreadable = (problem: string, fix?: string): FindingError =>
    new FindingError([trustFinding('policy-unreadable', `${name} ${problem}.`, fix ? { fix } : {})]);

  const url = apiPath`/repos/${repository}/contents/${path}`;
  const reply = await ifFound(
    api.get({ path: url, query: { ref }, what: `the policy ${name}`, scope: 'contents' }),
  );
  if (!reply) {
    const own = repository.toLowerCase() === ownRepository.toLowerCase();
    throw unreadable('was not found (404)', own ? OWN_FIX : PRIVATE_CENTRAL_FIX);
  }
  if (textAt(reply, 'type') !== 'file') throw unreadable('is not a file');
  // GitHub leaves out the content of a larger file, and an empty policy would limit nothing.
  if (textAt(reply, 'encoding') !== 'base64') throw unreadable('is larger than 1 MiB', 'Shorten the policy.');
  const bytes = Buffer.from(textAt(reply, 'content') ?? '', 'base64');
  if (bytes.length !== valueAt(reply, 'size')) throw unreadable('arrived incomplete', 'Re-run the job.');
  return bytes;
}

/** The API lags behind the runner. With the client's back-off, this waits for about 8 s. */
const TRIES = 6;

/** The job's entry, or why it is not there yet. */
type Search = { entry: unknown } | { pending: string };

function unverified(seen: string): FindingError {
  return new FindingError([runnerFinding('runner-unverified', seen)]);
}

async function byId(api: ApiClient, run: Run, id: string): Promise<Search> {
  const path = apiPath`/repos/${run.repository}/actions/jobs/${id}`;
  const entry = await ifFound(api.refresh({ path, what: "this job's runner", scope: 'actions' }));
  if (!entry) return { pending: `GitHub does not list job ${id}.` };

  // A workflow can set `job-id`, and so name a job that ran somewhere better.
  if (String(idAt(entry, 'run_id')) !== run.id) throw unverified(`Job ${id} is not part of run ${run.id}.`);
  const runner = textAt(entry, 'runner_name');
  if (!runner) return { pending: `GitHub lists no runner for job ${id}.` };
  if (run.runnerName && runner !== run.runnerName) {
    throw unverified(`Job ${id} is on the runner ${runner}, and this is ${run.runnerName}.`);
  }
  return { entry };
}

async function amongJobs(api: ApiClient, run: Run): Promise<Search> {
  const path = apiPath`/repos/${run.repository}/actions/runs/${run.id}/attempts/${run.attempt}/jobs`;
  const jobs = await ifFound(api.list({ path, what: "this run's jobs", scope: 'actions' }, 'jobs'));
  if (!jobs) return { pending: `GitHub does not list run ${run.id}.` };

  // Display names are not unique. With no runner name either, only the run's one unfinished job can be this one.
  const mine = jobs.filter(
    (job) =>
      textAt(job, 'status') !== 'completed' &&
      (!run.runnerName || textAt(job, 'runner_name') === run.runnerName),
  );
  const [entry] = mine;
  if (mine.length === 1 && textAt(entry, 'runner_name')) return { entry };
  const where = run.runnerName ? `on the runner ${run.runnerName}` : 'and RUNNER_NAME is not set';
  return { pending: `GitHub lists ${mine.length} unfinished jobs of run ${run.id} ${where}.` };
}

async function findJob(api: ApiClient, run: Run, id: string | undefined): Promise<ApiJob> {
  if (!run.id) throw unverified('GITHUB_RUN_ID is not set.');
  for (let tries = 1; ; tries++) {
    const search = await (id ? byId(api, run, id) : amongJobs(api, run));
    if ('entry' in search) {
      const labels = listAt(search.entry, 'labels');
      if (!labels) throw unverified("GitHub's entry for this job has no labels field.");
      return { labels: labels.map(String), group: textAt(search.entry, 'runner_group_name') };
    }
    if (tries === TRIES || !(await api.backOff(tries))) throw unverified(search.pending);
  }
}

function understood<T>(call: Call, value: T | undefined): T {
  if (value === undefined) throw new ApiError(call, 'the reply lacks a field that GitHub documents');
  return value;
}

const PUSHES = ['push', 'force_push', 'branch_creation'];

export function apiLookups(api: ApiClient, run: Run): Lookups {
  /** `path` is below the job's repository. */
  function call(path: string, what: string, scope?: Call['scope'], query?: Call['query']): Call {
    return { path: apiPath`/repos/${run.repository}` + path, what, scope, query };
  }

  async function array(asked: Call): Promise<unknown[]> {
    return understood(asked, listAt({ reply: await api.get(asked) }, 'reply'));
  }

  /** Leaves out what a deleted account wrote. */
  async function authored(path: string, what: string): Promise<Post[]> {
    return (await api.list(call(path, what, 'pull-requests'))).flatMap((item) => {
      const person = personAt(item, 'user');
      if (!person) return [];
      return {
        person,
        state: textAt(item, 'state'),
        sha: shaAt(item, 'commit_id'),
        body: textAt(item, 'body'),
      };
    });
  }

  /** Compares commit ids, since a name could also mean a tag or, with a colon, a fork's branch. */
  async function holds(branch: string, sha: string): Promise<boolean> {
    const what = `the branch ${branch}`;
    // Unlike /branches/NAME, this has an answer other than 404 for "no such branch".
    const refs = call(apiPath`/git/matching-refs/heads/${branch}`, what, 'contents');
    const exact = (await array(refs)).find((ref) => textAt(ref, 'ref') === `refs/heads/${branch}`);
    if (!exact) return false;

    const tip = understood(refs, shaAt(exact, 'object.sha'));
    const compare = call(`/compare/${tip}...${sha}`, what, 'contents', { per_page: 1 });
    return ['identical', 'behind'].includes(understood(compare, textAt(await api.get(compare), 'status')));
  }

  return {
    repository: () => api.get(call('', `the repository ${run.repository}`)),
    file: (address) => readFile(api, address, run.repository),
    reviews: (pull) => authored(`/pulls/${pull}/reviews`, `the reviews of #${pull}`),
    comments: (pull) => authored(`/issues/${pull}/comments`, `the comments on #${pull}`),
    job: (id) => findJob(api, run, id),

    async properties() {
      const values = await array(call('/properties/values', 'the custom properties'));
      return Object.fromEntries(
        values.map((item) => [textAt(item, 'property_name') ?? '', valueAt(item, 'value')]),
      );
    },

    async access(login) {
      const asked = call(apiPath`/collaborators/${login}/permission`, `the access of ${login}`);
      const reply = await api.get(asked);
      // `permission` is the base role. `role_name` is free text for custom roles, so it is only shown.
      const permission = understood(asked, textAt(reply, 'permission'));
      return {
        write: permission === 'admin' || permission === 'write',
        role: textAt(reply, 'role_name') ?? permission,
        person: personAt(reply, 'user'),
      };
    },

    async head(pull) {
      const asked = call(`/pulls/${pull}`, `pull request #${pull}`, 'pull-requests');
      const reply = await api.get(asked);
      const head = understood(asked, headIn(reply, 'head.sha', 'head.repo'));
      return { ...head, branch: textAt(reply, 'head.ref') };
    },

    async pullsFrom({ owner, name, repositoryId, sha }) {
      const head = `${owner}:${name}`;
      const asked = call('/pulls', `the pull requests from ${head}`, 'pull-requests', { head, state: 'all' });
      return (await api.list(asked))
        .filter((pull) => idAt(pull, 'head.repo.id') === repositoryId && shaAt(pull, 'head.sha') === sha)
        .flatMap((pull) => idAt(pull, 'number') ?? []);
    },

    /** A fork's commits can be read through this repository too, so only a branch that holds one proves anything. */
    async branchWith(sha, candidates) {
      const path = `/commits/${sha}/branches-where-head`;
      const [tip] = await array(call(path, `the branches that end in ${sha}`, 'contents'));
      if (tip) return textAt(tip, 'name');
      const held = await Promise.all(candidates.map((branch) => holds(branch, sha)));
      return candidates[held.indexOf(true)];
    },

    hasPushed({ id }, branch) {
      const ref = `refs/heads/${branch}`;
      return api.some(
        call('/activity', `who pushed ${branch}`, 'contents', { ref }),
        (item) =>
          idAt(item, 'actor.id') === id &&
          textAt(item, 'ref') === ref &&
          PUSHES.includes(textAt(item, 'activity_type') ?? ''),
      );
    },
  };
}
