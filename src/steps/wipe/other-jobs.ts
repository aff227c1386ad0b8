// The other jobs that are running on this machine, and which folders they use.
import { statSync } from 'node:fs';
import { dirname, join, win32 } from 'node:path';
import { namedToolCache } from '../../host/env.js';
import { allProcesses, executableOf, ownerOf, runs, type ProcessInfo } from '../../host/proc.js';
import { listProcesses } from '../../host/process-table.js';
import { readRunner } from '../../host/runner.js';
import { isLinux } from '../../host/system.js';
import { environmentOf, type Worker } from '../../host/worker.js';
import { FindingError } from '../../protocol/finding.js';
import type { WipeScope } from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';

export interface OtherJob {
  pid: number;
  started: number;
  /** This and the folders are undefined where they cannot be read. */
  uid?: number;
  workFolder?: string;
  toolCache?: string;
  home?: string;
}

function describe({ pid, started }: ProcessInfo): OtherJob {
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

export function otherJobs(worker: Worker | undefined): OtherJob[] {
  if (isLinux) {
    return allProcesses()
      .filter((found) => found.pid !== worker?.pid && runs(found, 'Runner.Worker'))
      .map(describe);
  }
  return listProcesses()
    .filter(
      ({ pid, executable }) =>
        pid !== worker?.pid && /^Runner\.Worker(\.exe)?$/i.test(win32.basename(executable)),
    )
    .map(({ pid, started }) => ({ pid, started }));
}

/** Whether `theirs`, as that job sees it, is `ours`. Runners in containers share paths but not folders. */
export function isSameFolder(job: OtherJob, theirs: string | undefined, ours: string): boolean {
  if (!theirs) return false;
  try {
    const [one, other] = [statSync(`/proc/${job.pid}/root${theirs}`), statSync(ours)];
    return one.dev === other.dev && one.ino === other.ino;
  } catch {
    return false;
  }
}

export function jobsSharingHome(worker: Worker, home: string, uid: number): OtherJob[] {
  return otherJobs(worker).filter((job) =>
    job.home ? isSameFolder(job, job.home, home) : (job.uid ?? uid) === uid,
  );
}

/** Without a worker, this may be a developer's own machine under act, or a container that hides the host. */
export function requireWorker({ worker }: { worker?: Worker }, scope: WipeScope): Worker {
  if (worker) return worker;
  throw unsupported(scope, 'no Runner.Worker is in sight, as in a job container or under act');
}

export function unsupported(scope: WipeScope, reason: string): FindingError {
  return new FindingError([wipeFinding('wipe-unsupported', `The ${scope} scope cannot run: ${reason}.`)]);
}

export function jobNames(jobs: readonly OtherJob[]): string {
  return `the job of Runner.Worker ${jobs.map(({ pid }) => pid).join(' and ')}`;
}
