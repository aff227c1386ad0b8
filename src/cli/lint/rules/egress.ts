import { isDynamic } from '../expressions.js';
import type { WorkflowJob, Rule } from '../rule.js';
import { offWhere, unfilterable } from '../runs-on.js';

/** For a job that cannot always be filtered, the one setting that passes both rules. */
function fixFor({ unfiltered: runs, guard }: WorkflowJob): { fix?: string } {
  if (!runs) return {};
  const move = 'Run the job on a full Linux machine, such as `ubuntu-latest`, with `egress-policy: block`.';
  if (guard?.inputs.forks === 'no-code') return { fix: `${move} \`forks: no-code\` needs the filter.` };
  if (guard?.outlooks.every(({ tier }) => guard.policy?.tiers[tier]?.['allowed-endpoints']))
    return { fix: `${move} The policy requires the filter.` };
  const excuse = runs.when
    ? ''
    : `, under the comment \`# jobguard: ignore[lint-egress-open] No filter can run ${runs.where}\``;
  return { fix: `Set \`egress-policy: ${offWhere(runs, 'off', 'block')}\`${excuse}.` };
}

export const egressOpen: Rule = {
  id: 'lint-egress-open',
  check(job, { allowAudit }) {
    const { id, value, guard } = job;
    const given = guard?.given.get('egress-policy');
    const policy = guard?.inputs['egress-policy'];
    if (!given || (!isDynamic(given) && policy !== 'audit' && policy !== 'off')) return [];
    // "Block on Linux, off elsewhere": the rows that can filter are judged by themselves.
    if ((given.computed ? policy === 'off' : !policy) && unfilterable(value)) return [];
    const seen = policy
      ? `Job "${id}" has \`egress-policy: ${policy}\`.`
      : `The egress policy of job "${id}" is an expression, so it may not be block.`;
    const severity = allowAudit && policy === 'audit' ? 'notice' : 'error';
    return [{ line: given.line, seen, severity, ...fixFor(job) }];
  },
};

export const egressUnsupported: Rule = {
  id: 'lint-egress-unsupported',
  check(job) {
    const { id, value, guard } = job;
    const where = unfilterable(value);
    if (!guard || !where || isDynamic(guard.given.get('egress-policy'))) return [];
    if (!guard.outlooks.every(({ settings }) => settings['egress-policy'] === 'block')) return [];
    return [{ line: guard.step.line, seen: `Job "${id}" blocks egress, and runs ${where}.`, ...fixFor(job) }];
  },
};
