// What the watcher does once a job's worker has gone, however it went.
import { setTimeout as sleep } from 'node:timers/promises';
import { checkDrift } from '../checks/drift.js';
import { recoverLeftovers } from '../egress/client.js';
import { idOf, readState } from '../egress/state.js';
import type { Finding } from '../findings/finding.js';
import { findingsOfError } from '../guard/faults.js';
import { allProcesses, isAlive, type ProcessInfo } from '../host/proc.js';
import type { Wiped } from '../report/report.js';
import { ownRunner } from '../wipe/own-runner.js';
import { driftOf, readBaseline, writeBaseline } from './baseline.js';
import type { Caller } from './caller.js';
import { editEnvFile, readEnvFile, setEnvFileAside } from './env-file.js';
import { addHook } from './env-text.js';
import { wipeAsRoot } from './job-wipe.js';
import { readJob, removeJob } from './jobs.js';
import { logOnHost } from './journal.js';
import { installedRunner, type InstalledRunner } from './registry.js';

const POLL_MS = 100;
const AGENT_MS = 30_000;

async function endOf(
  process: Pick<ProcessInfo, 'pid' | 'started'> | undefined,
  limitMs = Infinity,
): Promise<void> {
  const deadline = performance.now() + limitMs;
  while (process && isAlive(process) && performance.now() < deadline) await sleep(POLL_MS);
}

/** With its line gone, the hook would not run after the next restart, and nothing would report the drift. */
function keepHook(runner: InstalledRunner): void {
  try {
    readEnvFile(runner.dir);
  } catch {
    setEnvFileAside(runner.dir);
  }
  if (!editEnvFile(runner.dir, runner.account, addHook)) return;
  const baseline = readBaseline(runner);
  if (!baseline) return;
  const files = { ...baseline.files, [`${runner.dir}/.env`]: 'lost its hook during a job' };
  writeBaseline(runner, { ...baseline, files });
}

async function attempt(step: () => Finding[] | Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await step();
  } catch (error) {
    return findingsOfError(error);
  }
}

export async function watchJob(runnerDir: string, pid: number, started: number): Promise<void> {
  const worker = { pid, started, runnerDir };
  await endOf(worker);
  // The agent ends the job's processes, which could otherwise write behind the wipe.
  await endOf(readState(idOf(worker))?.supervisor, AGENT_MS);
  const runner = installedRunner(runnerDir);
  const job = runner && readJob(runner.id, worker);
  if (!job) return;

  const caller: Caller = { runner, worker };
  let wiped: Wiped[] = [];
  const findings = [
    ...(await attempt(async () => (await recoverLeftovers(), []))),
    ...(await attempt(async () => {
      if (!job.judged) return [];
      // The next job's workspace is a sibling, and may be in the making.
      const scopes = job.judged.wipe.scopes.filter((scope) => scope !== 'siblings');
      const done = await wipeAsRoot(caller, { ...job.judged.wipe, scopes }, job.workspace, 'end');
      wiped = done.wiped;
      return done.findings;
    })),
    ...(await attempt(() => (keepHook(runner), []))),
    ...(await attempt(() => checkDrift(driftOf(runner), runnerDir))),
  ];
  logOnHost({ type: 'clean-up', runnerDir, job: job.judged?.job, wiped, findings });
  // The wipe leaves files alone once the next job has begun. That job's hook finds this record, and wipes them.
  if (ownRunner(worker, allProcesses()).nextJob === Infinity) removeJob(runner.id, job);
}
