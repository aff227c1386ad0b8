// The services of GitHub that the real runner talks to: the broker, and the run, launch and results services.
// A path is /_actions/OWNER/.../ROUTE, where the owner is a runner's name for the broker and a job's id for the rest.
import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { readWebSocket } from './websocket.js';

const LONG_POLL_MS = 50_000;
const jobs = new Map();
const tarballs = new Map();
let queued = [];
const polls = new Set();
let nextMessageId = 1;

/** The listener drops its poll whenever its status changes, so a message waits for the status that it is meant for. */
function deliver() {
  queued = queued.filter(({ runner, status, message }) => {
    const poll = [...polls].findLast((each) => each.runner === runner && each.status === status);
    poll?.answer(message);
    return !poll;
  });
}

function queue(runner, status, messageType, body) {
  const message = { messageId: nextMessageId++, messageType, body: JSON.stringify(body) };
  queued.push({ runner, status, message });
  deliver();
}

/** `actions` maps `owner/name@ref`, `owner/name` or `name` to a folder. `report` gets all that the runner says of the job. */
export function queueJob({ runner, message, actions, storageAccount }, report) {
  jobs.set(message.jobId, { runner, message, actions, storageAccount, report });
  const request = { runner_request_id: message.jobId, run_service_url: message.resources.endpoints[0].url };
  queue(runner, 'Online', 'RunnerJobRequest', request);
}

export function cancelJob(jobId) {
  queue(jobs.get(jobId).runner, 'Busy', 'JobCancellation', { jobId, timeout: '00:05:00' });
}

export const hasRuntimeToken = ({ headers }) =>
  [...jobs.values()].some(({ message }) => {
    const { AccessToken } = message.resources.endpoints[0].authorization.parameters;
    return headers.authorization === `Bearer ${AccessToken}`;
  });

function longPoll(runner, status, response) {
  return new Promise((resolve) => {
    const answer = (message) => {
      clearTimeout(timer);
      polls.delete(poll);
      resolve(message ?? 202);
    };
    const poll = { runner, status, answer };
    const timer = setTimeout(answer, LONG_POLL_MS);
    response.on('close', () => answer());
    polls.add(poll);
    deliver();
  });
}

function downloadOf(job, { action, version }) {
  const key = `${action}@${version}`;
  const known = [key, action, action.split('/')[1]].find((name) => job.actions[name]);
  if (!known) return void job.report({ missing: key });
  const commit = /^[\da-f]{40}$/.test(version) ? version : createHash('sha1').update(key).digest('hex');
  const tar_url = `https://codeload.github.com/_actions/${job.message.jobId}/${encodeURIComponent(known)}/tarball`;
  return [key, { name: action, resolved_name: action, version, resolved_sha: commit, tar_url }];
}

async function pack(folder) {
  const options = { encoding: 'buffer', maxBuffer: 1 << 30 };
  const { stdout } = await promisify(execFile)('tar', ['-C', join(folder, '..'), '-c', 'action'], options);
  return gzipSync(stdout, { level: 0 });
}

function tarballOf(folder) {
  if (!tarballs.has(folder)) tarballs.set(folder, pack(folder));
  return tarballs.get(folder);
}

const uploadTo =
  (field, kind) =>
  ({ job: { message, storageAccount }, json }) => ({
    [field]: `https://productionresultssa${storageAccount}.blob.core.windows.net/_actions/${message.jobId}/${kind}/${json().step_backend_id}/blob?sig=lab`,
    soft_size_limit: 1 << 30,
    blob_storage_type: 'BLOB_STORAGE_TYPE_AZURE',
  });

/** Each gives a status, bytes, or a value to send as JSON. Any other route is a confirmation. */
const ROUTES = {
  session: () => ({ sessionId: randomUUID() }),
  message: ({ owner, url, response }) => longPoll(owner, url.searchParams.get('status'), response),
  acquirejob: ({ job }) => job.message,
  renewjob: () => ({ lockedUntil: new Date(Date.now() + 600_000) }),
  completejob: ({ job, json }) => job.report({ completed: json() }),
  actions: ({ job, json }) => ({
    actions: Object.fromEntries(json().actions.map((each) => downloadOf(job, each))),
  }),
  tarball: ({ job, parts }) => tarballOf(job.actions[parts[0]]),
  WorkflowStepsUpdate: ({ job, json }) => job.report({ steps: json().steps }),
  GetStepLogsSignedBlobURL: uploadTo('logs_url', 'log'),
  GetJobLogsSignedBlobURL: uploadTo('logs_url', 'job'),
  GetStepSummarySignedBlobURL: uploadTo('summary_url', 'summary'),
  blob({ job, parts: [blob, step], body }) {
    job.report({ blob, step, text: body });
    return 201;
  },
  idtoken: () => ({ value: 'lab-id-token' }),
};

// The runner drops the path of these two services' addresses.
const LAUNCH = /^\/actions\/build\/[^/]+\/jobs\/(?<id>[^/]+)\/runnerresolve\/actions$/;
const RESULTS = /^\/twirp\/(results\.services|github\.actions\.results)\./;

export const isForActions = ({ pathname }) =>
  pathname.startsWith('/_actions/') || LAUNCH.test(pathname) || RESULTS.test(pathname);

async function answer(request, response, url) {
  const [, , owner, ...parts] = url.pathname.split('/').map(decodeURIComponent);
  const body = await text(request);
  const json = () => JSON.parse(body);
  const id = RESULTS.test(url.pathname)
    ? json().workflow_job_run_backend_id
    : (LAUNCH.exec(url.pathname)?.groups.id ?? owner);
  const call = { owner, job: jobs.get(id), parts, body, json, url, response };
  return (await ROUTES[parts.at(-1)]?.(call)) ?? { ok: true };
}

export async function serveActions(request, response, url) {
  try {
    const reply = await answer(request, response, url);
    if (typeof reply === 'number') response.writeHead(reply).end();
    else if (Buffer.isBuffer(reply)) response.end(reply);
    else response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  } catch (error) {
    response.writeHead(422).end(error.message);
  }
}

export function serveLiveLog(request, socket, head) {
  const job = jobs.get(request.url.split('/')[2]);
  readWebSocket(request, socket, head, (message) => job.report({ live: JSON.parse(message) }));
}
