// The job around a sandbox.
import { mkdirSync, realpathSync } from 'node:fs';
import { supervisorOf } from '../../client/ask.js';
import type { Env } from '../../host/env.js';
import { jobAround } from '../../host/records.js';
import { messageOf } from '../../protocol/errors.js';
import { FindingError } from '../../protocol/finding.js';
import type { JobView } from '../../protocol/requests.js';
import { sandboxFinding } from '../../report/findings/sandbox.js';
import { addToHistory, historyIn, readHistory, type History } from './history.js';

export interface Site {
  id: string;
  job: JobView;
  /** The variables outside. They choose the toolchains that show, so they must not be the sandboxed code's own. */
  env: Env;
  /** These three have no symlink in them. */
  workspace: string;
  temp: string;
  folder: string;
  /** As it was when the site was opened. */
  history: History;
}

export function unavailable(seen: string, fix?: string): FindingError {
  return new FindingError([sandboxFinding('sandbox-unavailable', seen, fix ? { fix } : {})]);
}

export function notRun(error: unknown): never {
  throw unavailable(`The step did not run: ${messageOf(error).replace(/\.$/, '')}.`);
}

export async function openSite(env: Env): Promise<Site> {
  const id = jobAround(process.pid);
  if (!id) throw unavailable('This job has no supervisor.');
  if (!env.GITHUB_WORKSPACE || !env.RUNNER_TEMP)
    throw unavailable('GITHUB_WORKSPACE or RUNNER_TEMP is not set.');
  const [workspace, temp] = [realpathSync.native(env.GITHUB_WORKSPACE), realpathSync.native(env.RUNNER_TEMP)];
  const folder = historyIn(temp);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const job = await supervisorOf(id)('job', null).catch(notRun);
  return { id, job, env, workspace, temp, folder, history: readHistory(folder) };
}

/** Works an answer out once for the job. It must survive JSON. */
export function cached<T>({ folder, history }: Site, question: string, work: () => T): T {
  const known = history.cache.find(([asked]) => asked === question);
  if (known) return known[1] as T;
  const entry: [string, T] = [question, work()];
  history.cache.push(entry);
  addToHistory(folder, { cache: [entry] });
  return entry[1];
}
