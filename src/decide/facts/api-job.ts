import { FindingError } from '../../protocol/finding.js';
import { runnerFinding } from '../../report/findings/runner.js';
import { apiPath, type ApiClient } from './api-client.js';
import { ApiError } from './api-failure.js';
import { idAt, listAt, textAt } from './fields.js';
import { answerOf, type ApiJob } from './lookups.js';
import type { Run } from './run.js';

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

export async function findJob(api: ApiClient, run: Run, id: string | undefined): Promise<ApiJob> {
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
