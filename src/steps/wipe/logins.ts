// Takes back the logins that jobs write in HOME. No file says who wrote it, so each is compared with a copy from before
// the job, and judged by when it was written. It runs as the job's user, and whoever calls it holds the copies.
import { existsSync, rmSync } from 'node:fs';
import { uptime } from 'node:os';
import { loginFilesUnder, rewrite, withoutNewLogins, type LoginFile } from '../../host/credential-files.js';
import { timeOf } from '../../host/docker.js';
import { isLinux } from '../../host/system.js';
import { isRunning, type Worker } from '../../host/worker.js';
import type { DelegateCalls } from '../../protocol/children.js';
import { messageOf, warning, type Fact } from '../../protocol/errors.js';
import { idOf, pathsOf } from '../../protocol/places.js';
import type { LoginsRequest, WipeResult } from '../../protocol/wipe.js';
import { jobsSharingHome, timesOfJobs } from './jobs.js';
import { listing } from './wiping.js';

/** `base64` is absent for a file that cannot be read. */
type Copy = { base64?: string; mode: number; uid: number } | undefined;

/** One for each HOME, shared by its jobs. Times are in milliseconds since 1970. */
export interface Baseline {
  copies: Record<string, Copy>;
  /** What was written before this is not a job's. */
  since: number;
  /** Nor is what was written after this, unless one of `jobs` is still running. */
  until: number;
  jobs: (Worker & { joined: number })[];
}

/** A rename changes only ctime, and makes no file a job's. An archive can give a new file an old mtime. */
function writtenAt({ stat: { ctimeMs, mtimeMs, birthtimeMs } }: LoginFile, isKnown: boolean): number {
  return isKnown ? ctimeMs : Math.min(ctimeMs, Math.max(mtimeMs, birthtimeMs || ctimeMs));
}

/** For a job whose end nobody saw, as after a power cut. */
function lastSignOf({ runnerDir, joined }: Baseline['jobs'][number], seenAt: number): number {
  const logged = timesOfJobs(runnerDir).flatMap(([from, to]) => (from <= joined ? to : []));
  return Math.max(seenAt, Date.now() - uptime() * 1000, ...logged);
}

function putBack({ path, stat }: LoginFile, bytes: Buffer, copy: Copy): void {
  if (!copy && bytes.length === 0) rmSync(path);
  else rewrite(path, { bytes, stat }, copy?.mode);
}

/** Called at each start and end of a job. A login that a running job may have written waits for a later call. */
export function settleLogins(
  request: LoginsRequest,
  saved?: Baseline,
  seenAt = 0,
): WipeResult & { baseline?: Baseline } {
  const { home, worker, moment, endedAt, mayBeRoot } = request;
  const now = Date.now();
  const uid = process.getuid?.() ?? 0;
  const before = saved ?? { copies: {}, since: now, until: 0, jobs: [] };
  const isOwn = (job: Worker): boolean => idOf(job) === idOf(worker);
  // A job's supervisor knows best when it ended, and is about to say.
  const jobs = before.jobs.filter((job) =>
    isOwn(job) ? moment === 'start' : isRunning(job) || existsSync(pathsOf(idOf(job)).folder),
  );
  const ended = before.jobs.filter((job) => !jobs.includes(job));
  const until = Math.max(
    before.until,
    ...ended.map((job) => (isOwn(job) ? endedAt : undefined) ?? lastSignOf(job, seenAt)),
  );
  const othersBegan = Math.min(
    ...jobsSharingHome(worker, home, uid).map(({ started }) => (isLinux ? timeOf(started) : started)),
  );

  // While a job runs, it may have moved one of the admin's files away for a moment.
  const copies = jobs.length > 0 ? { ...before.copies } : {};
  const shared: string[] = [];
  const stuck: string[] = [];
  let removed = 0;
  for (const file of loginFilesUnder(home)) {
    const { path, stat, bytes, location } = file;
    const copy = before.copies[path];
    const found = { base64: bytes?.toString('base64'), mode: stat.mode, uid: stat.uid };
    const written = writtenAt(file, !!copy);
    const isJobs =
      written >= before.since &&
      (written <= until || jobs.length > 0) &&
      (stat.uid === uid || (mayBeRoot && copy?.uid !== stat.uid)) &&
      (copy
        ? copy.base64 !== undefined
        : !bytes || !Object.values(before.copies).some((other) => other?.base64 === found.base64));
    const old = Buffer.from(copy?.base64 ?? '', 'base64');
    const wanted = isJobs && saved && (bytes ? withoutNewLogins(bytes, old, location) : old);
    copies[path] = wanted || (isJobs && jobs.length > 0) ? copy : found;
    if (!wanted) continue;
    try {
      if (written >= othersBegan) shared.push(path);
      else {
        putBack(file, wanted, copy);
        removed++;
      }
    } catch (error) {
      stuck.push(`${path} (${messageOf(error)})`);
    }
  }

  const isOpen = jobs.length + shared.length + stuck.length > 0;
  if (moment === 'start' && !jobs.some(isOwn)) jobs.push({ ...worker, joined: now });
  const baseline: Baseline = { copies, since: isOpen ? before.since : now, until, jobs };
  const named = (id: 'wipe-shared' | 'wipe-left', paths: string[], text: string): Fact[] =>
    paths.length > 0 ? [warning(id, `${text}: ${listing(paths)}.`)] : [];
  return {
    baseline: isOpen || moment === 'start' ? baseline : undefined,
    wiped: removed > 0 ? [{ scope: 'credentials', removed }] : [],
    findings: [
      ...named('wipe-shared', shared, 'Logins that stay until the other jobs in this HOME have ended'),
      ...named('wipe-left', stuck, 'Logins that a job wrote, and that could not be removed'),
    ],
  };
}

/** It must fit in one message. */
const MAX_NOTE_BYTES = 15 << 20;

/** Root touches the file each second while a job runs. A crash can tear it. */
export const settleNotedLogins: DelegateCalls['settleLogins'] = (request) => {
  const saved = request.note.endsWith('\n') ? (JSON.parse(request.note) as Baseline) : undefined;
  const { baseline, ...result } = settleLogins(request, saved, request.touched + 1000);
  const note = baseline ? `${JSON.stringify(baseline)}\n` : '';
  if (note.length > MAX_NOTE_BYTES) throw new Error('the files that can hold them are too large to copy');
  return { ...result, note };
};
