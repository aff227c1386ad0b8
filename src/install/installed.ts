// What the action needs on a runner that has `jobguard install`.
import { messageOf } from '../findings/errors.js';
import { FindingError, type Finding } from '../findings/finding.js';
import { hostFinding } from '../findings/host.js';
import { callHelper } from './call.js';
import { readJob, type JobRecord, type WipePlan } from './jobs.js';
import { policyOf } from './policy.js';
import { installedRunner } from './registry.js';
import type { Policy } from '../policy/file.js';
import type { Wiped } from '../report/report.js';
import type { Worker } from '../host/worker.js';

export interface InstalledHost {
  hostPolicy: Policy;
  /** Not empty when the hook did not judge this job. */
  findings: Finding[];
  hook: JobRecord['judged'];
}

export function installedHost(worker: Worker | undefined): InstalledHost | undefined {
  if (!worker || process.platform !== 'linux') return undefined;
  try {
    const runner = installedRunner(worker.runnerDir);
    if (!runner) return undefined;
    const hook = readJob(runner.id, worker)?.judged;
    const findings = hook ? [] : [hostFinding('host-hook-skipped', 'The hook did not judge this job.')];
    return { hostPolicy: policyOf(runner), findings, hook };
  } catch (error) {
    if (error instanceof FindingError) throw error;
    throw new FindingError([hostFinding('host-unverified', messageOf(error))]);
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

/** Stands in for `wipe`: the root helper does what the hook has not done yet, and again at the job's end. */
export async function wipeOnHost(
  { hook }: InstalledHost,
  wanted: WipePlan,
): Promise<{ findings: Finding[]; wiped: Wiped[] }> {
  if (!hook) return { findings: [], wiped: [] };
  const scopes = scopesLeft(hook.wipe, wanted);
  const earlier = hook.wiped.filter(({ scope }) => !scopes.includes(scope));
  if (!scopes.length) return { findings: [], wiped: earlier };
  const { findings, wiped } = await callHelper({
    ask: 'wipe',
    scopes,
    keep: wanted.keep,
    dryRun: wanted.dryRun,
  });
  return { findings, wiped: [...earlier, ...wiped] };
}
