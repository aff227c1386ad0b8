// What the action needs on a runner that has `jobguard install`.
import { assertSameProtocol } from '../../client/ask.js';
import { ownRecord } from '../../client/own-job.js';
import { policyOf } from '../../decide/host-policy.js';
import { installedRunner } from '../../host/installed/registry.js';
import { isLinux } from '../../host/system.js';
import type { Worker } from '../../host/worker.js';
import type { Policy } from '../../policy/file.js';
import { FactError, messageOf } from '../../protocol/errors.js';
import { FindingError, type Finding } from '../../protocol/finding.js';
import type { JobRecord } from '../../protocol/record.js';
import type { Status } from '../../protocol/requests.js';
import type { Wiped, WipePlan, WipeResult } from '../../protocol/wipe.js';
import { hostFinding } from '../../report/findings/host.js';
import { wipeUnderHook } from '../wipe/under-hook.js';

export interface InstalledHost {
  hostPolicy: Policy;
  /** Not empty when the hook did not judge this job. */
  findings: Finding[];
  /** What the hook wiped. */
  hook?: { wipe: WipePlan; wiped: Wiped[] };
  /** For a step inside the job's container: its supervisor, and what that holds. */
  container?: { jobId: string; status: Status };
  /** Wipes more, now and at the job's end. */
  wipeMore: (plan: WipePlan) => Promise<WipeResult>;
}

export function installedHost(worker: Worker | undefined): InstalledHost | undefined {
  if (!worker || !isLinux) return undefined;
  try {
    const runner = installedRunner(worker.runnerDir);
    if (!runner) return undefined;
    assertSameProtocol();
    const record = ownRecord(worker);
    const hook = record?.hook && { wipe: record.hook.wipe, wiped: record.wipe?.wiped ?? [] };
    const wipeMore = (plan: WipePlan): Promise<WipeResult> => wipeUnderHook(record as JobRecord, plan);
    const findings = hook ? [] : [hostFinding('host-hook-skipped', 'The hook did not judge this job.')];
    return { hostPolicy: policyOf(runner), findings, hook, wipeMore };
  } catch (error) {
    if (error instanceof FactError) throw error;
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

/** Does what the hook has not done yet. */
export async function wipeOnHost({ hook, wipeMore }: InstalledHost, wanted: WipePlan): Promise<WipeResult> {
  if (!hook) return { findings: [], wiped: [] };
  const scopes = scopesLeft(hook.wipe, wanted);
  const earlier = hook.wiped.filter(({ scope }) => !scopes.includes(scope));
  if (!scopes.length) return { findings: [], wiped: earlier };
  const { findings, wiped } = await wipeMore({ ...wanted, scopes });
  return { findings, wiped: [...earlier, ...wiped] };
}
