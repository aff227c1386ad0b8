// The lines of the host's log.
import { existsSync } from 'node:fs';
import { messageOf, warning } from '../../protocol/errors.js';
import type { Fact } from '../../protocol/fact.js';
import type { JobRecord } from '../../protocol/record.js';
import { appendHostLog } from '../log.js';
import { makeFolder } from '../stored.js';
import { LOG, LOG_DIR } from './layout.js';
import { identityOf, installedRunner } from './registry.js';

const MAX_FINDINGS = 30;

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
  const worstFirst = findings?.toSorted(
    (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
  );
  const brief = worstFirst
    ?.slice(0, MAX_FINDINGS)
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
