// The predicate for actions/attest. verify/record.schema.json describes it, and fields are only ever added.
import { createHash } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { jobOf } from '../../decide/decision.js';
import { runFrom } from '../../decide/facts/event.js';
import { formatEndpoint } from '../../endpoints/endpoint.js';
import type { Env } from '../../host/env.js';
import { verdictOf } from '../../protocol/finding.js';
import type { Status, VerifyTerms } from '../../protocol/supervisor.js';
import type { Traffic } from '../../protocol/traffic.js';
import { verifyFinding } from '../../report/findings/verify.js';
import { logFindings } from '../../report/log.js';
import type { LaterStep } from '../composite.js';
import { setOutputs } from '../guard/outputs.js';
import type { Scan } from './scan/scan.js';
import type { Secret } from './scan/secrets.js';
import type { Comparison } from './source/source.js';

export interface Checked extends LaterStep {
  terms: VerifyTerms;
  secrets: Secret[];
  source?: Comparison;
  scan?: Scan;
  status?: Status;
  traffic?: Traffic[];
}

export const newFolder = (env: Env): string =>
  mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'jobguard-verify-'));

/** actions/attest refuses a larger predicate. */
const MAX_BYTES = 16 << 20;
/** The record has nine lists, so they fit together. */
const LIST_BYTES = 1 << 20;

/** The record with each long list cut short. It counts what is left out, and names the whole by its digest. */
function shortened(whole: string): string {
  const omitted: Record<string, number> = {};
  const record = JSON.parse(whole, (name, value: unknown) => {
    if (!Array.isArray(value)) return value;
    let bytes = 0;
    const kept = value.filter((item) => (bytes += Buffer.byteLength(JSON.stringify(item)) + 1) <= LIST_BYTES);
    if (kept.length < value.length) omitted[name] = value.length - kept.length;
    return kept as unknown;
  }) as object;
  const sha256 = createHash('sha256').update(whole).digest('hex');
  return `${JSON.stringify({ ...record, fullRecord: { sha256, omitted } })}\n`;
}

/** Sets the step's outputs to its paths. */
export function writeRecord(checked: Checked, redact: (text: string) => string): void {
  const { env, mode, findings, source, scan, status, traffic } = checked;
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
    measures: status
      ? {
          egressPolicy: status.policy,
          egressScope: status.scope,
          allowedEndpoints: status.policy === 'off' ? [] : status.endpoints.map(formatEndpoint),
          lockdown: status.lockdown,
          hook: checked.job?.runner !== undefined,
        }
      : null,
    hosts:
      traffic?.map(({ host, protocol, port, outcome, count }) => ({
        host,
        protocol,
        port,
        outcome,
        count,
      })) ?? null,
    scan: scan ?? null,
    findings: findings.map(({ id, severity, seen }) => ({ id, severity, seen })),
  };
  const hide = (_: string, value: unknown): unknown => (typeof value === 'string' ? redact(value) : value);
  const whole = `${JSON.stringify(record, hide, 2)}\n`;
  const path = join(newFolder(env), 'record.json');
  const fits = Buffer.byteLength(whole) <= MAX_BYTES;
  const fullPath = fits ? path : join(dirname(path), 'full-record.json');
  writeFileSync(fullPath, whole);
  if (!fits) {
    writeFileSync(path, shortened(whole));
    logFindings([verifyFinding('verify-record-shortened', `All of it is in ${fullPath}.`)], mode);
  }
  setOutputs(env, { record: path, 'full-record': fullPath });
}
