// The job-completed hook tells the job what was blocked, and what it has changed for later jobs. A job can keep it
// from running, so root does not rely on it, and it fails no job.
import { supervisorOf } from '../../client/ask.js';
import { ownJob } from '../../client/own-job.js';
import { undecidedReport } from '../../decide/decision.js';
import type { Env } from '../../host/env.js';
import { COMPLETED } from '../../host/installed/env-text.js';
import { changedNodes } from '../../host/installed/nodes.js';
import { userSnapshot } from '../../host/installed/snapshot.js';
import { processInfo } from '../../host/proc.js';
import { environmentOf, findWorker, type Worker } from '../../host/worker.js';
import type { Finding } from '../../protocol/finding.js';
import { idOf } from '../../protocol/places.js';
import type { JobView } from '../../protocol/supervisor.js';
import { explained, findingsOfError } from '../../report/findings/facts.js';
import { logFindings } from '../../report/log.js';
import { writeSummary } from '../../report/summary.js';
import { logTraffic } from '../../report/traffic.js';
import { actionExtras, hasStubs } from '../actions/extras.js';
import { readFilter } from '../guard/reading.js';
import { guardSettings } from '../later.js';
import { foreseeEnd } from '../wipe/foresee.js';
import { endWithNextHook } from './next.js';

const ADMINS_LIST =
  "This job has no guard step, so the list is the runner's. An admin adds the hosts that it needs to `allowed-endpoints` in the runner's policy, and runs `sudo jobguard install` again.";

async function blockedCalls(env: Env, { owner, limits, terms, hook }: JobView): Promise<Finding[]> {
  const { findings, ...seen } = await readFilter(idOf(owner), {
    'egress-policy': limits.policy,
    'fail-on-blocked': false,
    'ignore-blocked': terms?.ignored ?? [],
  });
  if (seen.usedRoot ?? findings.some(({ id }) => id === 'egress-blocked'))
    logTraffic({ ...undecidedReport(env, hook?.enforce ? 'enforce' : 'audit', []), ...seen });
  return findings.map((found) => (found.id === 'egress-blocked' ? { ...found, fix: ADMINS_LIST } : found));
}

function actionsSeen(env: Env, { hook }: JobView): Finding[] {
  if (!hasStubs(env)) return [];
  const report = undecidedReport(env, hook?.enforce ? 'enforce' : 'audit', []);
  const findings = actionExtras().reportActions(env, report);
  logTraffic(report);
  writeSummary(report, 'end');
  return findings;
}

async function drift({ owner, hook, runner }: JobView): Promise<Finding[]> {
  // From here, what is about to go with the layer looks like drift. Root looks once the layer has gone.
  if (!runner || runner.throwaway) return [];
  const seen = { snapshot: userSnapshot(runner), nodes: changedNodes({ runner, until: Date.now() }) };
  const findings = await supervisorOf(idOf(owner))('drift', seen);
  const effect = hook?.enforce ? 'will refuse' : 'would, under `mode: enforce`, refuse';
  return findings.map(explained).map((found) => ({
    ...found,
    seen: `While this job ran, ${found.seen} The runner ${effect} every later job.`,
    fix: `Keep the job from changing these: point HOME or GIT_CONFIG_GLOBAL at \`$RUNNER_TEMP\` for that step. ${found.fix}`,
  }));
}

async function tell(env: Env, worker: Worker | undefined): Promise<Finding[]> {
  const record = await ownJob(worker);
  if (!record?.hook) return [];
  // A guard step's `post` has reported all else.
  if (guardSettings(env)) return drift(record);
  const foreseen = foreseeEnd(record);
  const parts = [blockedCalls(env, record), drift(record)].map((part) => part.catch(findingsOfError));
  return [...(await Promise.all(parts)).flat(), ...foreseen, ...actionsSeen(env, record)];
}

/** jobguard's line in `.env` hides a hook that the runner's service or pod sets. The listener still shows it. */
function earlierHook(env: Env, worker: Worker | undefined): string | undefined {
  const listener = worker && processInfo(worker.pid)?.parent;
  const hook = env[COMPLETED.next] ?? (listener && environmentOf(listener)?.get(COMPLETED.name));
  return hook && hook !== COMPLETED.path ? hook : undefined;
}

export async function runEndHook(env: Env): Promise<never> {
  const worker = findWorker();
  const findings = await tell(env, worker).catch(findingsOfError);
  logFindings(
    findings.map((found) => (found.severity === 'error' ? { ...found, severity: 'warning' } : found)),
    'enforce',
  );
  return endWithNextHook(earlierHook(env, worker));
}
