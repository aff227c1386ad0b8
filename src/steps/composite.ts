// How `verify` and `lock` start. verify/start.sh hands over their variables as data, so that none can act on Node.
import { readFileSync } from 'node:fs';
import { ownJob } from '../client/own-job.js';
import type { Env } from '../host/env.js';
import { findWorker, type Worker } from '../host/worker.js';
import { rawInputs } from '../policy/inputs.js';
import type { Finding, Report } from '../protocol/finding.js';
import type { JobView } from '../protocol/supervisor.js';
import { withFaults } from './faults.js';
import { guardSettings } from './later.js';

/** Filled in bit by bit, so that after a fault it still says what was found. */
export interface LaterStep {
  env: Env;
  /** By lower-case name. */
  inputs: Record<string, string>;
  mode: Report['mode'];
  findings: Finding[];
  worker: Worker | undefined;
  /** The job as its supervisor has it. */
  job?: JobView;
}

function fromStdin(): Env {
  const entries = Buffer.from(readFileSync(0, 'latin1'), 'base64').toString().split('\0');
  const pairs = entries.filter((entry) => entry.includes('=')).map((entry) => entry.split(/=(.*)/s, 2));
  const env = Object.fromEntries(pairs) as Env;
  if (!env.JOBGUARD_INPUTS || Object.keys(env).length < pairs.length)
    throw new Error("This step's variables are missing, or one is set twice.");
  // The step's summary and `homedir` look for these there.
  for (const [name, value] of Object.entries(env))
    if (/^(GITHUB_|RUNNER_|HOME$)/.test(name)) process.env[name] = value;
  return env;
}

export function newStep(): LaterStep {
  const { JOBGUARD_INPUTS, ...env } = process.argv.includes('--variables-on-stdin')
    ? fromStdin()
    : process.env;
  // A composite gets no INPUT_ variable, so any that it has is an earlier step's.
  const given = JOBGUARD_INPUTS ? (JSON.parse(JOBGUARD_INPUTS) as LaterStep['inputs']) : rawInputs(env);
  const inputs = Object.fromEntries(
    Object.entries(given).map(([name, value]) => [name.toLowerCase(), value]),
  );
  return { env, inputs, mode: 'enforce', findings: [], worker: undefined };
}

/** Finds the job, and does the work. Gives the step as it then stands, with any fault among its findings. */
export async function runStep<Own extends LaterStep>(
  step: Own,
  work: (step: Own) => Promise<void>,
): Promise<Own> {
  const faults = await withFaults(async () => {
    step.worker = findWorker();
    step.job = await ownJob(step.worker);
    if (step.job) step.mode = step.job.limits.enforce ? 'enforce' : 'audit';
    else step.mode = guardSettings(step.env)?.mode ?? 'enforce';
    await work(step);
  });
  return { ...step, findings: [...step.findings, ...faults] };
}
