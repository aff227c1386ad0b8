// The step that stands before signing or publishing, and the record that it leaves.
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { jobOf } from '../../decide/decision.js';
import { runFrom } from '../../decide/facts/event.js';
import { formatEndpoint } from '../../endpoints/endpoint.js';
import type { Env } from '../../host/env.js';
import { environmentOf } from '../../host/worker.js';
import { verdictOf, type Finding } from '../../protocol/finding.js';
import type { Status, VerifyTerms } from '../../protocol/supervisor.js';
import type { Traffic } from '../../protocol/traffic.js';
import { findingsOfError } from '../../report/findings/facts.js';
import { verifyFinding } from '../../report/findings/verify.js';
import { logFindings } from '../../report/log.js';
import { counted } from '../../report/text.js';
import { newStep, runStep, type LaterStep } from '../composite.js';
import { conclude } from '../conclude.js';
import { setOutputs } from '../guard/outputs.js';
import { guardSettings } from '../later.js';
import { readInputs } from './inputs.js';
import { checkMeasures, watchWriters } from './job.js';
import { checkOutputs, type Scan } from './scan/scan.js';
import { jobSecrets, redactor, type Secret } from './scan/secrets.js';
import { checkSource, type Comparison } from './source/source.js';

export interface Checked extends LaterStep {
  terms: VerifyTerms;
  secrets: Secret[];
  source?: Comparison;
  scan?: Scan;
  status?: Status;
  traffic?: Traffic[];
}

/** For a job with neither a guard nor the hook. */
const STRICTEST: VerifyTerms = { headSha: '', ignored: [], stopJob: true };
/** Of findings with one id, so many are printed. */
const MOST_SHOWN = 8;

function secretsOf({ env, inputs, worker }: LaterStep): Secret[] {
  const known = [
    { label: "the job's token", value: inputs.token?.trim() ?? '' },
    { label: "the runner's token", value: env.ACTIONS_RUNTIME_TOKEN ?? '' },
    { label: "the runner's token", value: guardSettings(env)?.runtimeTokenEnd ?? '' },
    { label: "the runner's OIDC token", value: env.ACTIONS_ID_TOKEN_REQUEST_TOKEN ?? '' },
  ];
  // An earlier step can point HOME elsewhere, but not the worker's.
  return jobSecrets(known, env, [homedir(), (worker && environmentOf(worker.pid)?.get('HOME')) ?? homedir()]);
}

function screenful(findings: Finding[]): Finding[] {
  return [...new Set(findings.map(({ id }) => id))].flatMap((id) => {
    const all = findings.filter((finding) => finding.id === id);
    const next = all.slice(MOST_SHOWN).find(({ severity }) => severity === 'error') ?? all[MOST_SHOWN];
    if (!next || all.length === MOST_SHOWN + 1) return all;
    const seen = `${counted(all.length - MOST_SHOWN, 'more finding')} of this kind, which the record lists.`;
    return [...all.slice(0, MOST_SHOWN), { ...next, seen }];
  });
}

const newFolder = (env: Env): string => mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'jobguard-verify-'));

async function check(step: Checked): Promise<void> {
  const add = (findings: Finding[]): void => void (step.findings = step.findings.concat(findings));
  step.terms = step.job?.terms ?? guardSettings(step.env)?.terms ?? STRICTEST;
  step.secrets = secretsOf(step);
  const inputs = readInputs(step);
  const writers = watchWriters(step.env);
  const scratch = newFolder(step.env);
  try {
    add(await checkSource(step, inputs, scratch).catch(findingsOfError));
    add(await checkOutputs(step, inputs, scratch));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  add(writers());
  // Last, so that it covers the time that the other checks took.
  add(await checkMeasures(step));
}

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

/**
 * The predicate for actions/attest. verify/record.schema.json describes it, and fields are only ever added. Sets the
 * step's outputs to its paths.
 */
function writeRecord(checked: Checked, redact: (text: string) => string): void {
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

export async function verifyJob(): Promise<never> {
  const step = await runStep<Checked>({ ...newStep(), terms: STRICTEST, secrets: [] }, check);
  const { source, scan } = step;
  const redact = redactor(step.secrets);
  const shown = screenful(step.findings).map((one) => ({ ...one, seen: redact(one.seen) }));
  const unopened = scan?.unopened.length
    ? ` Left ${counted(scan.unopened.length, 'packed file')} unopened, as allowed.`
    : '';
  return conclude({
    ...step,
    name: 'jobguard verify',
    findings: shown,
    stopJob: step.terms.stopJob,
    passed: `passed. Compared ${counted(source?.tracked ?? 0, 'tracked file')} with ${source?.commit ?? ''}, and scanned ${counted(scan?.files.length ?? 0, 'file')}.${unopened}`,
    record(findings) {
      writeRecord({ ...step, findings: [...step.findings, ...findings.slice(shown.length)] }, redact);
    },
  });
}
