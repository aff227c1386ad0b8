// The job around a sandbox, and the folders that a sandbox hides.
import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { supervisorOf } from '../../client/ask.js';
import { ownAccount } from '../../host/account.js';
import type { Env } from '../../host/env.js';
import { installedRunners } from '../../host/installed/registry.js';
import { allProcesses, executableOf } from '../../host/proc.js';
import { jobAround } from '../../host/records.js';
import { SANDBOX_HOME, STATE_ROOT } from '../../protocol/places.js';
import type { JobView } from '../../protocol/supervisor.js';
import { addToHistory, historyIn, readHistory, type History } from './history.js';
import { notRun, unavailable } from './say.js';

const PRIVATE = '/home /root /tmp /var/tmp /dev/shm /run /var/log /var/mail /var/spool'.split(' ');
/** For a runner that lives in HOME itself. */
const RUNNERS_FILES = ['.credentials', '.credentials_rsaparams', '.runner', '.env', '_diag'];

export interface Site {
  id: string;
  job: JobView;
  /** The variables outside. They choose the toolchains that show, so they must not be the sandboxed code's own. */
  env: Env;
  /** These and the two lists have no symlink in them. */
  workspace: string;
  temp: string;
  folder: string;
  /** Each is there but empty. `--read` shows what is in one, and `--write` does not. */
  emptied: string[];
  /** No flag shows these. The job's own work folder may lie in one, and is apart from it. */
  closed: string[];
  /** As it was when the site was opened. */
  history: History;
}

const existing = (paths: string[]): string[] =>
  paths.flatMap((path) => (existsSync(path) ? realpathSync.native(path) : [])).filter((path) => path !== '/');

/** Another runner of the same user has credentials that this user can read. */
function runnerFolders({ owner }: JobView): string[] {
  const listeners = allProcesses().flatMap(({ pid, name }) =>
    name === 'Runner.Listener' ? (executableOf(pid) ?? []) : [],
  );
  return existing([
    owner.runnerDir ?? '/',
    ...listeners.map((program) => dirname(dirname(program))),
    ...installedRunners().flatMap(({ dir, workFolder }) => [dir, workFolder]),
  ]);
}

export async function openSite(env: Env): Promise<Site> {
  const id = jobAround(process.pid);
  if (!id) throw unavailable('This job has no supervisor.');
  if (!env.GITHUB_WORKSPACE || !env.RUNNER_TEMP)
    throw unavailable('GITHUB_WORKSPACE or RUNNER_TEMP is not set.');
  const workspace = realpathSync.native(env.GITHUB_WORKSPACE);
  const temp = realpathSync.native(env.RUNNER_TEMP);
  const folder = historyIn(temp);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const job = await supervisorOf(id)('job', null).catch(notRun);
  const emptied = existing([...PRIVATE, env.HOME ?? '/', ownAccount().home, dirname(temp), temp]);
  const runners = runnerFolders(job).flatMap((dir) =>
    emptied.includes(dir) ? RUNNERS_FILES.map((name) => join(dir, name)) : dir,
  );
  const own = [SANDBOX_HOME, dirname(STATE_ROOT), folder, `${temp}/_runner_file_commands`];
  const closed = existing([...runners, ...own]);
  return { id, job, env, workspace, temp, folder, emptied, closed, history: readHistory(folder) };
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
