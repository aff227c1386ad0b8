// What the action needs on a runner that has `jobguard install`.
import { supervisorOf } from '../../client/ask.js';
import { assertInstalledProtocol, ownJob } from '../../client/own-job.js';
import { policyOf } from '../../decide/host-policy.js';
import { wipePlanOf } from '../../decide/order.js';
import { inContainerJob, type Env } from '../../host/env.js';
import { installedRunner } from '../../host/installed/registry.js';
import { isLinux } from '../../host/system.js';
import type { Worker } from '../../host/worker.js';
import type { Policy } from '../../policy/file.js';
import type { Settings } from '../../policy/settings.js';
import { FactError, factsOf } from '../../protocol/errors.js';
import { idOf } from '../../protocol/places.js';
import type { JobView } from '../../protocol/supervisor.js';
import type { WipePlan, WipeResult } from '../../protocol/wipe.js';
import { leftForContainer } from '../hook/for-container.js';
import { wipe, wipeRequestOf } from '../wipe/wipe.js';
import { wipeRequestFrom, wipeWithSudo } from './wipe.js';

export interface InstalledHost {
  hostPolicy: Policy;
  /** Without its `hook`, the hook did not judge this job. */
  job?: JobView;
}

/** A step in the job's container has the policy from a file, which counts only while a supervisor answers beside it. */
async function hostOfContainer(env: Env): Promise<InstalledHost | undefined> {
  const left = inContainerJob(env) ? leftForContainer(env) : undefined;
  if (!left) return undefined;
  try {
    return { hostPolicy: left.policy as Policy, job: await supervisorOf(left.jobId)('job', null) };
  } catch (error) {
    if (factsOf(error).some(({ id }) => id === 'host-outdated')) throw error;
    return undefined;
  }
}

export async function installedHost(
  env: Env,
  worker: Worker | undefined,
): Promise<InstalledHost | undefined> {
  try {
    const runner = worker && isLinux && installedRunner(worker.runnerDir);
    if (!runner) return await hostOfContainer(env);
    assertInstalledProtocol();
    return { hostPolicy: policyOf(runner), job: await ownJob(worker) };
  } catch (error) {
    throw new FactError(factsOf(error, 'host-unverified'));
  }
}

/** The scopes of `wanted` that `done` has not covered. */
export function scopesLeft(done: WipePlan, wanted: WipePlan): WipePlan['scopes'] {
  if (done.dryRun && !wanted.dryRun) return wanted.scopes;
  const keepsLess = done.keep.some((glob) => !wanted.keep.includes(glob));
  return wanted.scopes.filter(
    (scope) => !done.scopes.includes(scope) || (scope === 'workspace' && keepsLess),
  );
}

/** Does what the hook has not done yet. Root helps with what is left, and repeats the wipe at the job's end. */
export async function wipeOnHost(
  env: Env,
  job: JobView | undefined,
  settings: Settings,
): Promise<WipeResult> {
  if (!job?.hook) return { findings: [], wiped: [] };
  const scopes = scopesLeft(job.hook.wipe, wipePlanOf(settings));
  const earlier = (job.wipe?.wiped ?? []).filter(({ scope }) => !scopes.includes(scope));
  if (!scopes.length) return { findings: [], wiped: earlier };
  const [plan, ask] = [{ ...wipePlanOf(settings), scopes }, supervisorOf(idOf(job.owner))];
  await ask('wipe-at-end', plan);
  const { findings, wiped } = await (inContainerJob(env)
    ? wipeWithSudo(wipeRequestFrom(env, { ...settings, wipe: scopes }, undefined))
    : wipe({ ...wipeRequestOf(job, plan, 'start'), sweep: (sweep) => ask('sweep', sweep) }));
  return { findings, wiped: [...earlier, ...wiped] };
}
