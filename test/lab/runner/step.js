// One step's process: its environment, its output, and how it is interrupted.
import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve as resolvePath } from 'node:path';
import { createInterface } from 'node:readline';
import { applyFileCommands, applyLine, createCommandFiles, failStep, masked } from './commands.js';
import { inContainer } from './container.js';
import { expand } from './expressions.js';
import { makePipes, OPEN_OUTPUT_MS } from './pipes.js';

const OOM_SCORE_ADJ = '500';
const SPARE_PIPES = 16;
const INTERRUPTS = { SIGINT: 0, SIGTERM: 7500, SIGKILL: 10_000 };

/** Later layers win. A hook sees no workflow `env`, and only actions see the runtime's variables. */
function environmentOf(job, kind, stepEnv, own) {
  const workflow = Object.entries(kind === 'hook' ? {} : { ...job.env, ...stepEnv });
  const context = Object.entries(job.context).filter(
    ([name]) => kind === 'action' || !/^ACTIONS_(RUNTIME|RESULTS|CACHE)_/.test(name),
  );
  const env = {
    ...job.runnerEnv,
    ...Object.fromEntries(workflow.map(([name, value]) => [name, expand(value, job)])),
    ...Object.fromEntries(context),
    ...own,
  };
  return { ...env, PATH: [...job.path, env.PATH].join(':') };
}

/** Every step of the real runner inherits the two pipes between the worker and the listener, at about these numbers. */
function inheritedFromWorker(job) {
  job.channel ??= makePipes(2).map(({ writer }) => writer);
  return Object.assign(Array(155).fill('ignore'), { 151: job.channel[0], 154: job.channel[1] });
}

/** So that the kernel ends a step before the worker when memory runs out. The real runner ignores a failure too. */
function raiseOomScore(pid) {
  try {
    writeFileSync(`/proc/${pid}/oom_score_adj`, OOM_SCORE_ADJ);
  } catch {
    return;
  }
}

function start(job, kind, command) {
  const { argv, env, cwd } = job.container && kind !== 'hook' ? inContainer(job, command) : command;
  const pipes = makePipes(2, SPARE_PIPES);
  const child = spawn(argv[0], argv.slice(1), {
    env,
    cwd,
    stdio: Object.assign(inheritedFromWorker(job), ['pipe', ...pipes.map(({ writer }) => writer)]),
  });
  raiseOomScore(child.pid);
  for (const { writer } of pipes) closeSync(writer);
  [child.stdout, child.stderr] = pipes.map(({ reader }) => reader);
  const drained = Promise.all(
    pipes.map(({ reader }) => new Promise((resolve) => reader.on('close', resolve))),
  );
  child.stdin.on('error', () => {});
  child.ended = new Promise((resolve) => {
    let timer;
    const end = () => {
      clearTimeout(timer);
      resolve({ code: child.exitCode, signal: child.signalCode });
    };
    child.on('error', (error) => resolve({ code: 127, signal: null, error: error.message }));
    child.on('exit', () => {
      timer = setTimeout(end, OPEN_OUTPUT_MS);
      drained.then(end);
    });
  });
  return child;
}

/** The real runner prints this above a step's output: the step's variables, and an action's inputs and saved state. */
function headerOf(job, step, own, env) {
  const names = Object.keys({ ...job.env, ...step.env, ...own });
  return masked(names.map((name) => `${name}: ${env[name]}\n`).join(''), job);
}

export async function runStep(job, step, { name, kind, argv, refusal, env: own, stillWanted }) {
  if (kind !== 'script') {
    mkdirSync(join(job.temp, '_github_workflow'), { recursive: true });
    writeFileSync(join(job.temp, '_github_workflow/event.json'), JSON.stringify(job.event ?? {}));
  }
  const files = createCommandFiles(job);
  const env = environmentOf(job, kind, step.env, { ...own, ...files, GITHUB_ACTION: step.id });
  const result = { outputs: {}, state: step.state, annotations: [], summary: '', stepEnv: step.env };
  if (kind !== 'hook' && !name.endsWith(':post')) result.header = headerOf(job, step, own, env);
  const log = (line) => {
    const shown = applyLine(line, job, result);
    if (shown !== undefined) job.tell('logged', name, `${shown}\n`);
  };

  job.tell('started', name);
  const began = performance.now();
  if (refusal) {
    job.tell('logged', name, `${failStep([refusal], job, result)}\n`);
    return finishStep(job, step, name, result);
  }
  const child = start(job, kind, {
    argv,
    env,
    cwd: resolvePath(job.workspace, step['working-directory'] ?? ''),
  });
  child.stdin.end();
  const readers = [child.stdout, child.stderr].map((input) => createInterface({ input }).on('line', log));
  const interrupt = () => {
    for (const [signal, ms] of Object.entries(INTERRUPTS)) setTimeout(() => child.kill(signal), ms);
  };
  if (!step.background) job.current = { interrupt, stillWanted };
  let timedOut = false;
  const minutes = step['timeout-minutes'];
  const timer = minutes && setTimeout(() => ((timedOut = true), interrupt()), minutes * 60_000);
  const { code, signal, error } = await child.ended;
  clearTimeout(timer);
  const ms = performance.now() - began;
  if (!step.background) job.current = undefined;
  for (const reader of readers) reader.off('line', log);
  if (error) log(error);

  const passed = applyFileCommands(files, job, result) && code === 0 && !timedOut;
  finishStep(job, step, name, { ...result, failed: result.failed || !passed, code, signal, ms });
}

function finishStep(
  job,
  step,
  name,
  { failed, outputs, state, annotations, summary, header, code, signal, ms },
) {
  if (failed && !step['continue-on-error'] && job.status === 'success') job.status = 'failure';
  if (name === step.id) job.results[name] = { outputs, outcome: failed ? 'failure' : 'success' };
  job.reportPath = outputs.report ?? job.reportPath;
  job.tell('finished', name, { outputs, state, annotations, summary, header, code, signal, ms });
}

/** For a held job: the same parent and environment as a `run` step, with no effect on the job's status. */
export async function runAsStep(job, argv, { env: stepEnv, cwd = job.workspace, input, timeoutMs = 60_000 }) {
  const env = environmentOf(job, 'script', stepEnv, createCommandFiles(job));
  const child = start(job, 'script', { argv, env, cwd });
  const output = { stdout: '', stderr: '' };
  for (const stream of Object.keys(output)) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  child.stdin.end(input);
  const timer = setTimeout(() => child.kill('SIGKILL'), timeoutMs);
  const { code, signal, error = '' } = await child.ended;
  clearTimeout(timer);
  return { code, signal, stdout: output.stdout, stderr: output.stderr + error };
}
