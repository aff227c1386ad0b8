// The predicate for actions/attest. verify/record.schema.json describes it, and fields are only ever added.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runFrom } from '../../decide/facts/run.js';
import { jobOf } from '../../decide/report.js';
import type { Env } from '../../host/env.js';
import { verdictOf, type Finding } from '../../protocol/finding.js';
import type { Report } from '../../protocol/report.js';
import type { Held } from './measures.js';
import type { Scan } from './scan/scan.js';
import type { Source } from './source/source.js';

/** Filled in step by step, so that after a fault the record still says what was checked. */
export interface Checked {
  mode: Report['mode'];
  findings: Finding[];
  source?: Source;
  scan?: Scan;
  held?: Held;
}

export const newFolder = (env: Env): string =>
  mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'jobguard-verify-'));

/** Gives the file's path. */
export function writeRecord(
  env: Env,
  { mode, findings, source, scan, held }: Checked,
  redact: (text: string) => string,
): string {
  const record = {
    version: 1,
    verdict: verdictOf(findings),
    mode,
    job: jobOf(runFrom(env)),
    commit: source?.commit ?? null,
    source: source
      ? {
          tracked: source.tracked,
          untracked: source.untracked,
          sparse: source.sparse.length,
          emptySubmodules: source.emptySubmodules,
          changes: source.changes,
          allowedChanges: source.allowed,
        }
      : null,
    measures: held?.measures ?? null,
    hosts: held?.hosts ?? null,
    scan: scan ?? null,
    findings: findings.map(({ id, severity, seen }) => ({ id, severity, seen })),
  };
  const path = join(newFolder(env), 'record.json');
  const text = JSON.stringify(
    record,
    (_, value: unknown) => (typeof value === 'string' ? redact(value) : value),
    2,
  );
  writeFileSync(path, `${text}\n`);
  return path;
}
