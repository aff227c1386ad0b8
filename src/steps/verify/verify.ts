// The step that stands before signing or publishing.
import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { ownJob } from '../../client/own-job.js';
import { runFrom } from '../../decide/facts/run.js';
import type { Env } from '../../host/env.js';
import { environmentOf, findWorker, type Worker } from '../../host/worker.js';
import type { Finding } from '../../protocol/finding.js';
import type { JobView } from '../../protocol/requests.js';
import { findingsOfError } from '../../report/findings/facts.js';
import { counted } from '../../report/text.js';
import { conclude } from '../conclude.js';
import { withFaults } from '../faults.js';
import { guardSettings, modeOfJob, verifyTerms } from '../later.js';
import { coveredBy, readInputs } from './inputs.js';
import { readMeasures } from './measures.js';
import { newFolder, writeRecord, type Checked } from './record.js';
import { changedInLayers, watchWriters } from './sandboxes.js';
import { scanOutputs } from './scan/scan.js';
import { jobSecrets, redactor, type Secret } from './scan/secrets.js';
import { readSource, sourceFindings } from './source/source.js';

interface VerifyStep {
  env: Env;
  worker?: Worker;
  record?: JobView;
  stopJob: boolean;
  secrets: Secret[];
}

/** Of findings with one id, so many are printed. */
const MOST_SHOWN = 8;

function secretsOf(env: Env, worker: Worker | undefined): Secret[] {
  const known = [
    { label: "the job's token", value: env.INPUT_TOKEN?.trim() ?? '' },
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

async function check({ env, record, secrets }: VerifyStep, checked: Checked, scratch: string): Promise<void> {
  const add = (findings: Finding[]): void => void (checked.findings = checked.findings.concat(findings));
  const {
    workspace,
    checkout,
    allowChanges,
    scan: entries,
    allowSecrets,
    allowUnopened,
    findings,
  } = readInputs(env);
  add(findings);
  const writers = watchWriters(env);
  try {
    const commits = [...new Set([runFrom(env).sha, verifyTerms(env, record).headSha])].filter(Boolean);
    checked.source = await readSource(
      { root: checkout, scratch },
      commits,
      coveredBy(allowChanges),
      changedInLayers(env, checkout),
    );
    add(sourceFindings(checked.source));
  } catch (error) {
    add(findingsOfError(error));
  }
  const scanned = await scanOutputs({
    entries,
    workspace,
    scratch,
    secrets,
    isExcused: coveredBy(allowSecrets),
    mayStayShut: coveredBy(allowUnopened),
  });
  checked.scan = scanned.scan;
  add([...scanned.findings, ...writers()]);
  // Last, so that it covers the time that the other checks took.
  checked.held = await readMeasures(env, record);
  add(checked.held.findings);
}

export async function verifyJob(env: Env): Promise<never> {
  const job: VerifyStep = { env, stopJob: true, secrets: [] };
  const checked: Checked = { mode: 'enforce', findings: [] };
  const faults = await withFaults(async () => {
    job.worker = findWorker();
    job.record = await ownJob(job.worker);
    checked.mode = modeOfJob(env, job.record);
    job.stopJob = verifyTerms(env, job.record).stopJob;
    job.secrets = secretsOf(env, job.worker);
    const scratch = newFolder(env);
    try {
      await check(job, checked, scratch);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  });
  const { mode, source, scan } = checked;
  const redact = redactor(job.secrets);
  const found = [...checked.findings, ...faults];
  const shown = screenful(found).map((one) => ({ ...one, seen: redact(one.seen) }));
  const unopened = scan?.unopened.length
    ? ` Left ${counted(scan.unopened.length, 'packed file')} unopened, as allowed.`
    : '';
  return conclude({
    name: 'jobguard verify',
    mode,
    findings: shown,
    stopJob: job.stopJob,
    worker: job.worker,
    passed: `passed. Compared ${counted(source?.tracked ?? 0, 'tracked file')} with ${source?.commit ?? ''}, and scanned ${counted(scan?.files.length ?? 0, 'file')}.${unopened}`,
    record(findings) {
      writeRecord(env, { ...checked, findings: [...found, ...findings.slice(shown.length)] }, redact);
    },
  });
}
