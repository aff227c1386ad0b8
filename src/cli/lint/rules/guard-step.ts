// The rules about the guard's own step: that every job has one, first, pinned, in effect and with valid inputs.
import type { Finding } from '../../../protocol/finding.js';
import type { GuardedJob, WorkflowJob } from '../rule.js';
import { closedBecause } from '../steps.js';
import { at, textIn, textsOf } from '../tree.js';
import { formatUses, isCommit, localWorkflow, matchesWorkflow, parseUses, type Uses } from '../uses.js';

const EXCUSE = 'Put `# jobguard: ignore[lint-guard-missing] Scorecard allows no other action` above the job.';

export function guardMissing({ id, value, guard, report }: WorkflowJob): void {
  if (guard || !at(value, 'steps')) return;
  const fix = closedBecause(value) && EXCUSE;
  report('lint-guard-missing', value, `Job "${id}" has no jobguard step.`, { fix });
}

/** What `init --org` writes. Like the action, they are taken by name until lint is told whose they must be. */
const BY_NAME = '*/*/.github/workflows/jobguard-{job,gate}.yml';

export function workflowUnseen({ id, value, options, report }: WorkflowJob): void {
  const { trustedWorkflows, approved, requiredPolicy } = options;
  const given = at(value, 'uses');
  if (!given?.text || localWorkflow(given.text) !== undefined) return;
  const uses = parseUses(given.text);
  const isStrict = trustedWorkflows.length > 0 || approved.length > 0 || requiredPolicy !== undefined;
  if (!uses || !(isStrict ? trustedWorkflows : [BY_NAME]).some((pattern) => matchesWorkflow(pattern, uses)))
    report('lint-workflow-unseen', given, `Job "${id}" calls ${given.text}.`);
}

export function guardNotFirst({ id, guard: { step, index }, report }: GuardedJob): void {
  if (index) report('lint-guard-not-first', step, `The guard is step ${index + 1} of job "${id}".`);
}

export function guardPinned({ id, guard, options: { approved }, report }: GuardedJob): void {
  const given = at(guard.step, 'uses') ?? guard.step;
  const text = textIn(given);
  const uses = parseUses(text);
  const isUsed = ({ repository, ref }: Uses): boolean =>
    repository === uses?.repository && (!ref || ref === uses.ref);
  if (approved.length && !approved.some(isUsed)) {
    const names = approved.map(formatUses).join(' or ');
    report('lint-guard-unapproved', given, `Job "${id}" uses ${text}, not ${names}.`);
  }
  const local = text.startsWith('.') ? ' A local action comes from the workspace, and has no `pre`.' : '';
  if (!isCommit(uses?.ref)) report('lint-guard-unpinned', given, `Job "${id}" uses ${text}.${local}`);
}

// These never skip a first step. `always()` keeps the outputs under `on-failure: fail-step`.
const ALWAYS = /^(\$\{\{\s*)?(true|always\(\)|success\(\))(\s*\}\})?$/i;

export function guardConditional({ id, guard, report }: GuardedJob): void {
  const condition = at(guard.step, 'if');
  const text = textIn(condition).trim();
  if (condition && !ALWAYS.test(text))
    report('lint-guard-conditional', condition, `The guard of job "${id}" has \`if: ${text}\`.`);
}

export function guardContinueOnError({ id, value, workflow, guard, report }: GuardedJob): void {
  const [onStep, onJob] = [guard.step, value].map((owner) => at(owner, 'continue-on-error'));
  if (onStep && onStep.text !== 'false')
    report('lint-guard-continue-on-error', onStep, `The guard of job "${id}" has \`continue-on-error\`.`);
  const [dependent] = workflow.jobs.find(([, job]) => textsOf(at(job, 'needs')).includes(id)) ?? [];
  if (!onJob || onJob.text === 'false' || !dependent) return;
  const seen = `Job "${id}" has \`continue-on-error\`, so job "${dependent}" starts even after a refusal.`;
  report('lint-guard-continue-on-error', onJob, seen, { severity: 'warning' });
}

export function guardAudit({ id, guard, options, report }: GuardedJob): void {
  let seen: string;
  if (guard.leavesToRun('mode')) seen = `The mode of job "${id}" is an expression, so it may be audit.`;
  else if (guard.inputs.mode === 'audit') seen = `Job "${id}" has \`mode: audit\`.`;
  else if (guard.always('mode', 'audit')) seen = `The policy puts job "${id}" in audit.`;
  else return;
  const severity = options.allowAudit ? 'notice' : 'error';
  report('lint-guard-audit', guard.given.get('mode') ?? guard.step, seen, { severity });
}

export function policyMissing({ id, guard, options: { requiredPolicy }, report }: GuardedJob): void {
  if (!requiredPolicy || guard.namesRequiredPolicy) return;
  const given = guard.given.get('policy-file');
  const seen = `Job "${id}" names ${given?.text ? `the policy ${given.text}` : 'no policy'}.`;
  const fix = `Set \`policy-file: ${requiredPolicy}\`.`;
  report('lint-policy-missing', given ?? guard.step, seen, { fix });
}

export function inputsValid({ guard, report }: GuardedJob): void {
  const all = at(guard.step, 'with');
  if (all && !all.map && all.text !== '') report('lint-inputs', all, '`with` is not a mapping of inputs.');
  for (const [name, input] of guard.given) {
    if (input.text === undefined) {
      const seen = `Input \`${name}\` is a YAML list or mapping, which GitHub rejects.`;
      report('lint-inputs', input, seen, { fix: 'Write a list as one string, for example under `>-`.' });
    } else if (name === 'secret-source') {
      const seen = 'Input `secret-source` overrides what GitHub says about secrets.';
      report('lint-inputs', input, seen, { fix: 'Remove it.' });
    }
  }
  for (const finding of guard.inputFindings) report('lint-inputs', finding, finding.seen, finding);
}

/** What the inputs get wrong under the policy, whichever tier the repository turns out to have. */
export function inputsWithinPolicy({ guard, options, report }: GuardedJob): void {
  if (guard.policyUnseen) return;
  const lineOf = ({ seen }: Finding): number =>
    ([...guard.given].find(([name]) => seen.includes(`\`${name}\``))?.[1] ?? guard.step).line;
  const errors = guard.outlooks.map(({ findings }) =>
    findings.filter(({ severity }) => severity === 'error'),
  );
  // Finding out what the policy must allow is what an audit is for, and the job still runs.
  const severity = options.allowAudit && guard.always('mode', 'audit') ? 'warning' : 'error';
  for (const error of errors[0] ?? []) {
    const line = lineOf(error);
    if (errors.every((inTier) => inTier.map(lineOf).includes(line)))
      report('lint-inputs', { line }, error.seen, { fix: error.fix, severity });
  }
}
