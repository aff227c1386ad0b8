// How guard, lock, verify and the hook end. Nothing runs after an abort, so everything is written first.
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { supervisorOf } from '../client/ask.js';
import { ownJob } from '../client/own-job.js';
import { abortJob, endStep } from '../host/abort.js';
import { containersOfJob } from '../host/containers.js';
import { DOCKER_SOCKET, endContainers } from '../host/docker.js';
import { inContainerJob } from '../host/env.js';
import { ownLabel } from '../host/runner.js';
import type { Worker } from '../host/worker.js';
import { isRefused, verdictOf, type Finding, type Report } from '../protocol/finding.js';
import { idOf } from '../protocol/places.js';
import { attempt } from '../report/findings/facts.js';
import { guardFinding } from '../report/findings/guard.js';
import { logFindings } from '../report/log.js';
import { logMeasures } from '../report/measures.js';
import { writeStepSummary, writeSummary } from '../report/summary.js';
import { errorIds, plain } from '../report/text.js';

/** A daemon that hangs must not keep the job from being stopped. */
const DOCKER_MS = 10_000;

export interface Ending {
  /** What the last line starts with. */
  name: string;
  mode: Report['mode'];
  findings: Finding[];
  /** Whether a refusal stops the job, or fails only this step. */
  stopJob: boolean;
  worker: Worker | undefined;
  /** The last line when nothing was refused. */
  passed: string;
  /** Keeps the result wherever the caller needs it. If it throws, it is called again with that as a finding. */
  record?: (findings: Finding[]) => unknown;
  /** Without it, the findings go to the log and the step's summary. */
  show?: (findings: Finding[], line: string) => void;
}

function withAbortNotice(findings: Finding[], { mode, stopJob, worker }: Ending): Finding[] {
  if (!isRefused({ verdict: verdictOf(findings), mode }) || !stopJob || worker) return findings;
  const seen = inContainerJob(process.env)
    ? "This is a `container:` job, whose steps cannot see the runner's worker."
    : 'No ancestor of this step is a Runner.Worker process.';
  return [...findings, guardFinding('abort-unavailable', seen)];
}

function lastLine(ids: string, { mode, stopJob, worker, passed }: Ending): string {
  if (!ids) return passed;
  if (mode === 'audit') return `\`mode: enforce\` would have refused this job (${ids}).`;
  if (!stopJob || !worker) return `refused (${ids}). Failing this step.`;
  return `refused (${ids}). Stopping the job: the runner will report a shutdown signal, and stays online.`;
}

/** The runner skips "Stop containers" for a stopped job. A supervisor logs the stop, and ends what this step cannot. */
async function prepareToStop(worker: Worker): Promise<void> {
  const label = existsSync(DOCKER_SOCKET) && ownLabel(worker);
  const tellRoot = async (): Promise<unknown> =>
    (await ownJob(worker)) && supervisorOf(idOf(worker))('stopping', null);
  await Promise.all([attempt(tellRoot), label && endContainers(worker, label, containersOfJob)]);
}

export async function conclude(ending: Ending): Promise<never> {
  const { name, mode, stopJob, worker, record, show } = ending;
  // A result that cannot be kept must not keep the job from being stopped.
  const faults = await attempt(() => record?.(withAbortNotice(ending.findings, ending)));
  const findings = withAbortNotice([...ending.findings, ...faults], ending);
  if (faults.length) await attempt(() => record?.(findings));
  const ids = errorIds(findings);
  const refused = ids !== '' && mode === 'enforce';
  const line = plain(`${name}: ${lastLine(ids, ending)}`);
  await attempt(() => {
    if (show) show(findings, line);
    else {
      logFindings(findings, mode);
      console.log(line);
      writeStepSummary(`${refused ? '❌' : ids ? '⚠️' : '✅'} ${line}`, { findings, mode });
    }
  });
  if (!refused) return endStep(0);
  if (!stopJob || !worker) return endStep(1);
  await Promise.race([attempt(() => prepareToStop(worker)), sleep(DOCKER_MS)]);
  return abortJob(worker, line);
}

/** For the guard and the hook, whose result is a whole report. */
export function concludeReport(
  report: Report,
  { record, ...reaction }: Pick<Ending, 'stopJob' | 'worker'> & { record?: (report: Report) => unknown },
): Promise<never> {
  const { mode, findings, trustTier } = report;
  const reportWith = (all: Finding[]): Report => ({ ...report, findings: all, verdict: verdictOf(all) });
  return conclude({
    ...reaction,
    name: 'jobguard',
    mode,
    findings,
    passed: `passed, as a job of the ${trustTier} tier.`,
    record: (all) => record?.(reportWith(all)),
    show(all, line) {
      logMeasures(report);
      logFindings(all, mode);
      console.log(line);
      writeSummary(reportWith(all), 'start');
    },
  });
}
