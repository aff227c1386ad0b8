// The rules about jobguard's own steps: that the guard is first, pinned, in effect and has valid inputs, and
// that nothing undoes it, `lock` or `verify`.
import type { Finding } from '../../../protocol/finding.js';
import { LOCKDOWN, type GuardedJob } from '../guard.js';
import { formatUses, isCommit, parseUses, usesOf, type Uses } from '../steps.js';
import { at, entriesOf, isDynamic, textIn, textsOf } from '../workflow.js';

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

export function guardRepeated({ id, steps, guard, report }: GuardedJob): void {
  let afterOthers = false;
  for (const step of steps.slice(guard.index + 1)) {
    const uses = parseUses(usesOf(step));
    if (!uses || guard.siblingIn(step) !== '') afterOthers = true;
    else if (afterOthers) {
      const fix = `To tighten the job from here on, write \`uses: ${formatUses({ ...uses, path: 'lock' })}\`. It takes \`${LOCKDOWN}\` and \`allowed-endpoints\`.`;
      report('lint-guard-repeated', step, `Job "${id}" has a second guard after other steps.`, { fix });
    }
  }
}

export function stepBackground(job: GuardedJob): void {
  const { id, value, guard, report } = job;
  for (const step of guard.stepsHeld(job)) {
    const action = guard.siblingIn(step);
    if (action !== 'lock' && action !== 'verify') continue;
    if (!at(value, 'steps')?.list?.includes(step))
      report('lint-step-background', step, `Job "${id}" runs \`${action}\` under \`parallel:\`.`);
    else if ((at(step, 'background')?.text ?? 'false') !== 'false')
      report('lint-step-background', step, `Job "${id}" runs \`${action}\` in the background.`);
  }
}

// Without regard to case: Windows ignores it, and proxy variables come in both.
const EFFECTS = {
  'load code into it':
    /^(NODE_(OPTIONS|PATH|COMPILE_CACHE)|(LD|DYLD)_\w+|OPENSSL_(CONF|MODULES|ENGINES)|GCONV_PATH)$/i,
  'intercept its API calls':
    /^((HTTPS?|ALL)_PROXY|NODE_(EXTRA_CA_CERTS|TLS_REJECT_UNAUTHORIZED)|SSL_CERT_(FILE|DIR)|HOSTALIASES)$/i,
  'change which programs and files it finds': /^(PATH|HOME|USERPROFILE)$/i,
  'pass for one of its inputs or for its saved state': /^(INPUT_.+|STATE_.+)$/i,
  "pass a host off as one of the runner's own": /^ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN_REQUEST)_URL$/i,
  'forge a fact that it judges':
    /^(RUNNER_(ENVIRONMENT|NAME|OS|TEMP|TOOL_CACHE|TRACKING_ID|WORKSPACE)|GITHUB_((TRIGGERING_)?ACTOR(_ID)?|(API|SERVER)_URL|EVENT_(NAME|PATH)|REF(_PROTECTED|_TYPE)?|REPOSITORY(_ID)?|RUN_(ID|ATTEMPT)|SHA|STATE|WORKSPACE))$/i,
  'be any variable': /\$\{\{/,
};

const MEMORY_FLAGS = /^(\s*--max[-_](old|semi)[-_]space[-_]size=\d+)*\s*$/;
const UNKNOWN_INPUT_FIX =
  'The guard reads every `INPUT_` variable as an input. Move it to the steps that need it.';

export function envSubverts({ id, value, workflowEnv, guard, report }: GuardedJob): void {
  const layers = [at(value, 'container', 'env'), workflowEnv, at(value, 'env'), at(guard.step, 'env')];
  const anything = `\`env\` is an expression, so it can set anything for the guard of job "${id}".`;
  for (const env of layers) if (env && isDynamic(env)) report('lint-env-subverts', env, anything);
  for (const [name, variable] of new Map(layers.flatMap(entriesOf))) {
    const [effect] = Object.entries(EFFECTS).find(([, pattern]) => pattern.test(name)) ?? [];
    if (!effect || (/^NODE_OPTIONS$/i.test(name) && MEMORY_FLAGS.test(textIn(variable)))) continue;
    const seen = `${name} reaches the guard of job "${id}", and can ${effect}.`;
    report('lint-env-subverts', variable, seen, /^INPUT_/i.test(name) ? { fix: UNKNOWN_INPUT_FIX } : {});
  }
}
