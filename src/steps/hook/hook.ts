// The job-started hook runs as the runner's user. It only carries the event to the decider, and the verdict back.
import { narrowJob, ownJob } from '../../client/own-job.js';
import { undecidedReport } from '../../decide/decision.js';
import { readEvent } from '../../decide/facts/event.js';
import type { Env } from '../../host/env.js';
import { STARTED } from '../../host/installed/env-text.js';
import { HELPER } from '../../host/installed/layout.js';
import { converse, launchAsRoot } from '../../host/run.js';
import { findWorker } from '../../host/worker.js';
import type { ActionLine } from '../../policy/grants.js';
import { FactError, messageOf } from '../../protocol/errors.js';
import { FindingError, isRefused, verdictOf } from '../../protocol/finding.js';
import { jobVariables, type HelperCalls } from '../../protocol/helper.js';
import type { HookAnswer } from '../../protocol/installed.js';
import { NO_LIMITS } from '../../protocol/limits.js';
import { idOf } from '../../protocol/places.js';
import { explained } from '../../report/findings/facts.js';
import { ALLOW_ESCALATION, hostFinding } from '../../report/findings/host.js';
import { logFindings } from '../../report/log.js';
import { logMeasures } from '../../report/measures.js';
import { writeSummary } from '../../report/summary.js';
import { plain } from '../../report/text.js';
import { sandboxActions, type Raise } from '../actions/contain.js';
import { actionExtras } from '../actions/extras.js';
import { concludeReport } from '../conclude.js';
import { withFaults } from '../faults.js';
import { leaveForContainer } from './for-container.js';
import { endWithNextHook } from './next.js';

/** A hook has no time limit of its own, and a large wipe is slow. */
const TIMEOUT_MS = 20 * 60_000;

async function askHelper(env: Env): Promise<HookAnswer> {
  const request = { env: jobVariables(env), event: readEvent(env) };
  try {
    return await converse<HelperCalls>(launchAsRoot([HELPER]), TIMEOUT_MS)('start', request);
  } catch (error) {
    if (error instanceof FactError) throw error;
    const seen = `The root helper ${HELPER} failed: ${messageOf(error)}`;
    const advice = seen.includes('no new privileges') ? { fix: ALLOW_ESCALATION } : {};
    throw new FindingError([hostFinding('host-unverified', seen, advice)]);
  }
}

function admit({ report, reasons, forContainer }: HookAnswer, env: Env): Promise<never> {
  if (forContainer) leaveForContainer(env, forContainer);
  for (const reason of reasons) console.log(plain(reason));
  logMeasures(report);
  logFindings(report.findings, report.mode);
  // A summary for every job of every workflow would be noise. The guard step writes the full one.
  if (report.verdict === 'fail') writeSummary(report, 'start');
  console.log(
    report.verdict === 'pass'
      ? `jobguard: the runner admits this job, in the ${report.trustTier} tier.`
      : 'jobguard: with `mode: enforce` in its policy, the runner would have refused this job.',
  );
  return endWithNextHook(env[STARTED.next]);
}

const seal: Raise = async (actions) => {
  const job = await ownJob(findWorker());
  const { findings = [] } = job && actions ? await narrowJob(job, { ...NO_LIMITS, actions }) : {};
  return { findings, jobId: job && idOf(job.owner) };
};

export async function runHook(env: Env): Promise<never> {
  let answer = undefined as HookAnswer | undefined;
  const faults = await withFaults(async () => {
    answer = await askHelper(env);
  });
  const report = answer?.report ?? undecidedReport(env, 'enforce', faults);
  report.findings.push(...(answer?.unlogged ?? []).map(explained));
  if (answer?.actions && !isRefused(report)) {
    const lines = answer.actions as ActionLine[];
    const enforce = report.mode === 'enforce';
    const request = { env, lines, enforce, worker: findWorker(), raise: seal, narrowing: actionExtras() };
    report.findings.push(...(await sandboxActions(request)));
    report.verdict = verdictOf(report.findings);
  }
  if (answer && !isRefused(report)) return admit(answer, env);
  // `fail-step` would let a refused workflow run its `always()` steps, which is the way out that the hook closes.
  return concludeReport(report, { stopJob: true, worker: findWorker() });
}
