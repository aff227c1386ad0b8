// The guard step's wipe, on a runner with the hook or without.
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { supervisorOf } from '../../client/ask.js';
import { launchSupervisor } from '../../client/launch.js';
import { realPathOf } from '../../host/deletion/folder.js';
import { inContainerJob, isHosted, type Env } from '../../host/env.js';
import { converse } from '../../host/run.js';
import { environmentOf, type Worker } from '../../host/worker.js';
import { idOf } from '../../protocol/places.js';
import type { JobView } from '../../protocol/supervisor.js';
import type { Bounds, Sweep, Swept, WipePlan, WipeRequest, WipeResult } from '../../protocol/wipe.js';
import { wipe, wipeRequestOf } from '../wipe/wipe.js';

/** A workflow can set HOME for its steps, but not for the worker. */
export function homeOf(env: Env, worker: Worker | undefined): string {
  return (worker && environmentOf(worker.pid)?.get('HOME')) ?? env.HOME ?? homedir();
}

/** For a step that has no record of root's to go by. */
export function wipeWithSudo(env: Env, plan: WipePlan, worker?: Worker): Promise<WipeResult> {
  const request: WipeRequest = {
    ...plan,
    workspace: env.GITHUB_WORKSPACE ?? '',
    // The runner reads the workspace's path from a file that jobs can write, but not this one's.
    workFolder: env.RUNNER_TEMP ? dirname(env.RUNNER_TEMP) : '',
    toolCache: env.RUNNER_TOOL_CACHE ?? '',
    home: homeOf(env, worker),
    uid: process.getuid?.() ?? -1,
    worker,
    hosted: isHosted(env),
    moment: 'start',
  };
  async function sweep(sweep: Sweep): Promise<Swept> {
    // Root follows none of the user's links, not even a `_work` that leads to another disk.
    const bounds: Bounds = {
      workFolder: realPathOf(request.workFolder),
      toolCache: realPathOf(request.toolCache),
      home: realPathOf(request.home),
      uid: request.uid,
    };
    return converse(launchSupervisor('remove'))('remove', { sweep, bounds });
  }
  return wipe({ ...request, sweep });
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
export async function wipeOnHost(env: Env, wanted: WipePlan, job?: JobView): Promise<WipeResult> {
  if (!job?.hook) return { findings: [], wiped: [] };
  const scopes = scopesLeft(job.hook.wipe, wanted);
  const earlier = (job.wipe?.wiped ?? []).filter(({ scope }) => !scopes.includes(scope));
  if (!scopes.length) return { findings: [], wiped: earlier };
  const plan = { ...wanted, scopes };
  const ask = supervisorOf(idOf(job.owner));
  await ask('wipe-at-end', plan);
  const { findings, wiped } = await (inContainerJob(env)
    ? wipeWithSudo(env, plan)
    : wipe({ ...wipeRequestOf(job, plan, 'start'), sweep: (sweep) => ask('sweep', sweep) }));
  return { findings, wiped: [...earlier, ...wiped] };
}
