import { FindingError } from '../../protocol/finding.js';
import { runnerFinding } from '../../report/findings/runner.js';
import { trustFinding } from '../../report/findings/trust.js';
import { ApiError, apiPath, unavailable, type ApiClient, type Call } from './api-client.js';
import { idAt, listAt, personAt, shaAt, textAt, valueAt, type Person } from './fields.js';
import {
  answerOf,
  headIn,
  type Access,
  type ApiJob,
  type Branch,
  type Comment,
  type Head,
  type Lookups,
  type PolicyAddress,
  type Properties,
  type Review,
} from './lookups.js';
import type { Run } from './run.js';

const PRIVATE_CENTRAL_FIX =
  "Check the path and the ref. GitHub gives the same 404 for a private or internal repository, which a job's own token can never read. " +
  'Then make that repository public, keep a copy of the policy in this one, or set `token` to one that can read both.';

async function readFile(api: ApiClient, address: PolicyAddress, ownRepository: string): Promise<Uint8Array> {
  const { repository, path, ref } = address;
  const name = `${path} in ${repository} at ${ref ?? 'its default branch'}`;
  const unreadable = (problem: string, fix?: string): FindingError =>
    new FindingError([trustFinding('policy-unreadable', `${name} ${problem}.`, fix ? { fix } : {})]);

  const reply = await answerOf(() =>
    api.get({
      path: apiPath`/repos/${repository}/contents/${path}`,
      query: { ref },
      what: `the policy ${name}`,
      scope: 'contents',
    }),
  );
  if (reply instanceof ApiError && reply.status === 404) {
    const own = repository.toLowerCase() === ownRepository.toLowerCase();
    const ownFix =
      'Check the path, and merge the file first: the copy in a pull request or the workspace is never read.';
    throw unreadable('was not found (404)', own ? ownFix : PRIVATE_CENTRAL_FIX);
  }
  if (reply instanceof FindingError) throw reply;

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
  const entry = await answerOf(() => api.refresh({ path, what: "this job's runner", scope: 'actions' }));
  if (entry instanceof ApiError && entry.status === 404)
    return { pending: `GitHub does not list job ${id}.` };
  if (entry instanceof FindingError) throw entry;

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
  const jobs = await answerOf(() => api.list({ path, what: "this run's jobs", scope: 'actions' }, 'jobs'));
  if (jobs instanceof ApiError && jobs.status === 404)
    return { pending: `GitHub does not list run ${run.id}.` };
  if (jobs instanceof FindingError) throw jobs;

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
  if (value === undefined) throw unavailable(call, 'the reply lacks a field that GitHub documents');
  return value;
}

const PUSHES = ['push', 'force_push', 'branch_creation'];

export class ApiLookups implements Lookups {
  private readonly base: string;

  constructor(
    private readonly api: ApiClient,
    private readonly run: Run,
  ) {
    this.base = apiPath`/repos/${run.repository}`;
  }

  repository(): Promise<unknown> {
    return this.api.get({ path: this.base, what: `the repository ${this.run.repository}` });
  }

  async properties(): Promise<Properties> {
    const values = await this.array({
      path: `${this.base}/properties/values`,
      what: 'the custom properties',
    });
    return Object.fromEntries(
      values.map((item) => [textAt(item, 'property_name') ?? '', valueAt(item, 'value')]),
    );
  }

  file(address: PolicyAddress): Promise<Uint8Array> {
    return readFile(this.api, address, this.run.repository);
  }

  async access(login: string): Promise<Access> {
    const call = {
      path: this.base + apiPath`/collaborators/${login}/permission`,
      what: `the access of ${login}`,
    };
    const reply = await this.api.get(call);
    // `permission` is the base role. `role_name` is free text for custom roles, so it is only shown.
    const permission = understood(call, textAt(reply, 'permission'));
    return {
      write: permission === 'admin' || permission === 'write',
      role: textAt(reply, 'role_name') ?? permission,
      person: personAt(reply, 'user'),
    };
  }

