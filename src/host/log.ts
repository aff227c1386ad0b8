// The host's JSON Lines log.
import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { messageOf, warning, type Fact } from '../protocol/errors.js';
import type { JobRecord } from '../protocol/supervisor.js';
import { installedRunner, LOG, LOG_DIR } from './installed/layout.js';
import { identityOf } from './installed/registry.js';
import { makeFolder } from './stored.js';

const VERSION = 1;
const MAX_LINE_BYTES = 64 * 1024;
const MAX_FILE_BYTES = 10 * 1024 * 1024;
const MAX_FINDINGS = 30;
const OLD_FILES = 4;
const STALE_LOCK_MS = 10_000;

function isFull(path: string): boolean {
  return (statSync(path, { throwIfNoEntry: false })?.size ?? 0) >= MAX_FILE_BYTES;
}

/** By renaming, which log shippers follow without losing a line. */
function rotate(path: string): void {
  const lock = `${path}.lock`;
  const held = statSync(lock, { throwIfNoEntry: false });
  if (held && Date.now() - held.mtimeMs > STALE_LOCK_MS) rmSync(lock, { recursive: true, force: true });
  // Two writers that both rotated would push a full file out early. The one without the lock just appends.
  if (!mkdirSync(lock, { recursive: true })) return;
  try {
    if (!isFull(path)) return;
    for (let age = OLD_FILES; age > 0; age--) {
      const newer = age === 1 ? path : `${path}.${age - 1}`;
      if (existsSync(newer)) renameSync(newer, `${path}.${age}`);
    }
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}

function lineOf(record: object): string {
  const head = { version: VERSION, time: new Date().toISOString() };
  const line = JSON.stringify({ ...head, ...record });
  if (Buffer.byteLength(line) < MAX_LINE_BYTES) return line;
  const short = Object.entries(record).filter(([, value]) => JSON.stringify(value ?? null).length < 1024);
  return JSON.stringify({ ...head, ...Object.fromEntries(short.slice(0, 16)), truncated: true });
}

/** Adds one line, with the format's version and the time. It throws if the log cannot be written. */
export function appendHostLog(path: string, record: object): void {
  if (isFull(path)) rotate(path);
  appendFileSync(path, `${lineOf(record)}\n`, { mode: 0o640 });
}

interface LogEntry {
  type: 'verdict' | 'clean-up' | 'install' | 'uninstall' | 'accept';
  runnerDir?: string;
  findings?: Fact[];
  [field: string]: unknown;
}

/** What each of a job's lines has. Only a job knows the name of a runner that registers just in time. */
export function fieldsOfJob({ runner, owner, hook }: JobRecord, job = hook?.job): object {
  const identity = runner && (runner.identity ?? identityOf(runner));
  return {
    ...identity,
    runnerName: job?.runner.length ? job.runner : identity?.runnerName,
    runnerDir: runner?.dir,
    worker: owner.pid,
    repository: job?.repository ?? null,
    runId: job?.runId ?? null,
  };
}

/** A full disk is no reason to refuse a job, so a failure comes back as a warning. */
export function logOnHost({ type, findings, ...entry }: LogEntry): Fact[] {
  const isError = ({ severity }: Fact): number => Number(severity === 'error');
  const brief = findings
    ?.toSorted((a, b) => isError(b) - isError(a))
    .slice(0, MAX_FINDINGS)
    .map(({ id, severity, seen }) => ({ id, severity, seen: seen.slice(0, 1000) }));
  try {
    if (!existsSync(LOG_DIR)) makeFolder(LOG_DIR, 0o750);
    const runner = entry.runnerDir && !entry.worker ? installedRunner(entry.runnerDir) : undefined;
    appendHostLog(LOG, { type, ...(runner && identityOf(runner)), ...entry, findings: brief });
    return [];
  } catch (error) {
    return [warning('host-log-failed', messageOf(error))];
  }
}
