// The job around a sandbox: the folders that it hides, and its history.
import { appendFileSync, existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { supervisorOf } from '../../client/ask.js';
import { ownAccount } from '../../host/account.js';
import type { Env } from '../../host/env.js';
import { installedRunners } from '../../host/installed/layout.js';
import { allProcesses, executableOf, isAlive, mountTable, type MountInfo } from '../../host/proc.js';
import { jobAround } from '../../host/records.js';
import { SANDBOX_HOME, STATE_ROOT } from '../../protocol/places.js';
import type { ProcessId } from '../../protocol/process.js';
import type { JobView } from '../../protocol/supervisor.js';
import { notRun, unavailable } from './say.js';

const PRIVATE = '/home /root /tmp /var/tmp /dev/shm /run /var/log /var/mail /var/spool'.split(' ');
/** For a runner that lives in HOME itself. */
const RUNNERS_FILES = ['.credentials', '.credentials_rsaparams', '.runner', '.env', '_diag'];

/** What sandboxed steps leave for later ones, and for `verify`. It lies where no sandbox sees it. */
export interface History {
  /** Each run, noted before it starts. `writes` are real paths, which may then hold a sandbox's symlinks. */
  runs: { launcher: ProcessId; step: string; layer: string; writes: string[] }[];
  /** The launchers that have begun to export, each until it exits. */
  exports: ProcessId[];
  /** Tracked files that a step changed or deleted in its layer, and that stayed as they were outside. */
  changed: { path: string; change: 'changed' | 'deleted' | 'mode' | 'type'; step: string }[];
  /** What steps exported straight into a hidden folder. It is theirs to see again. */
  revealed: string[];
  /** From GITHUB_ENV: the layer, the name, the value, and a hash of what the variable then was outside. */
  variables: [string, string, string, string][];
  /** From GITHUB_PATH, in the order of adding, each after its layer. */
  path: [string, string][];
  /** The reflog lines that have been reported. */
  commits: string[];
  /** What each stage of an action called and needed. */
  stages: unknown[];
  /** Answers that are slow to work out, each after its question. */
  cache: [string, unknown][];
}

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
  /** These two are as they were when the site was opened. */
  history: History;
  mounts: MountInfo[];
}

export const historyIn = (temp: string): string => join(realpathSync.native(temp), 'jobguard-sandbox');

/** Steps that run at once each append a line. */
export function addToHistory(folder: string, entry: Partial<History>): void {
  appendFileSync(`${folder}/history`, `${JSON.stringify(entry)}\n`);
}

const PARTS = 'runs exports changed revealed variables path commits stages cache'.split(' ');

export function readHistory(folder: string): History {
  const text = existsSync(`${folder}/history`) ? readFileSync(`${folder}/history`, 'utf8') : '';
  const lines = text.split('\n').filter(Boolean);
  const entries = lines.map((line) => JSON.parse(line) as Partial<Record<string, unknown[]>>);
  const parts = PARTS.map((part) => [part, entries.flatMap((entry) => entry[part] ?? [])]);
  return Object.fromEntries(parts) as History;
}

/** FNV-1a. It only tells whether a value has changed, without keeping it. */
export function markOf(value = ''): string {
  return String(Buffer.from(value).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 0x811c9dc5));
}

/** The other launchers' runs in a layer. */
export function othersIn({ runs }: History, layer: string): History['runs'] {
  return runs.filter((run) => run.layer === layer && run.launcher.pid !== process.pid);
}

/** Waits for the exports that began before this launcher's own, or before now. */
export async function otherExports(folder: string): Promise<void> {
  for (const launcher of readHistory(folder).exports)
    while (isAlive(launcher)) {
      if (launcher.pid === process.pid) return;
      await sleep(5);
    }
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
  return {
    id,
    job,
    env,
    workspace,
    temp,
    folder,
    emptied,
    closed,
    history: readHistory(folder),
    mounts: mountTable(),
  };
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
