// The order of a job. A failure never ends this loop: it only changes which conditions hold. A shutdown ends it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CA_FILE } from '../layout.js';
import { readAction } from './actions.js';
import { expand, holds } from './expressions.js';
import { shellCommand } from './shell.js';
import { runStep } from './step.js';
import { randomUUID } from './uuid.js';

export async function runSteps(job) {
  const posts = new Set();
  job.background = [];
  const when = async (condition, run) => {
    const stillWanted = () => holds(condition, job.status);
    if (!job.shutdown && stillWanted()) await run(stillWanted);
  };
  const phase = (step, name) => (stillWanted) => {
    step.action ??= readAction(step.localAction);
    if (step.action.runs.post) posts.add(step);
    return runAction(job, step, name, stillWanted);
  };

  await when('always()', (stillWanted) => runHook(job, 'started', stillWanted));
  for (const step of job.steps) {
    const { pre, 'pre-if': condition = 'always()' } = step.action?.runs ?? {};
    if (pre) await when(condition, phase(step, 'pre'));
  }
  for (const step of job.steps) {
    const plain = (stillWanted) => (step.hold ? hold : runScript)(job, step, stillWanted);
    await when(step.if ?? 'success()', step.uses ? phase(step, 'main') : plain);
  }
  await Promise.all(job.background);
  for (const step of [...posts].reverse()) {
    await when(step.action.runs['post-if'] ?? 'always()', phase(step, 'post'));
  }
  await when('always()', (stillWanted) => runHook(job, 'completed', stillWanted));
}

const nodeOf = (job, major) => join(job.runnerDir, `externals/node${major}/bin/node`);

async function runHook(job, moment, stillWanted) {
  const path = job.runnerEnv[`ACTIONS_RUNNER_HOOK_JOB_${moment.toUpperCase()}`];
  if (!path) return;
  const programs = {
    // The real runner does not quote this path.
    js: [nodeOf(job, job.hookNode), ...path.split(' ')],
    sh: ['bash', '--noprofile', '--norc', '-e', '-o', 'pipefail', path],
  };
  const unsupported = ['/bin/sh', '-c', 'echo "$0 is not a valid path to a script."; exit 1', path];
  const argv = programs[path.split('.').at(-1)] ?? unsupported;
  // No hook needs the lab's CA, and reading it doubles a start of Node 20.
  const env = job.runnerEnv.NODE_EXTRA_CA_CERTS === CA_FILE ? { NODE_EXTRA_CA_CERTS: undefined } : {};
  await runStep(job, { state: {} }, { name: `hook:${moment}`, kind: 'hook', argv, env, stillWanted });
}

async function runAction(job, step, phase, stillWanted) {
  const { folder, runs, inputs } = step.action;
  const given = Object.entries(step.with ?? {});
  const defaults = Object.entries(inputs ?? {}).map(([name, input]) => [name, input.default]);
  if (runs.using === 'composite') {
    // Loaded only here, since every job would wait for the expression library.
    const { runComposite } = await import('./composite.js');
    const values = [...defaults, ...given].map(([name, value]) => [name, expand(value, job)]);
    const run = (script, env) => runScript(job, script, stillWanted, env);
    return runComposite(job, step, Object.fromEntries(values), run);
  }
  const env = Object.fromEntries([
    ...Object.entries(step.state).map(([name, value]) => [`STATE_${name}`, value]),
    ...[...defaults, ...given].map(([name, value]) => [
      `INPUT_${name.replaceAll(' ', '_').toUpperCase()}`,
      expand(value, job),
    ]),
  ]);
  const name = phase === 'main' ? step.id : `${step.id}:${phase}`;
  const argv = [nodeOf(job, job.node), join(folder, runs[phase])];
  return runStep(job, step, { name, kind: 'action', argv, env, stillWanted });
}

function runScript(job, step, stillWanted, env) {
  const { file, ...command } = shellCommand(
    step.shell ?? job.defaults?.run?.shell,
    join(job.temp, randomUUID()),
  );
  writeFileSync(file, expand(step.run, job));
  const ended = runStep(job, step, { name: step.id, kind: 'script', ...command, env, stillWanted });
  return step.background ? void job.background.push(ended) : ended;
}

async function hold(job, _step, stillWanted) {
  await new Promise((resolve) => {
    job.resume = resolve;
    job.current = { interrupt: resolve, stillWanted };
    job.tell('held');
  });
  job.current = undefined;
}
