import type { Waiting } from '../../client/launch.js';
import { buildReport, undecidedReport } from '../../decide/decision.js';
import type { Env } from '../../host/env.js';
import { findWorker } from '../../host/worker.js';
import { parseInputs, rawInputs } from '../../policy/inputs.js';
import type { Settings } from '../../policy/settings.js';
import { tryTo } from '../../protocol/errors.js';
import { isRefused, type Report } from '../../protocol/finding.js';
import { writeReport } from '../../report/json.js';
import { mask, tellRunner } from '../../report/step.js';
import { plain } from '../../report/text.js';
import { concludeReport } from '../conclude.js';
import { withFaults } from '../faults.js';
import { saveGuardSettings } from '../later.js';
import { handoverState } from './handover.js';
import { actionFolder, whyNotWipe } from './late-start.js';
import { newReportPath, type PreResult } from './outputs.js';
import { secureJob, type GuardStep, type Progress } from './secure.js';

type Reaction = Pick<Settings, 'mode' | 'on-failure'>;

export interface Step {
  /** `main` when the runner gave the action no `pre`. */
  stage: 'pre' | 'main';
  script: string;
  supervisor?: Waiting;
}

/** After a fault that came before the decision, the inputs count only where no policy could have overruled them. */
function reactionOf(env: Env, { decision, plainHost }: Progress): Reaction {
  if (decision) return decision.settings;
  const strict: Reaction = { mode: 'enforce', 'on-failure': 'stop-job' };
  const raw = rawInputs(env);
  return plainHost && !raw['policy-file'] ? { ...strict, ...tryTo(() => parseInputs(raw).inputs) } : strict;
}

function record({ stage }: Step, { decision, jobId }: Progress, report: Report, reportPath: string): void {
  const { verdict, trustTier, origin, headSha } = report;
  const outputs = { verdict, 'trust-tier': trustTier, origin, 'head-sha': headSha, report: reportPath };
  const outcome: PreResult = { refused: isRefused(report), outputs };
  writeReport(reportPath, report);
  if (decision) saveGuardSettings(process.env, decision);
  const state = handoverState(
    decision && jobId ? { report, reportPath, settings: decision.settings, jobId } : undefined,
  );
  // The runner prints the state in `main`'s log, and cannot mask a secret of the inputs once it is compressed.
  for (const [name, part] of Object.entries(state)) if (name !== 'handover_parts') mask(part);
  tellRunner('state', state);
  if (stage === 'main') tellRunner('outputs', outputs);
  else tellRunner('state', { outcome: JSON.stringify(outcome) });
  // Only `main` can set outputs, and the runner skips it after a failed `pre`. Steps with `if: failure()` get these.
  if (outcome.refused) tellRunner('environment', { JOBGUARD_VERDICT: verdict, JOBGUARD_REPORT: reportPath });
}

/** All that the action does at the start of a job. */
export async function startJob(env: Env, step: Step): Promise<never> {
  const job: GuardStep = { env, supervisor: step.supervisor, isLate: step.stage === 'main' };
  const progress: Progress = { findings: [], wiped: [] };
  const faults = await withFaults(async () => {
    job.worker = findWorker();
    job.action = actionFolder(env);
    if (step.stage === 'main') job.whyNotWipe = whyNotWipe(env, step.script);
    await secureJob(job, progress);
    for (const { check, passed, text } of progress.decision?.reasons ?? []) {
      if (passed) console.log(plain(`${check}: ${text}`));
    }
  });
  progress.findings.push(...faults);

  const { mode, 'on-failure': onFailure } = reactionOf(env, progress);
  const { decision, findings } = progress;
  // Each action's `pre` and `post` would still run after a failed step, and outside the sandbox.
  const wantsContained =
    !!decision?.settings['sandbox-actions'] ||
    !/^\s*(false|no|off)?\s*$/i.test(env['INPUT_SANDBOX-ACTIONS'] ?? '');
  let reportPath: string | undefined;
  return concludeReport(decision ? buildReport(decision, progress) : undecidedReport(env, mode, findings), {
    stopJob: onFailure === 'stop-job' || (wantsContained && !progress.contained),
    worker: job.worker,
    record: (report) => {
      record(step, progress, report, (reportPath ??= newReportPath(env)));
    },
  });
}
