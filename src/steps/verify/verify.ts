// The step that stands before signing or publishing.
import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { ownJob } from '../../client/own-job.js';
import { runFrom } from '../../decide/facts/event.js';
import type { Env } from '../../host/env.js';
import { environmentOf, findWorker, type Worker } from '../../host/worker.js';
import type { Finding } from '../../protocol/finding.js';
import { findingsOfError } from '../../report/findings/facts.js';
import { counted } from '../../report/text.js';
import { conclude } from '../conclude.js';
import { withFaults } from '../faults.js';
import { guardSettings, modeOfJob, verifyTerms } from '../later.js';
import { readInputs } from './inputs.js';
import { readMeasures } from './measures.js';
import { newFolder, writeRecord, type Checked } from './record.js';
import { changedInLayers, watchWriters } from './sandboxes.js';
import { scanOutputs } from './scan/scan.js';
import { jobSecrets, redactor, type Secret } from './scan/secrets.js';
import { readSource, sourceFindings } from './source/source.js';

interface VerifyStep extends Checked {
  worker?: Worker;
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

async function check(env: Env, step: VerifyStep, scratch: string): Promise<void> {
  const add = (findings: Finding[]): void => void (step.findings = step.findings.concat(findings));
  const inputs = readInputs(env);
  add(inputs.findings);
  const writers = watchWriters(env);
  try {
    const commits = [...new Set([runFrom(env).sha, verifyTerms(env, step.job).headSha])].filter(Boolean);
    const inLayers = changedInLayers(env, inputs.checkout);
    step.source = await readSource(
      { root: inputs.checkout, scratch },
      commits,
      inputs.allowsChange,
      inLayers,
    );
    add(sourceFindings(step.source));
  } catch (error) {
    add(findingsOfError(error));
  }
  const scanned = await scanOutputs(inputs, step.secrets, scratch);
  step.scan = scanned.scan;
  add([...scanned.findings, ...writers()]);
  // Last, so that it covers the time that the other checks took.
  step.held = await readMeasures(env, step.job);
  add(step.held.findings);
}

export async function verifyJob(env: Env): Promise<never> {
  const step: VerifyStep = { mode: 'enforce', findings: [], stopJob: true, secrets: [] };
  const faults = await withFaults(async () => {
    step.worker = findWorker();
    step.job = await ownJob(step.worker);
    step.mode = modeOfJob(env, step.job);
    step.stopJob = verifyTerms(env, step.job).stopJob;
    step.secrets = secretsOf(env, step.worker);
    const scratch = newFolder(env);
    try {
      await check(env, step, scratch);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  });
  const { mode, source, scan } = step;
  const redact = redactor(step.secrets);
  const found = [...step.findings, ...faults];
  const shown = screenful(found).map((one) => ({ ...one, seen: redact(one.seen) }));
  const unopened = scan?.unopened.length
    ? ` Left ${counted(scan.unopened.length, 'packed file')} unopened, as allowed.`
    : '';
  return conclude({
    name: 'jobguard verify',
    mode,
    findings: shown,
    stopJob: step.stopJob,
    worker: step.worker,
    passed: `passed. Compared ${counted(source?.tracked ?? 0, 'tracked file')} with ${source?.commit ?? ''}, and scanned ${counted(scan?.files.length ?? 0, 'file')}.${unopened}`,
    record(findings) {
      writeRecord(env, { ...step, findings: [...found, ...findings.slice(shown.length)] }, redact);
    },
  });
}
