// The rules about the guard's own step: that every job has one, first, pinned and in effect.
import { isDynamic } from '../expressions.js';
import { isRequiredPolicy } from '../options.js';
import type { Rule, Seen } from '../rule.js';
import { actionOf, closedBecause, stepsIn } from '../steps.js';
import { at, textsOf, type Value } from '../tree.js';
import { formatUses, isCommit, localWorkflow, matchesWorkflow, parseUses } from '../uses.js';

const EXCUSE = 'Put `# jobguard: ignore[lint-guard-missing] Scorecard allows no other action` above the job.';

export const guardMissing: Rule = {
  id: 'lint-guard-missing',
  check({ id, value, guard }) {
    if (guard || !at(value, 'steps')) return [];
    return [
      {
        line: value.line,
        seen: `Job "${id}" has no jobguard step.`,
        ...(closedBecause(value) && { fix: EXCUSE }),
      },
    ];
  },
};

export const guardNotFirst: Rule = {
  id: 'lint-guard-not-first',
  check: ({ id, guard }) =>
    guard?.index
      ? [{ line: guard.step.line, seen: `The guard is step ${guard.index + 1} of job "${id}".` }]
      : [],
};

export const guardUnpinned: Rule = {
  id: 'lint-guard-unpinned',
  check({ id, guard }) {
    const uses = at(guard?.step, 'uses');
    if (!uses?.text || isCommit(parseUses(uses.text)?.ref)) return [];
    const local = uses.text.startsWith('.')
      ? ' A local action comes from the workspace, and has no `pre`.'
      : '';
    return [{ line: uses.line, seen: `Job "${id}" uses ${uses.text}.${local}` }];
  },
};

export const guardUnapproved: Rule = {
  id: 'lint-guard-unapproved',
  check({ id, guard }, { approved }) {
    const value = at(guard?.step, 'uses');
    if (!value?.text || !approved.length) return [];
    const uses = parseUses(value.text);
    if (
      approved.some(({ repository, ref }) => repository === uses?.repository && (!ref || ref === uses.ref))
    ) {
      return [];
    }
    const seen = `Job "${id}" uses ${value.text}, not ${approved.map(formatUses).join(' or ')}.`;
    return [{ line: value.line, seen }];
  },
};

// These never skip a first step. `always()` keeps the outputs under `on-failure: fail-step`.
const ALWAYS = /^(\$\{\{\s*)?(true|always\(\)|success\(\))(\s*\}\})?$/i;

export const guardConditional: Rule = {
  id: 'lint-guard-conditional',
  check({ id, guard }) {
    const condition = at(guard?.step, 'if');
    const text = condition?.text?.trim() ?? '';
    if (!condition || ALWAYS.test(text)) return [];
    return [{ line: condition.line, seen: `The guard of job "${id}" has \`if: ${text}\`.` }];
  },
};

function ignoredFailure(owner: Value | undefined): Value | undefined {
  const value = at(owner, 'continue-on-error');
  return value?.text === 'false' ? undefined : value;
}

export const guardContinueOnError: Rule = {
  id: 'lint-guard-continue-on-error',
  check({ id, value, workflow, guard }) {
    if (!guard) return [];
    const found: Seen[] = [];
    const onStep = ignoredFailure(guard.step);
    if (onStep)
      found.push({ line: onStep.line, seen: `The guard of job "${id}" has \`continue-on-error\`.` });

    const onJob = ignoredFailure(value);
    const [dependent] = workflow.jobs.find(([, job]) => textsOf(at(job, 'needs')).includes(id)) ?? [];
    if (onJob && dependent) {
      found.push({
        line: onJob.line,
        severity: 'warning',
        seen: `Job "${id}" has \`continue-on-error\`, so job "${dependent}" starts even after a refusal.`,
      });
    }
    return found;
  },
};

export const guardAudit: Rule = {
  id: 'lint-guard-audit',
  check({ id, guard }, { allowAudit }) {
    if (!guard) return [];
    const mode = guard.given.get('mode');
    let seen: string;
    if (isDynamic(mode)) seen = `The mode of job "${id}" is an expression, so it may be audit.`;
    else if (guard.inputs.mode === 'audit') seen = `Job "${id}" has \`mode: audit\`.`;
    else if (guard.outlooks.every(({ settings }) => settings.mode === 'audit')) {
      seen = `The policy puts job "${id}" in audit.`;
    } else return [];
    return [{ line: (mode ?? guard.step).line, seen, severity: allowAudit ? 'notice' : 'error' }];
  },
};

export const guardRepeated: Rule = {
  id: 'lint-guard-repeated',
  check({ id, value, guard }) {
    if (!guard) return [];
    let afterOthers = false;
    return stepsIn(value)
      .slice(guard.index + 1)
      .flatMap((step) => {
        const uses = parseUses(at(step, 'uses')?.text);
        const isGuard = uses?.path === '' && uses.repository === actionOf(guard.step);
        afterOthers ||= !isGuard;
        if (!isGuard || !afterOthers) return [];
        const fix = `To tighten the job from here on, write \`uses: ${formatUses({ ...uses, path: 'lock' })}\`. It takes \`disable-sudo-and-containers\` and \`allowed-endpoints\`.`;
        return { line: step.line, seen: `Job "${id}" has a second guard after other steps.`, fix };
      });
  },
};

export const policyMissing: Rule = {
  id: 'lint-policy-missing',
  check({ id, guard }, options) {
    const given = guard?.given.get('policy-file');
    if (!guard || !options.requiredPolicy || isRequiredPolicy(given?.text, options)) return [];
    const seen = `Job "${id}" names ${given?.text ? `the policy ${given.text}` : 'no policy'}.`;
    return [
      { line: (given ?? guard.step).line, seen, fix: `Set \`policy-file: ${options.requiredPolicy}\`.` },
    ];
  },
};

/** What `init --org` writes. Like the action, they are taken by name until lint is told whose they must be. */
const BY_NAME = '*/*/.github/workflows/jobguard-{job,gate}.yml';

export const workflowUnseen: Rule = {
  id: 'lint-workflow-unseen',
  check({ id, value }, { trustedWorkflows, approved, requiredPolicy }) {
    const given = at(value, 'uses');
    if (!given?.text || localWorkflow(given.text) !== undefined) return [];
    const uses = parseUses(given.text);
    const isStrict = trustedWorkflows.length > 0 || approved.length > 0 || requiredPolicy !== undefined;
    if (uses && (isStrict ? trustedWorkflows : [BY_NAME]).some((pattern) => matchesWorkflow(pattern, uses))) {
      return [];
    }
    return [{ line: given.line, seen: `Job "${id}" calls ${given.text}.` }];
  },
};