  async head(pull: number): Promise<Head> {
    const what = `pull request #${pull}`;
    const call: Call = { path: `${this.base}/pulls/${pull}`, what, scope: 'pull-requests' };
    const reply = await this.api.get(call);
    return { ...understood(call, headIn(reply, 'head.sha', 'head.repo')), branch: textAt(reply, 'head.ref') };
  }

  async pullsFrom({ owner, name, repositoryId, sha }: Branch): Promise<number[]> {
    const head = `${owner}:${name}`;
    const pulls = await this.api.list({
      path: `${this.base}/pulls`,
      query: { head, state: 'all' },
      what: `the pull requests from ${head}`,
      scope: 'pull-requests',
    });
    return pulls
      .filter((pull) => idAt(pull, 'head.repo.id') === repositoryId && shaAt(pull, 'head.sha') === sha)
      .flatMap((pull) => idAt(pull, 'number') ?? []);
  }

  reviews(pull: number): Promise<Review[]> {
    const read = (item: unknown) => ({ state: textAt(item, 'state') ?? '', sha: shaAt(item, 'commit_id') });
    return this.authored(`pulls/${pull}/reviews`, `the reviews of #${pull}`, read);
  }

  comments(pull: number): Promise<Comment[]> {
    const read = (item: unknown) => ({ body: textAt(item, 'body') ?? '' });
    return this.authored(`issues/${pull}/comments`, `the comments on #${pull}`, read);
  }

  /** A fork's commits can be read through this repository too, so only a branch that holds one proves anything. */
  async branchWith(sha: string, candidates: string[]): Promise<string | undefined> {
    const path = `${this.base}/commits/${sha}/branches-where-head`;
    const [tip] = await this.array({ path, what: `the branches that end in ${sha}`, scope: 'contents' });
    if (tip) return textAt(tip, 'name');
    const held = await Promise.all(candidates.map((branch) => this.holds(branch, sha)));
    return candidates[held.indexOf(true)];
  }

  hasPushed({ id }: Person, branch: string): Promise<boolean> {
    const ref = `refs/heads/${branch}`;
    return this.api.some(
      { path: `${this.base}/activity`, query: { ref }, what: `who pushed ${branch}`, scope: 'contents' },
      (item) =>
        idAt(item, 'actor.id') === id &&
        textAt(item, 'ref') === ref &&
        PUSHES.includes(textAt(item, 'activity_type') ?? ''),
    );
  }

  job(id: string | undefined): Promise<ApiJob> {
    return findJob(this.api, this.run, id);
  }

  /** Compares commit ids, since a name could also mean a tag or, with a colon, a fork's branch. */
  private async holds(branch: string, sha: string): Promise<boolean> {
    const what = `the branch ${branch}`;
    // Unlike /branches/NAME, this has an answer other than 404 for "no such branch".
    const path = this.base + apiPath`/git/matching-refs/heads/${branch}`;
    const refs = await this.array({ path, what, scope: 'contents' });
    const exact = refs.find((ref) => textAt(ref, 'ref') === `refs/heads/${branch}`);
    if (!exact) return false;

    const tip = understood({ path, what }, shaAt(exact, 'object.sha'));
    const call: Call = {
      path: `${this.base}/compare/${tip}...${sha}`,
      query: { per_page: 1 },
      what,
      scope: 'contents',
    };
    return ['identical', 'behind'].includes(understood(call, textAt(await this.api.get(call), 'status')));
  }

  /** Leaves out what a deleted account wrote. */
  private async authored<T>(path: string, what: string, read: (item: unknown) => T) {
    const items = await this.api.list({ path: `${this.base}/${path}`, what, scope: 'pull-requests' });
    return items.flatMap((item) => {
      const person = personAt(item, 'user');
      return person ? [{ person, ...read(item) }] : [];
    });
  }

  private async array(call: Call): Promise<unknown[]> {
    return understood(call, listAt({ reply: await this.api.get(call) }, 'reply'));
  }
}
