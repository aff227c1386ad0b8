// One root-owned record for each job, from the hook's call until the clean-up after the job has ended.
import { existsSync, linkSync, readdirSync, rmSync } from 'node:fs';
import { codeOf } from '../findings/errors.js';
import type { ProcessId } from '../host/proc.js';
import type { Worker } from '../host/worker.js';
import type { WipeScope } from '../policy/settings.js';
import type { Report } from '../report/report.js';
import { JOBS_DIR } from './layout.js';
import { makeFolder, readStored, writeStored } from './stored.js';

export interface WipePlan {
  scopes: WipeScope[];
  keep: string[];
  dryRun: boolean;
}

export interface JobRecord {
  worker: Worker;
  workspace: string;
  /** The process that cleans up after the job. */
  watcher?: ProcessId;
  /** Absent until the hook's call has been judged. */
  judged?: { admitted: boolean; job: Report['job']; wipe: WipePlan; wiped: Report['wiped'] };
}

export function jobFolder(id: string): string {
  return `${JOBS_DIR}/${id}`;
}

function jobFile(id: string, { pid, started }: Pick<Worker, 'pid' | 'started'>): string {
  return `${jobFolder(id)}/${pid}-${started}.json`;
}

export function readJob(id: string, worker: Pick<Worker, 'pid' | 'started'>): JobRecord | undefined {
  return readStored(jobFile(id, worker)) as JobRecord | undefined;
}

export function writeJob(id: string, job: JobRecord): void {
  writeStored(jobFile(id, job.worker), job, 0o644);
}

/** False if the job has a record already. Of two calls at once, only one gets true. */
export function createJob(id: string, job: JobRecord): boolean {
  const draft = `${jobFile(id, job.worker)}.${process.pid}.draft`;
  for (const folder of [JOBS_DIR, jobFolder(id)]) makeFolder(folder);
  try {
    writeStored(draft, job, 0o644);
    linkSync(draft, jobFile(id, job.worker));
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

export function removeJob(id: string, { worker }: JobRecord): void {
  rmSync(jobFile(id, worker), { force: true });
}

export function jobsOf(id: string): JobRecord[] {
  const names = existsSync(jobFolder(id)) ? readdirSync(jobFolder(id)) : [];
  return names
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => (readStored(`${jobFolder(id)}/${name}`) as JobRecord | undefined) ?? []);
}
