// A job as the message that GitHub hands to a runner. GitHub compiles the workflow, so this does too.
import { randomUUID } from 'node:crypto';
import { TOKEN } from '../events.js';
import { firstRow } from './workflow.js';

const HOST = 'actions.githubusercontent.com';
const WORKFLOW = '.github/workflows/ci.yml';
export const brokerOf = (runner) => `https://broker.${HOST}/_actions/${runner}/`;

const base64 = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
/** The listener ends unless this is shaped like a JWT. It checks no signature. */
export const RUNTIME_TOKEN = [{ typ: 'JWT', alg: 'HS256' }, { scp: 'Actions.Results:lab:lab' }, 'lab-runtime']
  .map(base64)
  .join('.');

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const isObject = (value) => typeof value === 'object' && value !== null;

// GitHub says where each token stood. Without that, the worker's log would show a constant as a bare string.
const PLACE = { file: 1, line: 1, col: 1 };

/** Text with expressions in it becomes one call of `format`. */
function scalar(value) {
  const parts = String(value ?? '').split(/\$\{\{\s*(.*?)\s*\}\}/s);
  if (parts.length === 1) return { type: 0, ...PLACE, lit: parts[0] };
  if (parts.length === 3 && !parts[0] && !parts[2]) return { type: 3, ...PLACE, expr: parts[1] };
  const format = parts.map((part, at) => (at % 2 ? `{${(at - 1) / 2}}` : part.replace(/['{}]/g, '$&$&')));
  const values = parts.filter((_, at) => at % 2);
  return { type: 3, ...PLACE, expr: `format('${format.join('')}', ${values.join(', ')})` };
}

/** The tree of a workflow's own text. */
function token(value) {
  if (value === undefined) return undefined;
  if (Array.isArray(value)) return { type: 1, seq: value.map(token) };
  if (!isObject(value)) return scalar(value);
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return { type: 2, map: given.map(([key, each]) => ({ key: scalar(key), value: token(each) })) };
}
const typedToken = (value) => (typeof value === 'string' ? scalar(value) : value);

/** The tree of a context. */
function context(value) {
  if (Array.isArray(value)) return { t: 1, a: value.map(context) };
  return isObject(value) ? { t: 2, d: Object.entries(value).map(([k, v]) => ({ k, v: context(v) })) } : value;
}

function condition(text = 'success()') {
  const bare = String(text).replace(/^\s*\$\{\{(.*)\}\}\s*$/s, '$1');
  return /\b(always|success|failure|cancelled)\(/.test(bare) ? bare.trim() : `success() && (${bare})`;
}

function reference(uses) {
  if (!uses) return { type: 'script' };
  if (uses.startsWith('./')) return { type: 'repository', repositoryType: 'self', path: uses };
  if (uses.startsWith('docker://')) return { type: 'containerRegistry', image: uses.slice(9) };
  const { name, path, ref } = /^(?<name>[^/]+\/[^/@]+)(\/(?<path>[^@]+))?@(?<ref>.+)$/.exec(uses).groups;
  return { type: 'repository', repositoryType: 'GitHub', name, ref, path };
}

const stepOf = (step) => ({
  type: 'action',
  id: randomUUID(),
  name: step.id,
  contextName: step.id,
  // The runner reports a step by this name, and the result lists steps by id.
  displayNameToken: scalar(step.id),
  reference: reference(step.uses),
  condition: condition(step.if),
  continueOnError: typedToken(step['continue-on-error']),
  timeoutInMinutes: typedToken(step['timeout-minutes']),
  environment: token(step.env),
  inputs: token(
    step.uses
      ? (step.with ?? {})
      : { script: step.run, shell: step.shell, workingDirectory: step['working-directory'] },
  ),
});

function contextsOf(job, { variables, event, jobId }) {
  const { GITHUB_REF: ref, GITHUB_REPOSITORY: repository } = variables;
  const own = Object.entries(variables)
    .filter(([name]) => /^GITHUB_(?!ACTIONS$|JOB$)/.test(name))
    .map(([name, value]) => [name.slice('GITHUB_'.length).toLowerCase(), value]);
  const { vars = {}, inputs = {}, needs = {}, matrix = firstRow(job.strategy) } = job;
  const github = {
    event,
    run_number: '1',
    workflow: 'CI',
    secret_source: 'Actions',
    ref_name: ref.replace(/^refs\/\w+\//, ''),
    ref_type: ref.startsWith('refs/tags/') ? 'tag' : 'branch',
    workflow_ref: `${repository}/${WORKFLOW}@${ref}`,
    ...Object.fromEntries(own),
  };
  // In a workflow's text, `needs` lists jobs.
  const results = isObject(needs) && !Array.isArray(needs) ? needs : {};
  return { github, job: { check_run_id: jobId }, needs: results, vars, inputs, matrix, strategy: {} };
}

function variablesOf(job, { variables }) {
  const plain = {
    'system.github.job': job.id ?? variables.GITHUB_JOB,
    'system.github.launch_endpoint': `https://launch.${HOST}`,
    'system.github.results_endpoint': `https://results-receiver.${HOST}/`,
    'system.runnerEnvironment': variables.RUNNER_ENVIRONMENT,
    actions_add_check_run_id_to_job_context: 'true',
    'DistributedTask.EnhancedAnnotations': 'true',
    // Without it, the annotations of a composite's steps are lost.
    'RunService.FixEmbeddedIssues': 'true',
    ...job.features,
  };
  const secrets = { 'system.github.token': TOKEN, github_token: TOKEN, ...job.secrets };
  return {
    ...mapValues(plain, (value) => ({ value })),
    ...mapValues(secrets, (value) => ({ value, isSecret: true })),
  };
}

function connectionOf(job, jobId) {
  const url = `https://run.${HOST}/_actions/${jobId}/`;
  const data = {
    PipelinesServiceUrl: `https://pipelines.${HOST}/lab/`,
    CacheServerUrl: `https://artifactcache.${HOST}/lab/`,
    ResultsServiceUrl: `https://results-receiver.${HOST}/`,
    FeedStreamUrl: `wss://results-receiver.${HOST}/_actions/${jobId}`,
  };
  if (job.permissions?.['id-token'] === 'write') data.GenerateIdTokenUrl = `${url}idtoken?api-version=2.0`;
  const authorization = { scheme: 'OAuth', parameters: { AccessToken: RUNTIME_TOKEN } };
  return { name: 'SystemVssConnection', url, data, authorization };
}

/** Each of `job.steps` has an id, and a `uses` as GitHub spells it. */
export function jobMessage(job, assignment) {
  const jobId = randomUUID();
  const levels = (...values) => values.filter(Boolean).map(token);
  return {
    messageType: 'RunnerJobRequest',
    jobId,
    jobName: '__default',
    jobDisplayName: job.id ?? assignment.variables.GITHUB_JOB,
    requestId: 0,
    plan: { planId: randomUUID(), planType: 'actions', version: 12 },
    timeline: { id: randomUUID() },
    fileTable: [WORKFLOW],
    resources: { endpoints: [connectionOf(job, jobId)] },
    contextData: mapValues(contextsOf(job, assignment), context),
    variables: variablesOf(job, assignment),
    environmentVariables: levels(job.workflowEnv, job.env),
    defaults: levels(job.workflowDefaults, job.defaults),
    jobContainer: token(job.container),
    jobServiceContainers: token(job.services),
    // The runner reports no step's outputs, so they are asked for as the job's.
    jobOutputs: token(
      Object.fromEntries(job.steps.map(({ id }) => [id, `\${{ toJSON(steps['${id}'].outputs) }}`])),
    ),
    steps: job.steps.map(stepOf),
  };
}
