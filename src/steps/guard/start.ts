// The guard at the start of a job: it decides, fences the job in, and records the result.
import { supervisorOf } from '../../client/ask.js';
import type { Waiting } from '../../client/launch.js';
import { assertInstalledProtocol, ownJob } from '../../client/own-job.js';
import { recoverLeftovers } from '../../client/recovery.js';
import { checkPosture } from '../../decide/checks/posture.js';
import { decide, withEarlierFilter } from '../../decide/decide.js';
import { buildReport, isAdmitted, undecidedReport, type Decision, type Done } from '../../decide/decision.js';
import { readEvent } from '../../decide/facts/event.js';
import { postureFacts } from '../../decide/facts/posture.js';
import { policyOf } from '../../decide/host-policy.js';
import { checkProxies, checkSharing, obstaclesToLockdown } from '../../decide/obstacles.js';
import { limitsOf, wipePlanOf } from '../../decide/order.js';
import { inContainerJob, isHosted, type Env } from '../../host/env.js';
import { installedRunner } from '../../host/installed/layout.js';
import { readRunner } from '../../host/runner.js';
import { writeStored } from '../../host/stored.js';
import { isLinux } from '../../host/system.js';
import { findWorker, type Worker } from '../../host/worker.js';
import type { Policy } from '../../policy/file.js';
import { parseInputs, rawInputs } from '../../policy/inputs.js';
import * as narrowing from '../../policy/narrowing.js';
import type { Settings } from '../../policy/settings.js';
import { FactError, factsOf, tryTo } from '../../protocol/errors.js';
import { isRefused, verdictOf, type Finding, type Report } from '../../protocol/finding.js';
import type { JobView } from '../../protocol/supervisor.js';
import type { WipePlan, WipeResult } from '../../protocol/wipe.js';
import { egressFinding } from '../../report/findings/egress.js';
import { explained } from '../../report/findings/facts.js';
import { guardFinding } from '../../report/findings/guard.js';
import { hostFinding } from '../../report/findings/host.js';
import { mask, tellRunner } from '../../report/step.js';
import { plain } from '../../report/text.js';
import { sandboxActions, type Raise } from '../actions/contain.js';
import { hasStubs } from '../actions/extras.js';
import { concludeReport } from '../conclude.js';
import { withFaults } from '../faults.js';
import { leftForContainer } from '../hook/for-container.js';
import { saveGuardSettings } from '../later.js';
import { watchLogins } from '../wipe/login-watcher.js';
import { raiseFilter } from './filter.js';
import { handoverState } from './handover.js';
import { actionFolder, whyNotWipe } from './late-start.js';
import { newReportPath, type PreResult } from './outputs.js';
import { homeOf, wipeOnHost, wipeWithSudo } from './wipe.js';

