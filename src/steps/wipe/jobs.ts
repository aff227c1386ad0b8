// The jobs around this one: those that run beside it and their folders, and its runner's earlier ones.
import { lstatSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, win32 } from 'node:path';
import { namedToolCache } from '../../host/env.js';
import { allProcesses, executableOf, oldestRunning, ownerOf, processInfo, runs } from '../../host/proc.js';
import { listProcesses } from '../../host/process-table.js';
import { readRunner } from '../../host/runner.js';
import { isLinux } from '../../host/system.js';
import { environmentOf, type Worker } from '../../host/worker.js';
import { tryTo } from '../../protocol/errors.js';
import type { ProcessId } from '../../protocol/process.js';

interface OtherJob extends ProcessId {
  /** This and the folders are undefined where they cannot be read. */
  uid?: number;
  workFolder?: string;
  toolCache?: string;
  home?: string;
}

function describe({ pid, started }: ProcessId): OtherJob {
  const env = environmentOf(pid);
  const executable = executableOf(pid);
  const workFolder = executable && readRunner(dirname(dirname(executable)))?.workFolder;
  return {
    pid,
    started,
    uid: ownerOf(pid),
    workFolder,
    toolCache: env && (namedToolCache(env) ?? (workFolder && join(workFolder, '_tool'))),
    home: env?.get('HOME'),
  };
}

const WORKER = /^Runner\.Worker(\.exe)?$/i;

export function otherJobs(worker: Worker): OtherJob[] {
  const isOther = ({ pid }: ProcessId): boolean => pid !== worker.pid;
  if (isLinux)
    return allProcesses()
      .filter((found) => isOther(found) && runs(found, 'Runner.Worker'))
      .map(describe);
  return listProcesses().filter((found) => isOther(found) && WORKER.test(win32.basename(found.executable)));
}

/** Whether `theirs`, as that job sees it, is `ours`. Runners in containers share paths but not folders. */
export function isSameFolder(job: OtherJob, theirs: string | undefined, ours: string): boolean {
  if (!theirs) return false;
  const [one, other] = tryTo(() => [statSync(`/proc/${job.pid}/root${theirs}`), statSync(ours)]) ?? [];
  return !!one && one.dev === other?.dev && one.ino === other.ino;
}

export function jobsSharingHome(worker: Worker, home: string, uid: number): OtherJob[] {
  return otherJobs(worker).filter((job) =>
    job.home ? isSameFolder(job, job.home, home) : (job.uid ?? uid) === uid,
  );
}

export function jobNames(jobs: readonly OtherJob[]): string {
  return `the job of Runner.Worker ${jobs.map(({ pid }) => pid).join(' and ')}`;
}

/** At a job's end its worker may be gone. */
export function listenerOf(worker: Worker): ProcessId | undefined {
  const live = processInfo(worker.pid);
  return live?.started === worker.started
    ? processInfo(live.parent)
    : oldestRunning('Runner.Listener', worker);
}

/** From and to. Each worker writes a log for as long as it runs, and the runner keeps those for 30 days. */
export function timesOfJobs(runnerDir: string): [number, number][] {
  const folder = join(runnerDir, '_diag');
  return (tryTo(() => readdirSync(folder)) ?? [])
    .filter((name) => /^Worker_.*\.log$/.test(name))
    .flatMap((name) => tryTo(() => lstatSync(join(folder, name))) ?? [])
    .filter(({ birthtimeMs }) => birthtimeMs > 0)
    .map(({ birthtimeMs, mtimeMs }) => [birthtimeMs, mtimeMs]);
}
