// The step that stands before signing or publishing.
import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { environmentOf } from '../../host/worker.js';
import type { Finding } from '../../protocol/finding.js';
import type { VerifyTerms } from '../../protocol/supervisor.js';
import { findingsOfError } from '../../report/findings/facts.js';
import { counted } from '../../report/text.js';
import { newStep, runStep, type LaterStep } from '../composite.js';
import { conclude } from '../conclude.js';
import { guardSettings } from '../later.js';
import { readInputs } from './inputs.js';
import { checkMeasures, watchWriters } from './job.js';
import { newFolder, writeRecord, type Checked } from './record.js';
import { checkOutputs } from './scan/scan.js';
import { jobSecrets, redactor, type Secret } from './scan/secrets.js';
import { checkSource } from './source/source.js';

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
