import { fill, isDynamic } from '../lint/expressions.js';
import { givenInputs, parseGiven } from '../lint/guard.js';
import { matrixRows } from '../lint/matrix.js';
import { unfilterable } from '../lint/runs-on.js';
import { type Value, at } from '../lint/tree.js';
import { parseUses } from '../lint/uses.js';

export function isHardenRunner(step: Value): boolean {
  return parseUses(at(step, 'uses')?.text)?.repository === 'step-security/harden-runner';
}

/** What becomes of a harden-runner step. */
export type Conversion = { to: 'audit' | 'enforce' } | { to: 'kept'; because: string };

function restricts(step: Value): boolean {
  const given = givenInputs(step);
  const { inputs } = parseGiven(given);
  const switches = ['disable-sudo', 'disable-sudo-and-containers'] as const;
  return (
    inputs['egress-policy'] !== 'audit' || switches.some((name) => inputs[name] ?? isDynamic(given.get(name)))
  );
}

/**
 * Audit would switch off what a step blocks today, so such a step goes on enforcing. Where the guard could not
 * take that over without refusing the job, the step is kept.
 */
export function conversionOf(step: Value, job: Value, auditAll: boolean): Conversion {
  const error = parseGiven(givenInputs(step)).inputFindings.find(
    ({ finding }) => finding.severity === 'error',
  );
  if (error) return { to: 'kept', because: `${error.finding.seen} ${error.finding.fix}` };
  if (auditAll || !restricts(step)) return { to: 'audit' };

  const [where] = matrixRows(at(job, 'strategy', 'matrix')).flatMap(
    (matrix) => unfilterable(fill(job, { matrix })) ?? [],
  );
  if (where)
    return { to: 'kept', because: `The job runs ${where}, where an enforcing guard would refuse it.` };
  if (at(step, 'if'))
    return { to: 'kept', because: 'The step has a condition, and the guard would enforce regardless.' };
  return { to: 'enforce' };
}