/** A runner that has `jobguard install`. */
interface InstalledHost {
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

async function installedHost(env: Env, worker: Worker | undefined): Promise<InstalledHost | undefined> {
  try {
    const runner = worker && isLinux && installedRunner(worker.runnerDir);
    if (!runner) return await hostOfContainer(env);
    assertInstalledProtocol();
    return { hostPolicy: policyOf(runner), job: await ownJob(worker) };
  } catch (error) {
    throw new FactError(factsOf(error, 'host-unverified'));
  }
}

interface Step {
  /** `main` when the runner gave the action no `pre`. */
  stage: 'pre' | 'main';
  script: string;
  supervisor?: Waiting;
}

interface GuardStep extends Step {
  env: Env;
  worker?: Worker;
  action?: string;
  /** Set when the wipe has to be left out. */
  whyNotWipe?: string;
}

/** Filled in step by step, so that after a fault the report still says what was done. */
interface Progress extends Done {
  /** Whether the host is known to have no policy of its own. */
  plainHost?: boolean;
  decision?: Decision;
  jobId?: string;
  /** Whether no action can now run outside the sandbox that should run inside. */
  contained?: boolean;
}

async function wipeLeftovers(job: GuardStep, plan: WipePlan, host?: InstalledHost): Promise<WipeResult> {
  if (job.whyNotWipe && plan.scopes.length)
    return { findings: [guardFinding('wipe-left-out', job.whyNotWipe)], wiped: [] };
  return host ? wipeOnHost(job.env, plan, host.job) : wipeWithSudo(job.env, plan, job.worker);
}

function containActions(job: GuardStep, settings: Settings, raise: Raise): Promise<Finding[]> | [] {
  const { env, worker, action, stage } = job;
  const { 'sandbox-actions': lines, mode } = settings;
  if (!lines && !hasStubs(env)) return [];
  const guard = stage === 'main' || !action ? null : action;
  const enforce = mode === 'enforce';
  return sandboxActions({ env, lines, enforce, worker, guard, raise, narrowing });
}

/** Decides whether the job may run here, and fences it in. */
async function secureJob(job: GuardStep, progress: Progress): Promise<void> {
  const { env, worker } = job;
  const runner = worker && readRunner(worker.runnerDir);
  const host = await installedHost(env, worker);
  progress.plainHost = !host;
  if (host && !host.job?.hook)
    progress.findings.push(hostFinding('host-hook-skipped', 'The hook did not judge this job.'));

  // Rules that a killed supervisor left behind could keep the checks from reaching the API.
  const { failure } = host ? {} : await recoverLeftovers();
  if (failure) progress.findings.push(egressFinding('leftovers-remain', failure));
  const hostPolicy = host?.hostPolicy;
  const decision = await decide({
    env,
    event: readEvent(env),
    rawInputs: rawInputs(env),
    hostPolicy,
    caller: 'action',
  });
  const supervised = host ? host.job : await ownJob(worker);
  if (supervised?.filtering) decision.findings = decision.findings.map(withEarlierFilter);
  const { settings } = (progress.decision = decision);
  const shared =
    supervised?.limits.lockdown === 'sudo-and-containers' ? [] : checkSharing(decision, env, worker);
  // A refused job may go on behind the filter, and must leave the others their root then too.
  if (shared.length > 0) settings['disable-sudo-and-containers'] = false;
  progress.findings.push(
    ...checkPosture(postureFacts({ env, worker, runner, settings }), decision),
    ...shared,
    ...checkProxies(env, settings),
  );
  const obstacles = obstaclesToLockdown(decision, env, worker);
  if (obstacles.length > 0) progress.usedRoot = obstacles;

  // The wipe comes first, since it may need the sudo that the lockdown takes away.
  if (isAdmitted(decision, progress)) {
    const { findings, wiped } = await wipeLeftovers(job, wipePlanOf(settings), host);
    progress.findings.push(...findings.map(explained));
    progress.wiped = wiped;
  }

  // Under `fail-step` a refused job still runs steps. They must not reach more than an admitted job's would.
  if (isAdmitted(decision, progress) || settings['on-failure'] === 'fail-step') {
    const source = { settings, env, worker, runner, action: job.action, headSha: decision.headSha };
    let raising: ReturnType<typeof raiseFilter> | undefined;
    const raise = (sealed?: string[], onSent?: () => void) =>
      (raising ??= raiseFilter({ ...source, sealed, onSent, supervisor: job.supervisor, job: supervised }));
    const ofActions = await containActions(job, settings, raise);
    const { findings, ...raised } = await raise();
    progress.findings.push(...findings, ...ofActions);
    Object.assign(progress, raised, { contained: verdictOf(ofActions) === 'pass' });
    if (!raised.jobId && !host && worker && !isHosted(env) && limitsOf(source).endLogins)
      progress.findings.push(...(await watchLogins(homeOf(env, worker), worker)).map(explained));
  }
}

type Reaction = Pick<Settings, 'mode' | 'on-failure'>;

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
  writeStored(reportPath, report);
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
  const job: GuardStep = { ...step, env };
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
