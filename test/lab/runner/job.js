// "Set up job" and "Complete job".
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { prepareStep } from './actions.js';
import { hostPath } from './container.js';
import { randomUUID } from './uuid.js';

const withoutNulls = (object) => Object.fromEntries(Object.entries(object).filter(([, v]) => v !== null));

// Like the real runner, this ignores what it may not delete.
function emptyFolder(path) {
  fs.mkdirSync(path, { recursive: true });
  for (const entry of fs.readdirSync(path)) {
    try {
      fs.rmSync(join(path, entry), { recursive: true, force: true });
    } catch {
      continue;
    }
  }
}

// The real Worker fails its set-up if it cannot, but takes over a second to get this far.
function deleteActions(path) {
  for (
    const deadline = Date.now() + 2000;
    ;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)
  ) {
    try {
      return fs.rmSync(path, { recursive: true, force: true });
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

function contextOf({ context }, work, temp) {
  const { GITHUB_REF: ref = '', GITHUB_REPOSITORY: repository } = context;
  return withoutNulls({
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_PATH: join(temp, '_github_workflow/event.json'),
    GITHUB_REF_NAME: ref?.replace(/^refs\/\w+\//, ''),
    GITHUB_REF_TYPE: ref?.startsWith('refs/tags/') ? 'tag' : 'branch',
    GITHUB_RUN_NUMBER: '1',
    GITHUB_WORKFLOW: 'CI',
    GITHUB_WORKFLOW_REF: `${repository}/.github/workflows/ci.yml@${ref}`,
    RUNNER_ARCH: process.arch.toUpperCase(),
    RUNNER_OS: 'Linux',
    RUNNER_TEMP: temp,
    RUNNER_WORKSPACE: dirname(context.GITHUB_WORKSPACE ?? work),
    ACTIONS_CACHE_URL: 'https://artifactcache.actions.githubusercontent.com/lab/',
    ACTIONS_RESULTS_URL: 'https://results-receiver.actions.githubusercontent.com/',
    ACTIONS_RUNTIME_TOKEN: 'lab-runtime-token',
    ...context,
  });
}

/** As the real Worker logs it, but with no `env:`. */
function messageInLog({ steps, defaults, event }) {
  const listed = steps.map(({ id, reference, with: inputs, run, shell }) => ({
    name: id,
    reference,
    inputs: inputs ?? { script: run, shell },
  }));
  const text = JSON.stringify({ steps: listed, defaults, contextData: { github: { event } } }, undefined, 2);
  return `[2026-01-01 00:00:00Z INFO Worker] Job message:\n ${text}\n`;
}

export function setUpJob(message, runnerEnv, tell) {
  const runnerDir = dirname(dirname(process.execPath));
  const work = join(runnerDir, '_work');
  const temp = join(work, '_temp');
  const context = contextOf(message, work, temp);
  const job = {
    ...message,
    runnerDir,
    work,
    temp,
    context,
    tell,
    workspace: context.GITHUB_WORKSPACE ?? work,
    runnerEnv: { ...runnerEnv, CI: 'true', RUNNER_TRACKING_ID: `github_${randomUUID()}` },
    env: { ...message.env },
    path: [],
    matchers: [],
    masks: [message.token, context.ACTIONS_RUNTIME_TOKEN].filter(Boolean),
    results: {},
    resume: () => {},
    status: 'success',
  };

  emptyFolder(temp);
  deleteActions(join(work, '_actions'));
  const mapping = join(work, '_PipelineMapping', context.GITHUB_REPOSITORY ?? 'unknown');
  const temporary = ['_github_workflow', '_github_home', '_runner_file_commands'].map((name) =>
    join(temp, name),
  );
  for (const folder of [job.workspace, mapping, ...temporary]) fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(
    join(mapping, 'PipelineFolder.json'),
    JSON.stringify({ workspaceDirectory: job.workspace }),
  );
  job.workerLog = fs.openSync(join(runnerDir, `_diag/Worker_${Date.now()}-utc.log`), 'a');
  job.steps = (message.steps ?? []).map((step, index) => prepareStep(job, step, index));
  fs.writeFileSync(job.workerLog, messageInLog(job));
  return job;
}

export async function completeJob(job) {
  endOrphans(job.runnerEnv.RUNNER_TRACKING_ID);
  const report = readReport(job);
  emptyFolder(job.temp);
  await new Promise((resolve) => fs.write(job.workerLog, 'Job completed.\n', resolve));
  job.tell('update', { conclusion: job.status, report });
}

// Only a process whose environment this user can read, and that kept the id, is found.
function endOrphans(id) {
  for (const pid of fs.readdirSync('/proc').filter((entry) => /^\d+$/.test(entry))) {
    try {
      const variables = fs.readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0');
      if (variables.includes(`RUNNER_TRACKING_ID=${id}`)) process.kill(Number(pid), 'SIGKILL');
    } catch {
      continue;
    }
  }
}

function readReport(job) {
  const path = job.reportPath ?? job.env.JOBGUARD_REPORT;
  try {
    return JSON.parse(fs.readFileSync(hostPath(job, path), 'utf8'));
  } catch {
    return undefined;
  }
}
